"""The values that flags take, and how advice writes a flag."""

import csv
import io
import re
from argparse import ArgumentTypeError
from collections.abc import Iterable

from perceptron.inputs import Option

FORMATS = ("text", "csv", "markdown", "latex", "html")
SHOWS = ("steps", "updates", "epochs")


def flag(option: Option) -> str:
    """An option of the library, as the command line writes it."""
    name, value = option.keyword.replace("_", "-"), option.value
    if value is None or isinstance(value, bool):
        return f"--no-{name}" if value is False else f"--{name}"
    text = joined(value) if isinstance(value, (list, tuple)) else str(value)
    # After a space, a name such as -x would be taken for another flag.
    between = "=" if re.match(r"-[^\d.]", text) else " "
    return f"--{name}{between}{for_a_shell(text)}"


def for_a_shell(text: str) -> str:
    """Text as one word of a command, in which a shell expands and runs nothing."""
    if re.fullmatch(r"[\w+,./:-]+", text, re.ASCII):
        return text
    if text.isprintable() and not re.search(r'[$`"\\!]', text):
        return f'"{text}"'  # these work in Windows' shells too
    # A terminal with no prime shows an apostrophe for it.
    return "'" + re.sub("['′]", r"""'"\g<0>"'""", text) + "'"


def joined(items: Iterable[object]) -> str:
    """Items between commas, as `listed` reads them."""
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(items)
    return line.getvalue()


def listed(text: str) -> list[str]:
    """Items between commas. Quotes protect a name that holds one."""
    cells = next(csv.reader([" ".join(text.splitlines())], skipinitialspace=True))
    return [cell.strip() for cell in cells]


def from_zero(text: str, least: int = 0) -> int:
    if not text.removeprefix("+").isdecimal() or len(text) > 100 or int(text) < least:
        raise ArgumentTypeError(f"must be a whole number from {least}, not {text!r}")
    return int(text)


def from_one(text: str) -> int:
    return from_zero(text, least=1)
