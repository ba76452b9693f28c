"""The learning rules. Each takes a unit and returns the next one.

With no mistake a rule hands back the very same unit, which is how the loop can tell.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol, runtime_checkable

from perceptron.display import literal
from perceptron.examples import Example
from perceptron.inputs import Number, above_zero
from perceptron.unit import LinearThresholdUnit


@dataclass(frozen=True, init=False, repr=False)
class LocalRule:
    """Learn from one example at a time. A `rate` not above 0 is an `InputError`.

    >>> LocalRule(rate=0.5).update(LinearThresholdUnit([0, 0, 0]), Example([2, 3], +1))
    LinearThresholdUnit(Vector([0.5, 1, 1.5]))
    """

    rate: Fraction = Fraction(1)
    """The learning rate η."""

    def __init__(self, rate: Number = 1) -> None:
        object.__setattr__(self, "rate", above_zero(rate, "the rate"))

    def update(self, unit: LinearThresholdUnit, example: Example) -> LinearThresholdUnit:
        """The next `unit`: add a mistaken `example` of class +1, subtract one of −1."""
        x, y = example.x, example.y
        # if f(x) ≠ y then w ← w + η·y·x, else w stays
        if unit.f(x) != y:
            return unit.with_weights(unit.w + self.rate * y * x)
        return unit

    def __repr__(self) -> str:
        return _written(self)


@dataclass(frozen=True, init=False, repr=False)
class GlobalRule:
    """Judge the whole set with one w, then learn from all its mistakes.

    A `rate` not above 0 is an `InputError`.
    """

    rate: Fraction = Fraction(1)
    """The learning rate η."""

    def __init__(self, rate: Number = 1) -> None:
        object.__setattr__(self, "rate", above_zero(rate, "the rate"))

    def update(
        self, unit: LinearThresholdUnit, examples: Iterable[Example]
    ) -> LinearThresholdUnit:
        """The next `unit`: add the sum, not the mean, of the mistaken `examples`' y·x."""
        mistakes = [each for each in examples if unit.f(each.x) != each.y]
        if not mistakes:
            return unit
        total = 0 * unit.w
        # w ← w + η·Σ y·x over the misclassified
        for mistake in mistakes:
            total += mistake.y * mistake.x
        return unit.with_weights(unit.w + self.rate * total)

    def __repr__(self) -> str:
        return _written(self)


@dataclass(frozen=True, init=False, repr=False)
class ErrorCorrectionRule:
    """The local rule as many texts write it. With labels ±1 it moves by twice the `rate`.

    A rate not above 0 is an `InputError`.
    """

    rate: Fraction = Fraction(1)
    """The learning rate η."""

    def __init__(self, rate: Number = 1) -> None:
        object.__setattr__(self, "rate", above_zero(rate, "the rate"))

    def update(self, unit: LinearThresholdUnit, example: Example) -> LinearThresholdUnit:
        """The next `unit`: move each weight by the error times the `example`'s input."""
        x, y = example.x, example.y
        y_prime = unit.f(x)
        if y - y_prime == 0:
            return unit
        # Δwᵢ = η(y − y′)xᵢ for every i, and since x₀ = 1, Δb = η(y − y′)
        return unit.with_weights(unit.w + self.rate * (y - y_prime) * x)

    def __repr__(self) -> str:
        return _written(self)


@runtime_checkable
class Rule(Protocol):
    """The type of any rule that states its rate. The rules need not inherit from it."""

    @property
    def rate(self) -> Fraction:
        """The learning rate η."""
        return Fraction(1)

    @property
    def update(self) -> Callable[..., LinearThresholdUnit]:
        """From a unit, and an example or a list of them, to the next unit."""


def _written(rule: Rule) -> str:
    return f"{type(rule).__name__}(rate={literal(rule.rate)})"
