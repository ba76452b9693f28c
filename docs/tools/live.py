"""A Markdown extension that computes a page's code, results and pictures as it builds.

docs/contributing.md lists what a page can ask for. Any exception fails the build.
"""

import ast
import io
import re
import shlex
import textwrap
from collections.abc import Sequence
from contextlib import chdir, redirect_stdout
from fractions import Fraction
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import griffe
from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from docs.tools.frames import Html
from perceptron.cli.main import main
from perceptron.display import count, short
from perceptron.plots import Picture

ROOT = Path(__file__).parents[2]
LIVE = re.compile(
    r"^(?P<indent> *)```(?P<kind>python run|python hidden|console run|source|file \S+)\n"
    r"(?P<body>.*?)^(?P=indent)```$"
    r"|^(?P<plain> *`{3,}).*?^(?P=plain)$"
    r"|^(?P<doctest>>>> [^\n]*(?:\n[^\n]+)*)"
    r"|\{\{ (?P<value>[^\n]+?) \}\}",
    re.MULTILINE | re.DOTALL,
)


class Live(Preprocessor):
    """Runs a page's blocks in order, in an empty folder."""

    def run(self, lines: list[str]) -> list[str]:
        # Shown code sees only shown code, so a reader who copies it can run it.
        self._shown: dict[str, Any] = {}
        self._names: dict[str, Any] = {}
        with TemporaryDirectory() as folder, chdir(folder):
            try:
                return LIVE.sub(self._expand, "\n".join(lines)).split("\n")
            except SystemExit as error:  # or the build would end early, as a success
                raise RuntimeError("a block tried to exit") from error

    def _expand(self, found: re.Match[str]) -> str:
        if found["plain"]:
            return found[0]
        if found["doctest"]:  # in a docstring, where Markdown would see a quotation
            return fence("pycon", found[0])
        if found["value"]:
            return written(eval(found["value"], self._names))
        kind, body = found["kind"], textwrap.dedent(found["body"])
        if kind == "source":
            text = "\n\n".join(map(source, body.split()))
        elif kind == "console run":
            text = fence("console", "\n".join(map(command, body.splitlines())))
        elif kind.startswith("file "):
            Path(kind.split()[1]).write_text(body, encoding="utf-8")
            text = fence(f'text title="{kind.split()[1]}"', body)
        else:
            text = self._python(body, shown=kind == "python run")
        return textwrap.indent(text, found["indent"])

    def _python(self, code: str, *, shown: bool) -> str:
        """As in a notebook: what the code prints, then the value of its last line."""
        tree, value = ast.parse(code), None
        names = self._shown if shown else self._names
        last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
        with redirect_stdout(io.StringIO()) as printed:
            exec(compile(tree, "<page>", "exec"), names)
            if isinstance(last, ast.Expr):
                value = eval(compile(ast.Expression(last.value), "<page>", "eval"), names)
        self._names |= names
        parts, output = [fence("python", code)] * shown, printed.getvalue()
        if isinstance(value, Picture):
            value = Html(f"<figure>{value}</figure>")
        if value is not None and not isinstance(value, Html):
            output += repr(value) if shown else value
        if output:
            parts.append(fence("{ .text .output .no-copy }", output) if shown else output)
        if isinstance(value, Html):
            parts.append(self.md.htmlStash.store(value))
        return "\n\n".join(parts)


def written(value: object) -> str:
    """A value as prose has it."""
    if isinstance(value, Fraction):
        return short(value)
    return count(value) if isinstance(value, int) else str(value)


def table(heading: str, rows: list[list[object]]) -> str:
    """A Markdown table. Bars separate the headings."""
    names = heading.split("|")
    lines: list[Sequence[object]] = [names, ["---"] * len(names), *rows]
    return "\n".join("| " + " | ".join(map(written, line)) + " |" for line in lines)


def fence(language: str, text: str) -> str:
    """A Markdown code block."""
    return f"```{language}\n{text.rstrip()}\n```"


def source(name: str) -> str:
    """The source of a function or class, with its file and its real line numbers."""
    package, _, member = name.partition(".")
    found = _package(package)[member]
    path = found.filepath.relative_to(ROOT).as_posix()
    return fence(f'python title="{path}" linenums="{found.lineno}"', found.source)


def command(line: str) -> str:
    """A command line, and what it prints."""
    program, *arguments = shlex.split(line)
    with redirect_stdout(io.StringIO()) as printed:
        if program != "perceptron" or main(arguments) != 0:
            raise RuntimeError(f"this example failed: {line}")
    return f"$ python3 -m {line}\n{printed.getvalue()}"


@cache
def _package(name: str) -> Any:
    # Read, not imported, so that showing a test needs none of the test tools.
    return griffe.load(name, search_paths=[ROOT], allow_inspection=False)


class LiveExtension(Extension):
    """Runs just before fenced code is set aside."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(Live(md), "live", 28)


makeExtension = LiveExtension
