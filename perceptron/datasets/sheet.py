"""A file as a rectangle of named columns, before any task is chosen."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from perceptron.datasets.cells import Row, split
from perceptron.datasets.header import Layout
from perceptron.datasets.numerals import (
    is_missing,
    is_number,
    require_one_decimal_mark,
    with_point,
)
from perceptron.display import count
from perceptron.errors import InputError
from perceptron.exact import quoted, ratio
from perceptron.limits import check_size
from perceptron.vector import Vector


@dataclass(frozen=True)
class Sheet:
    """Rows of text, none shorter than `names`."""

    names: list[str]
    """From the header. A column with no name has ""."""
    rows: list[Row]
    columns: list[int]
    """The columns that are neither a row index nor blank from top to bottom."""
    delimiter: str
    notes: list[str]
    """Whatever was passed over, for the report."""

    @property
    def has_header(self) -> bool:
        """Whether any column has a name."""
        return any(self.names)

    def find(self, name: str) -> int | None:
        """The column with this name. Letter case matters only to break a tie."""
        wanted = " ".join(name.split())
        found = [i for i in self.columns if self.names[i] == wanted] or [
            i for i in self.columns if self.names[i].casefold() == wanted.casefold()
        ]
        if len(found) > 1:
            raise InputError(f"{len(found)} columns are named {quoted(name)}: rename one")
        return found[0] if found else None

    def column(self, name: str) -> int:
        """The column with this name, or else with this number, counting from 1."""
        by_number = {str(i + 1): i for i in range(len(self.names))}
        found = self.find(name) if name.strip() else None
        if found is None and name.strip() not in by_number:
            named = listed([self.names[i] for i in self.columns if self.names[i]])
            choice = f"choose from {named}, or" if self.has_header else "with no header,"
            raise InputError(
                f"there is no column {quoted(name)}: {choice} give a number from 1 "
                f"to {len(self.names)}"
            )
        return by_number[name.strip()] if found is None else found

    def is_empty(self, column: int) -> bool:
        """Whether no row has a value in this column."""
        return not any(row.cells[column] for row in self.rows)

    def place(self, row: Row, column: int) -> str:
        """Where a cell is, for a message."""
        name = self.names[column]
        return f"line {row.line}, column {quoted(name) if name else column + 1}"

    def points(self, rows: Sequence[Row], columns: Sequence[int]) -> tuple[Vector, ...]:
        """The numbers in these rows and columns."""
        check_size(len(rows), len(columns))
        picked = [[row.cells[column] for column in columns] for row in rows]
        if self.delimiter == ";" or any("," in "".join(cells) for cells in picked):
            marked = (
                (self.place(row, column), cell)
                for row, cells in zip(rows, picked)
                for column, cell in zip(columns, cells)
                if "," in cell or "." in cell
            )
            require_one_decimal_mark(marked, self.delimiter)
            picked = [[with_point(cell) for cell in cells] for cells in picked]
        points = []
        for row, cells in zip(rows, picked):
            try:
                points.append(Vector(cells))
            except InputError:
                for column in columns:
                    self._require_number(row, column)
                raise
        return tuple(points)

    def _require_number(self, row: Row, column: int) -> None:
        cell = row.cells[column]
        try:
            ratio(with_point(cell) if is_number(cell) else cell)
        except InputError as error:
            problem, fix = str(error), "Correct it"
            if is_missing(cell):
                problem = (
                    f"{quoted(cell)} is a missing value" if cell else "a value is missing"
                )
                fix = "Fill it in, or delete the row"
            elif not any(is_number(other.cells[column]) for other in self.rows):
                fix = "Name this column with --label, or leave it out with --features"
            elif row is self.rows[0] and not self.has_header:
                fix = "Correct it or, if this is the header, name every column in words"
            raise InputError(f"{self.place(row, column)}: {problem}. {fix}") from None


def parse_sheet(text: str) -> Sheet:
    """Lay a file's text out as a sheet, or say which line does not fit."""
    rows, delimiter = split(text)
    layout = Layout(rows)
    at = layout.header()
    titles = layout.title_rows() if at is None else at
    notes = [f"line {row.line} is a title" for row in rows[:titles]]
    if at is None:
        names, rows = [""] * layout.width, rows[titles:]
        notes.append("no header")
    else:
        _require_closed_quotes(rows[:at])
        header, rows = rows[at], rows[at + 1 :]
        names = _names(header, layout.width, rows)
    if not rows:
        raise InputError("there are no examples: no row of numbers was found")
    _require_closed_quotes(rows)
    _require_width(rows, len(names))
    columns = [
        i for i, name in enumerate(names) if name or any(row.cells[i] for row in rows)
    ]
    if any(names) and not names[columns[0]]:
        _require_index(rows, columns[0])
        notes.append(f"column {columns.pop(0) + 1} is a row index")
    return Sheet(names, rows, columns, delimiter, notes)


def listed(names: Sequence[str]) -> str:
    """Someone's names in a row, for a message."""
    return ", ".join(map(quoted, names[:12])) + (", ..." if len(names) > 12 else "")


def _names(header: Row, width: int, rows: list[Row]) -> list[str]:
    cells = header.cells[: max(header.width, width)]
    # R's write.table puts no cell at all above its row names.
    if len(cells) == width - 1 and _counts_rows([row.cells[0] for row in rows]):
        cells = ["", *cells]
    # pandas gives that name to a blank header cell when it reads one.
    return ["" if re.fullmatch(r"Unnamed: \d+", c) else " ".join(c.split()) for c in cells]


def _counts_rows(cells: list[str]) -> bool:
    """Whether these are distinct words, or whole numbers that count up, in runs."""
    if not all(re.fullmatch(r"[0-9]{1,18}", cell) for cell in cells):
        return len(set(cells)) == len(cells) and not any(map(is_number, cells))
    numbers = [int(cell) for cell in cells]
    return all(b == a + 1 or (b == numbers[0] and a > b + 1) for a, b in pairwise(numbers))


def _require_index(rows: list[Row], column: int) -> None:
    cells = [row.cells[column] for row in rows]
    shuffled = len(set(cells)) == len(cells) and all(map(str.isdigit, cells))
    if not (shuffled or _counts_rows(cells)):
        raise InputError(
            f"column {column + 1} has no name, and its values ({listed(cells[:3])}, ...) "
            "are not a row index. Name it in the header, or delete it"
        )


def _require_closed_quotes(rows: list[Row]) -> None:
    for row in rows:
        text = "".join(row.cells)
        if "\n" in text or "\r" in text:
            raise InputError(
                f"line {row.line}: a quote runs past the end of the line. Close it"
            )


def _require_width(rows: list[Row], width: int) -> None:
    for row in rows:
        if len(row.cells) < width or any(row.cells[width:]):
            fix = (
                "Fill in the missing value" if row.width < width else "Remove the extra one"
            )
            raise InputError(
                f"line {row.line} has {count(row.width, 'value')} ({listed(row.cells)}), "
                f"but the table has {count(width, 'column')}. {fix}, or delete the row"
            )
