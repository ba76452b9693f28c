"""From the text of a file to rows of cells, whatever stands between the cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from perceptron.datasets.numerals import is_number, starts_like_number
from perceptron.errors import InputError
from perceptron.limits import MAX_CELLS, MAX_FEATURES, MAX_ROWS, at_most

SAMPLE = 60
"""How many rows are studied to learn a file's layout."""

WIDE_GAPS = "  "
DELIMITERS = ("\t", ";", ",", "|", " ", WIDE_GAPS)
"""In order of preference. Wide gaps suit aligned columns whose names hold spaces."""

MAX_LINE = 1_000_000


class Row(NamedTuple):
    """The cells of a row that is not empty, and its line in the file, from 1."""

    line: int
    cells: list[str]

    @property
    def width(self) -> int:
        """The number of cells, up to the last that holds anything."""
        return max(i + 1 for i, cell in enumerate(self.cells) if cell)


def split(text: str) -> tuple[list[Row], str]:
    """The rows of a text, and the delimiter that best explains it."""
    filled = (line for line in _lines(text) if line.strip(" \t\r\n,;|"))
    sample = [line[:20_000] for line in islice(filled, SAMPLE)]
    delimiter = max(DELIMITERS, key=lambda candidate: _fit(sample, candidate))
    rows, cells = [], 0
    for row in _rows(_lines(text), delimiter):
        rows.append(row)
        cells += len(row.cells)
        # The exact limits wait for the header, but a far larger file need not.
        if len(rows) > MAX_ROWS + SAMPLE:
            raise InputError(f"too many rows: the limit is {MAX_ROWS:,}")
        if cells > 2 * MAX_CELLS:
            raise InputError(
                f"too many cells: the limits are {MAX_CELLS:,} cells (rows times "
                f"features) and {MAX_FEATURES:,} features"
            )
    if not rows:
        raise InputError("there are no examples: the file is empty")
    return rows, delimiter


def _lines(text: str) -> Iterator[str]:
    for line in re.finditer(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text):
        at_most(MAX_LINE, line.end() - line.start(), "characters in one line")
        yield line[0]


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    if delimiter == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    if delimiter == WIDE_GAPS:
        lines = (re.sub(r"\s{2,}|\t", "\t", line.strip()) + "\n" for line in lines)
        delimiter = "\t"
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            stripped = [cell.strip() for cell in cells]
            if any(stripped):
                yield Row(line, stripped)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {line}: {error}; is a quote left open?") from None


def _fit(sample: list[str], delimiter: str) -> tuple[int, int]:
    """How many whole numbers a delimiter lays bare, then how even its rows are."""
    # Line by line, so that one open quote cannot hide the rest.
    rows = [row for line in sample for row in _rows([line], delimiter)]
    numbers = 0
    for row in rows:
        for cell in row.cells:
            numbers += 1 if is_number(cell) else -starts_like_number(cell)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return numbers, max(widths.values(), default=0)
