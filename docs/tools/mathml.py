"""A Markdown extension that turns TeX into MathML. A typo fails the build."""

import html
import re

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from math_core import LatexToMathML

MARKED = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL)
CONVERTER = LatexToMathML()


class MathML(Postprocessor):
    """Converts the TeX that arithmatex has marked."""

    def run(self, text: str) -> str:
        return MARKED.sub(_converted, text)


def _converted(found: re.Match[str]) -> str:
    tag, tex = found[1], html.unescape(found[2])
    math = CONVERTER.convert_with_local_state(tex, displaystyle=tag == "div")
    # The font's prime is raised already, and as a superscript it shrinks to a speck.
    math = re.sub(
        r"<msup>(<mi>.</mi>)<mo>′</mo></msup>", r"<mrow>\1<mn>′</mn></mrow>", math
    )
    return f'<{tag} class="math">{math}</{tag}>'


class MathMLExtension(Extension):
    """Runs last."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.postprocessors.register(MathML(md), "mathml", 0)


makeExtension = MathMLExtension
