"""The linear threshold unit: a weighted sum, then a decision."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from perceptron.examples import Example, input_vector
from perceptron.inputs import InputError, Option, Point
from perceptron.inputs.checks import require_fit, require_length
from perceptron.vector import Vector


@dataclass(frozen=True, init=False, repr=False)
class LinearThresholdUnit:
    """A unit with the weights `w` = [b, w₁, …, wₘ], or with `bias=False` no b.

    Texts differ on its output where v = 0, so `at_zero` is −1, +1, or 0, which matches
    neither label and so is always a mistake.

    Raises:
        InputError: If a weight is not a number, or an option is none of those.

    >>> unit = LinearThresholdUnit([-2, 2, 1])
    >>> unit.predict([1, 1]), unit.predict([0, 1])
    (1, -1)
    """

    w: Vector
    """The weights, bias first."""
    at_zero: int
    """The output where v = 0."""
    has_bias: bool
    """Whether w begins with a bias."""

    def __init__(self, w: Point, *, at_zero: int = -1, bias: bool = True) -> None:
        object.__setattr__(self, "w", Vector.of(w))
        object.__setattr__(self, "at_zero", output_at_zero(at_zero))
        object.__setattr__(self, "has_bias", with_bias(bias))

    def v(self, x: Vector) -> Fraction:
        """The weighted sum. The input `x` includes the fixed +1."""
        # v = Σ wᵢ·xᵢ, i = 0…m
        return self.w.dot(x)

    def f(self, x: Vector) -> int:
        """The unit's output. The input `x` includes the fixed +1."""
        v = Vector.of(x).scaled_dot(self.w)  # v before its division, which keeps the sign
        # f(x) = +1 if v > 0, and −1 if v < 0
        if v > 0:
            return +1
        if v < 0:
            return -1
        return self.at_zero

    def with_weights(self, w: Point) -> LinearThresholdUnit:
        """A unit never changes. Learning makes one like it, with the new weights `w`."""
        return type(self)(w, at_zero=self.at_zero, bias=self.has_bias)

    # That is all the mathematics. The rest is for using a unit once it has learned.

    def predict(self, point: Point) -> int:
        """The output for a plain `point` x₁, …, xₘ. Another length is an `InputError`."""
        return self.f(require_length(self, input_vector(point, self.has_bias)))

    def wrong_rows(self, examples: Sequence[Example]) -> Iterator[int]:
        """Each row, from 0, where f(x) ≠ y. Unfit `examples` are an `InputError`."""
        require_fit(self, examples)
        return (i for i, each in enumerate(examples) if self.f(each.x) != each.y)

    def misclassified(self, examples: Sequence[Example]) -> list[int]:
        """All the `wrong_rows` of the `examples`, in a list."""
        return list(self.wrong_rows(examples))

    def accuracy(self, examples: Sequence[Example]) -> Fraction:
        """The share of the `examples` that are not among the `wrong_rows`."""
        return 1 - Fraction(len(self.misclassified(examples)), len(examples))

    @property
    def bias(self) -> Fraction:
        """b, the first weight, or 0 in a unit without a bias."""
        return self.w[0] if self.has_bias else Fraction(0)

    @property
    def weights(self) -> Vector:
        """w₁, …, wₘ: the weights without the bias."""
        return self.w[1:] if self.has_bias else self.w

    @property
    def dimension(self) -> int:
        """The length of w, and so of an input."""
        return len(self.w)

    @property
    def labels(self) -> tuple[int, ...]:
        """The outputs that stand for classes."""
        return (-1, +1)

    def __repr__(self) -> str:
        at_zero = "" if self.at_zero == -1 else f", at_zero={self.at_zero}"
        bias = "" if self.has_bias else ", bias=False"
        return f"{type(self).__name__}({self.w!r}{at_zero}{bias})"


def output_at_zero(output: int) -> int:
    """One of the three outputs that texts give a unit at v = 0."""
    if output not in (-1, 0, +1):
        raise InputError(f"the output at zero must be -1, 0 or +1, not {output!r}")
    return int(output)


def with_bias(bias: object) -> bool:
    """Whether there is a bias. A number here was surely meant as the bias itself."""
    if isinstance(bias, str) or str(bias) not in ("True", "False"):  # NumPy has its own
        raise InputError(
            Option("bias"),
            f" says whether there is a bias, so it is True or False, not {bias!r}. The "
            "bias itself comes first among the weights: [b, w1, w2]",
        )
    return bool(bias)
