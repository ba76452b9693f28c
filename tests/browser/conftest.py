"""Chromium, and the built site on 127.0.0.1. Run by `tox -e browser`."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

SITE = Path(__file__).parents[2] / ".site"
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1366, "height": 900}
expect.set_options(timeout=60_000)


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    found = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert found, "put chromium on PATH, or name the program in CHROMIUM"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def visit(browser, address):
    """Open a page. Any console error or outside request then fails the test."""
    contexts, faults = [], []

    def outside(route):
        faults.append(f"outside request: {route.request.url}")
        route.abort()

    def open_page(name, *, broken=None, **options):
        context = browser.new_context(
            **{"viewport": DESKTOP, "base_url": address} | options
        )
        contexts.append(context)
        context.route(lambda url: not url.startswith((address, "file:")), outside)
        page = context.new_page()
        if broken:
            context.route(broken, lambda route: route.abort())
        elif not name.startswith("file:"):
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on(
                "console", lambda said: said.type == "error" and faults.append(said.text)
            )
        page.goto(name)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
