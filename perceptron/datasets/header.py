"""Finding where the data begin: below any title, and below the header if there is one.

A row with a typo must never pass for a header, or it would be dropped. So a header has
words where the data have numbers, and in doubt a row counts as data.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from perceptron.datasets.cells import SAMPLE, Row
from perceptron.datasets.numerals import is_name, is_number, is_word


class Layout:
    """The width of a file's data, and which of its columns hold numbers."""

    def __init__(self, rows: list[Row], delimiter: str) -> None:
        self._rows, self._delimiter = rows, delimiter
        sample = rows[:SAMPLE]
        with_numbers = [row for row in sample if any(map(is_number, row.cells))] or sample
        widths = Counter(row.width for row in with_numbers)
        self.width = max(widths, key=lambda width: (widths[width], width))
        full = [row.cells for row in with_numbers if row.width == self.width]
        self._numeric = [
            column
            for column in range(self.width)
            if 2 * sum(is_number(cells[column]) for cells in full) >= len(full)
        ]

    def header(self, expected: Sequence[str]) -> int | None:
        """The header's position among the rows. A row with the expected names is it."""
        if not self._numeric:
            return 0
        leading = list(takewhile(lambda row: not self._is_whole(row), self._rows[:SAMPLE]))
        for i, row in enumerate(leading):
            if (
                row.holds(expected)
                and row.width >= self.width - 1
                and self._is_all_names(row)
            ):
                return i
        named = [i for i in range(len(leading)) if self._has_names(i)]
        fitting = [i for i in named if leading[i].width == self.width]
        if not fitting:
            return named[-1] if named else None
        # A title may split into as many cells as the header, but it reads as prose.
        header = fitting[0]
        for i in fitting[1:]:
            if self._is_prose(leading[header], leading[i]) and not self.recurs(i):
                header = i
        return header

    def title_rows(self) -> int:
        """How many lone phrases stand above data that have no header."""
        for i, row in enumerate(self._rows):
            is_phrase = len(row.filled) == 1 and is_word(row.filled[0]) and self.width > 1
            if not is_phrase or self.recurs(i):
                return i
        return 0

    def recurs(self, i: int) -> bool:
        """Whether a word of this row is met again below it, as a class name would be."""
        return any(
            is_word(cell) and cell.casefold() in self._below(i, column)
            for column, cell in enumerate(self._rows[i].cells[: self.width])
            if column not in self._numeric
        )

    def _is_whole(self, row: Row) -> bool:
        numbers = (is_number(row.cells[column]) for column in self._numeric)
        return row.width == self.width and all(numbers)

    def _is_all_names(self, row: Row) -> bool:
        return all(map(is_name, row.filled))

    def _is_prose(self, row: Row, beside: Row) -> bool:
        spaced = self._delimiter + " "
        if row.written.startswith("#") or self._delimiter == " ":
            return self._is_all_names(beside)
        return spaced in row.written and spaced not in beside.written

    def _has_names(self, i: int) -> bool:
        row = self._rows[i]
        if len(row.filled) < min(2, self.width):
            return False
        if row.width != self.width:
            return self._is_all_names(row) and not self.recurs(i)
        if self._has_pandas_numbers(i):
            return True
        cells = [row.cells[column] for column in self._numeric if row.cells[column]]
        if self.recurs(i):
            # A label's column may be named after a class, but then nothing else may be odd.
            return len(set(cells)) == len(cells) > 1 and all(map(is_word, cells))
        names = sum(map(is_name, cells))
        if not (
            names
            and is_name(row.filled[-1])
            and any(map(is_name, row.filled[:-1] or cells))
        ):
            return False
        # Some names may be numbers, if as data this row would be a third class.
        third = len(self._below(i, self.width - 1)) > 1
        return names == len(cells) or (2 * names >= len(cells) and third)

    def _has_pandas_numbers(self, i: int) -> bool:
        """Whether this is ",0,1,…", which pandas writes above an index for no names."""
        *counted, last = self._rows[i].cells[: self.width]
        counting = ["", *map(str, range(self.width - 1))]
        if self.width < 3 or counted != counting[:-1]:
            return False
        ends_well = last == counting[-1] or (is_word(last) and not self.recurs(i))
        return ends_well and len(self._below(i, 0)) == len(self._rows) - i - 1

    def _below(self, i: int, column: int) -> set[str]:
        rows = self._rows[i + 1 :]
        return {row.cells[column].casefold() for row in rows if column < len(row.cells)}
