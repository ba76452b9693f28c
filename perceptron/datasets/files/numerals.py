"""The shapes of cells: numbers, words, missing values, and counts of rows."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from perceptron.inputs.numbers import NUMERAL, plain

MISSING = {"", "?", "-", "na", "n/a", "#n/a", "<na>", "nan", "null"}
_WHOLE = re.compile(r"[0-9]+([.,][0-9]*)?(e\+[0-9]+)?")


@lru_cache(maxsize=4096)
def is_number(cell: str) -> bool:
    """Whether a cell is a number under either decimal mark."""
    return NUMERAL.fullmatch(with_point(plain(cell))) is not None


def with_point(cell: str) -> str:
    """A cell with its decimal comma, if it has one, written as a point."""
    return re.sub(r"(?<=\d),(?=\d)", ".", cell) if "," in cell else cell


def is_missing(cell: str) -> bool:
    return cell.casefold() in MISSING


def is_word(cell: str) -> bool:
    """Whether a cell is no number, not even a missing or mistyped one: "1st test" is."""
    if re.match(r"[-+$€£]?(\d|[OolI]?[.,]\d)", plain(cell)):
        return re.search(r"[^\W\d]{3}", cell) is not None
    return not (is_missing(cell) or re.fullmatch(r"(?i:[-+]?inf(inity)?)|#\S+[!?]", cell))


def is_measured(cell: str) -> bool:
    """Whether a cell is a number that cannot number a row, such as 2.5 or −1."""
    return _whole(cell) is None and is_number(cell)


def counts(cells: Sequence[str]) -> bool:
    """Whether these are whole numbers, each one more than the last."""
    pairs = pairwise(map(_whole, cells))
    return _whole(cells[0]) is not None and all(b and b - 1 == a for a, b in pairs)


def is_index(cells: Sequence[str]) -> bool:
    """Whether these are distinct names or whole numbers, or counts joined end to end."""
    if len(set(cells)) == len(cells):
        return not any(map(is_measured, cells))
    starts = [i for i, cell in enumerate(cells) if cell == cells[0]]
    runs = [cells[i:j] for i, j in pairwise([*starts, len(cells)])]
    return all(map(counts, runs)) and max(map(len, runs)) > 2  # 0, 1, 0, 1 is an input


def _whole(cell: str) -> float | None:
    """The whole number from 0 that a cell holds, even as NumPy writes it: 2.0e+00."""
    value = float(cell.replace(",", ".")) if _WHOLE.fullmatch(cell) else -0.5
    return value if value.is_integer() else None
