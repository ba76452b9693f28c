"""Finding where the data begin: below any title, and below the header if there is one.

A row with a typo must never pass for a header, or it would be dropped. So a header has
words where the data have numbers, and in doubt a row counts as data.
"""

from collections import Counter
from itertools import takewhile

from perceptron.datasets.cells import SAMPLE, Row
from perceptron.datasets.numerals import is_number, is_word


class Layout:
    """The width of a file's data, and which of its columns hold numbers."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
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

    def header(self) -> int | None:
        """The position of the header among the rows, if there is one."""
        if not self._numeric:
            return 0
        leading = takewhile(lambda row: not self._is_whole(row), self._rows[:SAMPLE])
        named = [i for i, _ in enumerate(leading) if self._has_names(i)]
        fitting = [i for i in named if self._rows[i].width == self.width]
        if not fitting:
            return named[-1] if named else None
        # A title may hold as many commas as the header does.
        later = [i for i in fitting if len(self._numeric) > 1 and self._is_all_words(i)]
        return (later or fitting[:1])[-1]

    def title_rows(self) -> int:
        """How many lone phrases stand above data that have no header."""
        for i, row in enumerate(self._rows):
            filled = [cell for cell in row.cells if cell]
            is_phrase = len(filled) == 1 and is_word(filled[0]) and self.width > 1
            if not is_phrase or self._recurs(i):
                return i
        return 0

    def _is_whole(self, row: Row) -> bool:
        numbers = (is_number(row.cells[column]) for column in self._numeric)
        return row.width == self.width and all(numbers)

    def _has_names(self, i: int) -> bool:
        row = self._rows[i]
        filled = [cell for cell in row.cells if cell]
        if len(filled) < min(2, self.width):
            return False
        if row.width != self.width:
            return self._is_all_words(i)
        if self._has_pandas_numbers(row):
            return True
        cells = [row.cells[column] for column in self._numeric if row.cells[column]]
        words = sum(map(is_word, cells))
        if words == len(cells) and words > 1:
            return True
        mostly_words = words > 0 and 2 * words >= len(cells)
        named_feature = any(map(is_word, filled[:-1] or filled))
        return (
            mostly_words and named_feature and is_word(filled[-1]) and not self._recurs(i)
        )

    def _is_all_words(self, i: int) -> bool:
        filled = (cell for cell in self._rows[i].cells if cell)
        return all(map(is_word, filled)) and not self._recurs(i)

    def _has_pandas_numbers(self, row: Row) -> bool:
        """Whether this is ",0,1,…", which pandas writes above an index for no names."""
        counting = ["", *map(str, range(self.width - 2))]
        below = [other.cells[0] for other in self._rows[1:4]]
        return row.cells[: self.width - 1] == counting and below == ["0", "1", "2"]

    def _recurs(self, i: int) -> bool:
        """Whether a word of this row is met again below it, as a class name would be."""
        words = [
            (column, cell.casefold())
            for column, cell in enumerate(self._rows[i].cells[: self.width])
            if is_word(cell) and column not in self._numeric
        ]
        return any(
            column < len(row.cells) and row.cells[column].casefold() == word
            for column, word in words
            for row in self._rows[i + 1 :]
        )
