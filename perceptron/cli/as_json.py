"""Answers for programs. Counts are integers; every other number is an exact string."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable

from perceptron.cli.task import Task
from perceptron.display import Rational, in_full
from perceptron.examples import Examples
from perceptron.extensions import KernelUnit, MulticlassUnit
from perceptron.proof import Proof
from perceptron.records import Run, Unit
from perceptron.separability import Certificate, Separator
from perceptron.separability.certificates import Coefficients
from perceptron.unit import LinearThresholdUnit

Answer = dict[str, object]


def emit(options: Namespace, answer: Answer) -> None:
    """Print the answer, if JSON was asked for."""
    if options.json:
        # A bound is an integer, and may be longer than Python prints by default.
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        print(json.dumps(answer))


def numbers(values: Iterable[Rational]) -> list[str]:
    """A vector's components."""
    return [in_full(value) for value in values]


def data(task: Task) -> Answer:
    """What was read."""
    table = task.table
    return {
        "rows": len(table.points),
        "features": table.features,
        "label": table.label,
        "classes": table.classes.names,
        "notes": table.notes,
    }


def run(ended: Run[Unit]) -> Answer:
    """How a run ended, and the model that it returned."""
    answer: Answer = {
        "outcome": ended.outcome.value,
        "epochs": ended.epochs,
        "updates": ended.updates,
        "mistakes": ended.mistakes,
        "misclassified": ended.misclassified,
        "period": ended.period,
    }
    unit = ended.unit
    if isinstance(unit, LinearThresholdUnit):
        answer |= {"bias": in_full(unit.bias), "weights": numbers(unit.weights)}
    if isinstance(unit, MulticlassUnit):
        units = [LinearThresholdUnit(w, bias=unit.has_bias) for w in unit.by_class]
        answer["bias"] = numbers(each.bias for each in units)
        answer["weights"] = [numbers(each.weights) for each in units]
    if isinstance(unit, KernelUnit):
        answer |= {"degree": unit.degree, "alpha": numbers(unit.alpha)}
    return answer


def certificate(examples: Examples, found: Certificate) -> Answer:
    """The verdict, with its certificate."""
    answer: Answer = {
        "separable": isinstance(found, Separator),
        "radius_squared": in_full(examples.radius_squared()),
    }
    if not isinstance(found, Separator):
        return answer | {"margin_squared": "0", "witness": _by_row(found.coefficients)}
    return answer | {
        "margin_squared": in_full(found.margin_squared),
        "separator": numbers(found.p),
        "support": _by_row(found.support),
    }


def proof(checked: Proof) -> Answer:
    """The bound, and both sides of each step."""
    steps = {
        name: {
            "left": in_full(check.left),
            "right": in_full(check.right),
            "holds": check.holds,
        }
        for name, check in checked.checks.items()
    }
    return {"bound": checked.bound, "steps": steps}


def _by_row(coefficients: Coefficients) -> dict[str, str]:
    return {str(row): in_full(value) for row, value in coefficients.items()}
