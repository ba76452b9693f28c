from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE

PAGES = sorted(f"{page.stem}.html" for page in Path(__file__).parents[2].glob("docs/*.md"))


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_and_fits_a_phone(visit, name):
    page = visit(name, viewport=PHONE)
    if name == "playground.html":
        expect(page.locator("#playground .stage svg")).to_be_visible()
    else:
        assert not page.workers or all("search" in each.url for each in page.workers)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    prose = page.evaluate("""() => {
        const article = document.querySelector("article").cloneNode(true);
        article.querySelectorAll("code, style").forEach((each) => each.remove());
        return article.textContent;
    }""")
    assert not [left for left in ("$", "{{", "```", "\\(", ":::") if left in prose]


def test_the_rule_stepper_moves_by_button_and_keyboard(visit):
    stepper = visit("rules.html").locator(".stepper").first
    frame = stepper.locator(".frame:visible")
    for _ in range(4):
        stepper.get_by_role("button", name="Next").click()
    expect(frame).to_contain_text("= (0, 0, 0) + 1·(+1)·(1, 1, 1)")
    stepper.page.keyboard.press("ArrowLeft")
    expect(stepper.locator("output")).to_have_text("Step 3 of 24, epoch 1")
    stepper.get_by_role("slider").press("End")
    expect(frame).to_contain_text("w = (-2, 2, 1)")


def test_the_proof_stepper_moves_the_picture_and_the_inequalities(visit):
    stepper = visit("theorem.html").locator(".stepper")
    frame = stepper.locator(".frame:visible")
    before = frame.locator("svg").first.inner_html()
    stepper.get_by_role("slider").fill("10")
    expect(frame).to_contain_text("10 ≤ 51")
    assert frame.locator("svg").first.inner_html() != before
    frame.get_by_role("link", name="Step 2").click()
    expect(stepper.page.locator("#length-grows-slowly")).to_be_in_viewport()
