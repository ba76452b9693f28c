"""Showing text, so that it controls nothing and any stream can take it."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TextIO

_SPELLED = str.maketrans(
    {
        "α": "alpha", "γ": "gamma", "η": "eta", "θ": "theta", "λ": "lambda", "φ": "phi",
        "Σ": "sum ", "Δ": "delta ", "²": "^2", "₀": "0", "₁": "1", "₂": "2", "ₜ": "_t",
        "·": "*", "×": "x", "‖": "|", "′": "'", "…": "...", "←": "<-", "≈": "~", "≤": "<=",
        "≥": ">=", "≠": "!=", "−": "-", "±": "+-",
    }
)  # fmt: skip


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that they control nothing."""
    if text.isprintable():
        return text
    return _rejoined("".join(c if c.isprintable() else _spelled(c) for c in text))


def quoted(text: str) -> str:
    """Someone's text, cut short and made safe to show in a message."""
    return _rejoined(repr(text if len(text) <= 40 else text[:37] + "..."))


def first_few(items: Sequence[object]) -> str:
    return ", ".join(map(str, items[:12])) + ", …" * (len(items) > 12)


def in_brief(features: Sequence[str]) -> str:
    if len(features) <= 12:
        return ", ".join(features)
    return f"{len(features):,} features: {features[0]}, {features[1]}, …, {features[-1]}"


def legible(text: str, stream: TextIO | None = None) -> str:
    """Text that a stream can take, by default standard output, whatever its encoding."""
    encoding = getattr(stream or sys.stdout, "encoding", None) or "utf-8"
    if not _has_symbols(encoding):
        text = text.translate(_SPELLED)
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _spelled(character: str) -> str:
    is_space = unicodedata.category(character) == "Zs"
    return " " if is_space else repr(character)[1:-1]


def _rejoined(text: str) -> str:
    """Put back the joiners that Persian, Indic scripts and emoji are spelled with."""
    return re.sub(r"(?<=[^\0-\x7f])\\u(200[cd])", lambda code: chr(int(code[1], 16)), text)


@cache
def _has_symbols(encoding: str) -> bool:
    return b"?" not in "".join(map(chr, _SPELLED)).encode(encoding, "replace")
