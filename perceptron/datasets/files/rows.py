"""The rows of a sheet that a task keeps, as points with their classes."""

from dataclasses import dataclass

from perceptron import Vector
from perceptron.datasets.files.classes import Classes, key, spellings
from perceptron.datasets.files.points import points
from perceptron.datasets.files.sheet import Row, Sheet, listed, numbered
from perceptron.display import count
from perceptron.inputs import InputError, Option, Part


@dataclass(frozen=True)
class NewRows:
    """Points in the training features' order, and their classes where known."""

    lines: tuple[int, ...]
    """Each row's line in the file, from 1."""
    points: tuple[Vector, ...]
    """Each row's features."""
    labels: tuple[int | None, ...]
    """Positions in the training table's `classes.names`."""
    notes: tuple[str, ...]
    """The lines, columns and rows that were passed over."""


def kept_rows(
    sheet: Sheet,
    columns: list[int],
    labels: list[str],
    task: Classes,
    needed_label: int | None,
    drop_missing: bool,
) -> NewRows:
    """The rows of the task's classes. `needed_label` is a column that they must fill."""
    position = {label: task.position(label) if label else None for label in set(labels)}
    rows = [row for row, c in zip(sheet.rows, labels) if position[c] is not None or not c]
    ys = [position[c] for c in labels if position[c] is not None or not c]
    if not rows:
        raise InputError(f"no row has one of the classes {listed(task.names)}")
    xs = list(points(sheet, rows, columns))
    if needed_label is not None:
        xs = [needed_label if y is None else x for x, y in zip(xs, ys)]
    gaps = {row: x for row, x in zip(rows, xs) if isinstance(x, int)}
    if gaps and not (drop_missing and len(gaps) < len(rows)):
        raise _missing(sheet, gaps, columns, len(rows))
    notes = [*sheet.notes, *_other_classes(labels, task)]
    if gaps:
        notes.append(f"{numbered([r.line for r in gaps])} left out, for a missing value")
    return NewRows(
        tuple(row.line for row, x in zip(rows, xs) if isinstance(x, Vector)),
        tuple(x for x in xs if isinstance(x, Vector)),
        tuple(y for x, y in zip(xs, ys) if isinstance(x, Vector)),
        tuple(notes),
    )


def _missing(
    sheet: Sheet, gaps: dict[Row, int], columns: list[int], rows: int
) -> InputError:
    row, column = next(iter(gaps.items()))
    problem = f"{'a value' if column in columns else 'the label'} is missing"
    if len(gaps) > 1:
        lines = numbered([each.line for each in gaps])
        problem += f", as in {len(gaps):,} of {rows:,} rows: {lines}"
    other: list[Part] = [", or leave such rows out with ", Option("drop_missing", True)]
    if len(gaps) == rows and column in columns:
        other = sheet.without(columns, list(gaps.values()))
    elif len(gaps) == rows:
        other = [", or name its column with ", Option("label")]
    return sheet.refusal(row, column, f"{problem}. Fill it in", *other)


def _other_classes(labels: list[str], task: Classes) -> list[str]:
    """A note on the rows that were left out, or that were lumped together."""
    strangers = {each for each in set(labels) if each and key(each) not in task.positions}
    others = [label for label in labels if label in strangers]
    names = listed(list(spellings(others).values()))
    if task.rest is None:
        return [f"{count(len(others), 'row')} of {names} left out"] if others else []
    return [f"{task.names[task.rest]} is {names}"] if others else []
