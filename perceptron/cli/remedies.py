"""The tasks of --degree and --multiclass."""

from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from math import comb
from typing import Any

from perceptron import Examples, LinearThresholdUnit, Step, Vector, extensions
from perceptron.cli.console import MOST_SHOWN
from perceptron.cli.task import Task
from perceptron.display import count, in_full, linear_form
from perceptron.extensions import KernelUnit, MulticlassExamples, MulticlassUnit
from perceptron.extensions.kesler import rivalries
from perceptron.extensions.lifting import lifted_features
from perceptron.extensions.multiclass import first_multiclass_unit
from perceptron.inputs import blaming
from perceptron.inputs.limits import require_decidable
from perceptron.training.schedule import Schedule


class Lifted(Task):
    """To decide and prove with --degree: the plain task, on products of the features."""

    def _examples(self, bias: bool) -> Examples:
        plain, degree = self.table.examples(bias=bias), self.options.degree
        differing = comb(plain.dimension + degree - 1, degree) - bias
        _require_room(self.options, len(plain), lifted_features(plain, degree), differing)
        return extensions.lift(plain, degree)

    def for_theorem(self) -> tuple[Examples, str]:
        return self.examples, f" at degree {self.options.degree}"


class Dual(Task):
    """To train with --degree: the same run, with a count for each example as weights."""

    def steps(self) -> Iterator[Step[Any]]:
        examples, degree, setup = self.examples, self.options.degree, self.setup
        return extensions.dual_steps(
            examples, degree, rate=setup.rate, at_zero=setup.at_zero, **setup.schedule
        )

    def model(self, unit: KernelUnit, tested: Sequence[Vector] = ()) -> tuple[str, ...]:
        used, alpha = len(unit.support), "--json gives α"
        if 0 < used <= MOST_SHOWN:
            written = enumerate(self._written(unit, tested))
            alpha = "α is " + ", ".join(f"{a} on row {i}" for i, a in written if a != "0")
        form = f"Σ α·y·(x′·x)^{unit.degree} = 0, over {count(used, 'example')} x′"
        return "Boundary", form, alpha

    def as_json(self, unit: KernelUnit) -> dict[str, object]:
        return {"degree": unit.degree, "alpha": list(map(in_full, unit.alpha))}


class Many(Task):
    """One weight vector for each class, proved by Kesler's construction."""

    def _examples(self, bias: bool) -> MulticlassExamples:
        return MulticlassExamples.of(self.table, bias=bias)

    def steps_from(self, start: Vector, schedule: Schedule) -> Iterator[Step[Any]]:
        examples, rate = self.examples, self.setup.rate
        return extensions.multiclass_steps(examples, rate=rate, start=start, **schedule)

    def first_unit(self, examples: Examples) -> LinearThresholdUnit:
        with blaming("--start: "):
            unit = first_multiclass_unit(self.examples, self.setup.start(self.examples))
        return LinearThresholdUnit(unit.w, bias=False)

    def for_theorem(self) -> tuple[Examples, str]:
        rows, weights = len(rivalries(self.examples)), self.examples.weights_needed
        _require_room(self.options, rows, weights, weights)
        return extensions.kesler_examples(self.examples), " by Kesler's construction"

    def retold(self, run: Iterable[Step[Any]]) -> Iterable[Step[LinearThresholdUnit]]:
        return extensions.kesler_steps(self.examples, run)

    def witness_rows(self, rows: Iterable[int]) -> list[list[str]]:
        pairs, many = rivalries(self.examples), self.examples
        lost = (pairs[j] for j in rows)
        named = [[str(i), many.classes[many[i].y], many.classes[c]] for i, c in lost]
        return [["row", "class", "rival"], *named]

    def model(self, unit: MulticlassUnit, tested: Sequence[Vector] = ()) -> tuple[str, ...]:
        names = self._terms()
        if len(names) > MOST_SHOWN:
            return "Scores", f"{len(names):,} weights for each class; --json gives them"
        written, size = self._written(unit, tested), len(names)
        return "Scores", *(
            f"{name}: {linear_form(written[c * size : (c + 1) * size], names)}"
            for c, name in enumerate(self.examples.classes)
        )

    def as_json(self, unit: MulticlassUnit) -> dict[str, object]:
        units = (LinearThresholdUnit(w, bias=unit.has_bias) for w in unit.by_class)
        each = list(map(super().as_json, units))
        return {key: [answer[key] for answer in each] for key in ("bias", "weights")}


def _require_room(options: Namespace, rows: int, features: int, differing: int) -> None:
    """Refuse, before they are built, examples too wide for the decision that is to come."""
    if vars(options).get("separator") is None:
        require_decidable(rows, features, differing)
