"""The rules and the outputs at zero, by the names that options, reports and sheets use."""

from collections.abc import Callable
from typing import NamedTuple

from perceptron.inputs import Number
from perceptron.rules import ErrorCorrectionRule, GlobalRule, LocalRule, Rule


class Named(NamedTuple):
    make: Callable[[Number], Rule]
    title: str
    update: str


RULES = {
    "local": Named(LocalRule, "local rule", "If f(x) ≠ y, add η·y·x to w"),
    "error": Named(
        ErrorCorrectionRule,
        "error-correction form",
        "At each step, add η·(y - f(x))·x to w",
    ),
    "global": Named(
        GlobalRule,
        "global rule",
        "Judge all the examples with the same w. Then add to w, once in the epoch, η times "
        "the sum of y·x over those with f(x) ≠ y",
    ),
}
AT_ZERO = {"negative": -1, "positive": +1, "mistake": 0}


def name_of(rule: object) -> str | None:
    return next((name for name, each in RULES.items() if each.make is type(rule)), None)
