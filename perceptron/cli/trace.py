"""--trace: the table that a student fills in by hand."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TypeVar

from perceptron.cli.as_json import Answer, numbers
from perceptron.cli.console import Console
from perceptron.cli.task import Task
from perceptron.display import in_full, short
from perceptron.extensions import KernelUnit, MulticlassUnit
from perceptron.records import Step
from perceptron.unit import LinearThresholdUnit
from perceptron.vector import Vector

AnyUnit = LinearThresholdUnit | MulticlassUnit | KernelUnit
Traced = TypeVar("Traced", bound=AnyUnit)
CHUNK = 500


class Trace:
    """Prints a run's steps as they pass, or under --json collects them."""

    def __init__(self, out: Console, task: Task) -> None:
        self.as_json: list[Answer] = []
        self._out, self._task = out, task

    def record(self, run: Iterable[Step[Traced]]) -> Iterator[Step[Traced]]:
        """Pass the steps on. Rows are held back a little, so that columns line up."""
        learned = "α" if self._task.options.degree else "w"
        heading = ["step", "epoch", "x", "y", "v", "f(x)", "update", f"new {learned}"]
        table = [heading]
        for number, step in enumerate(run, start=1):
            if self._task.options.json:
                self.as_json.append(self._entry(number, step))
            else:
                table += self._rows(number, step)
            if len(table) >= CHUNK or step.tally.outcome:
                self._out.line()
                self._out.table(table)
                table = [heading]
            if step.tally.outcome:
                self._out.line()
            yield step

    def _rows(self, number: int, step: Step[Traced]) -> list[list[str]]:
        rows = []
        for i in step.rows:
            x, y = self._task.examples[i].x, self._task.examples[i].y
            v = _score(step.before, x)
            judged = [str(x), self._name(y), str(v) if isinstance(v, Vector) else short(v)]
            rows.append(
                [str(number), str(step.tally.epochs), *judged, self._name(step.before.f(x))]
            )
        # The global rule judges every row before its one update.
        update = _learned(step.after) - _learned(step.before) if step.wrong else "none"
        rows[-1] += [str(update), str(_learned(step.after))]
        return rows

    def _entry(self, number: int, step: Step[Traced]) -> Answer:
        inputs = [self._task.examples[i].x for i in step.rows]
        scores = [_score(step.before, x) for x in inputs]
        return {
            "step": number,
            "epoch": step.tally.epochs,
            "rows": step.rows,
            "wrong": step.wrong,
            "v": [numbers(v) if isinstance(v, Vector) else in_full(v) for v in scores],
            "outputs": [step.before.f(x) for x in inputs],
            "w": numbers(_learned(step.after)),
        }

    def _name(self, output: int) -> str:
        if self._task.options.multiclass:
            return self._task.examples.classes[output]
        return f"{output:+}" if output else "0"


def _score(unit: AnyUnit, x: Vector) -> Vector | Fraction:
    if isinstance(unit, MulticlassUnit):
        return Vector(w.dot(x) for w in unit.by_class)
    return unit.v(x)


def _learned(unit: AnyUnit) -> Vector:
    return unit.alpha if isinstance(unit, KernelUnit) else unit.w
