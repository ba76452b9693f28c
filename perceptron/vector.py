"""Vectors of exact rational numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import overload

from perceptron.display import bracketed, legible, literal
from perceptron.inputs import InputError, Number, Point, exact
from perceptron.inputs.checks import in_a_row
from perceptron.inputs.numbers import ratio


@dataclass(frozen=True, slots=True, init=False, repr=False, eq=False)
class Vector:
    """A vector that never changes, and whose arithmetic never rounds.

    Its `components` share one denominator, so that every loop runs on integers: (0.5, 2)
    is kept as (1, 4)/2. A float is read as the decimal that it prints as.

    Raises:
        InputError: If a component is not a finite number, or two vectors differ in length.

    >>> a, b = Vector([1, 0.1]), Vector([2, "1/5"])
    >>> (a + 2 * b) / 5
    Vector([1, 0.1])
    >>> a.dot(b)
    Fraction(101, 50)
    """

    numerators: tuple[int, ...]
    denominator: int

    def __init__(self, components: Point) -> None:
        fractions = [ratio(a_i) for a_i in in_a_row(components)]
        denominator = lcm(*[q for _, q in fractions])
        self._keep([p * (denominator // q) for p, q in fractions], denominator)

    def dot(self, other: Point) -> Fraction:
        """The dot product a·b with an `other` vector."""
        b = Vector.of(other)
        return Fraction(b.scaled_dot(self), self.denominator * b.denominator)

    def scaled_dot(self, other: Vector) -> int:
        """The dot product of the numerators alone. It has the sign of a·b."""
        total = 0
        # a·b = Σ aᵢ·bᵢ
        for a_i, b_i in zip(self.numerators, self._matching(other).numerators):
            total += a_i * b_i
        return total

    def norm_squared(self) -> Fraction:
        """‖a‖² = a·a. The length itself is seldom rational, and never needed."""
        return self.dot(self)

    def __add__(self, other: Point) -> Vector:
        b = self._matching(other)
        common = lcm(self.denominator, b.denominator)
        sums = []
        # (a + b)ᵢ = aᵢ + bᵢ
        for a_i, b_i in zip(self._expanded_to(common), b._expanded_to(common)):
            sums.append(a_i + b_i)
        return Vector.over(sums, common)

    def __mul__(self, scalar: Number) -> Vector:
        c = scalar if isinstance(scalar, (Fraction, int)) else exact(scalar)
        top, bottom = int(c.numerator), int(c.denominator)
        products = []
        # (c·a)ᵢ = c·aᵢ
        for a_i in self.numerators:
            products.append(top * a_i)
        return Vector.over(products, bottom * self.denominator)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Vector:
        return -1 * self

    def __sub__(self, other: Point) -> Vector:
        return self + -Vector.of(other)

    def __truediv__(self, scalar: Number) -> Vector:
        return self * (1 / exact(scalar))

    # That is all the mathematics. The rest makes vectors, and lets them act as lists.

    @staticmethod
    def of(components: Point) -> Vector:
        """These `components` as a vector, which they may be already."""
        return components if isinstance(components, Vector) else Vector(components)

    @staticmethod
    def zero(length: int) -> Vector:
        """The vector (0, …, 0) of this `length`."""
        return Vector.over([0] * length, 1)

    @staticmethod
    def over(numerators: Sequence[int], denominator: int) -> Vector:
        """The vector of these `numerators`, each divided by one positive `denominator`."""
        vector = object.__new__(Vector)
        vector._keep(numerators, denominator)
        return vector

    def _keep(self, numerators: Sequence[int], denominator: int) -> None:
        # In lowest terms, equal vectors have equal fields.
        common = 1 if denominator == 1 else gcd(denominator, *numerators)
        if common > 1:
            numerators = [numerator // common for numerator in numerators]
        object.__setattr__(self, "numerators", tuple(numerators))
        object.__setattr__(self, "denominator", denominator // common)

    def _expanded_to(self, denominator: int) -> Sequence[int]:
        factor = denominator // self.denominator
        return self.numerators if factor == 1 else [factor * n for n in self.numerators]

    def _matching(self, other: Point) -> Vector:
        """The other vector, or list, which must be as long as this one."""
        b = other if isinstance(other, Vector) else Vector(other)
        if len(b.numerators) != len(self.numerators):
            lacks_one = abs(len(self) - len(b)) == 1
            hint = ". An input x begins with the fixed +1, and w with the bias" * lacks_one
            raise InputError(f"the lengths differ: {len(self)} and {len(b)}{hint}")
        return b

    def __len__(self) -> int:
        return len(self.numerators)

    def __iter__(self) -> Iterator[Fraction]:
        return (Fraction(numerator, self.denominator) for numerator in self.numerators)

    @overload
    def __getitem__(self, i: int) -> Fraction: ...
    @overload
    def __getitem__(self, i: slice) -> Vector: ...
    def __getitem__(self, i: int | slice) -> Fraction | Vector:
        if isinstance(i, slice):
            return Vector.over(self.numerators[i], self.denominator)
        return Fraction(self.numerators[i], self.denominator)

    def __setitem__(self, i: object, value: object) -> None:
        raise TypeError("a Vector cannot be changed: change list(w), or make a new Vector")

    def __eq__(self, other: object) -> bool:
        try:
            b = Vector.of(other) if hasattr(other, "__len__") else None  # type: ignore[arg-type]
        except InputError:
            b = None
        if b is None:
            return NotImplemented
        return (self.denominator, self.numerators) == (b.denominator, b.numerators)

    def __hash__(self) -> int:
        return hash(self.numerators if self.denominator == 1 else tuple(self))

    def __repr__(self) -> str:
        return f"Vector([{', '.join(map(literal, self))}])"

    def __str__(self) -> str:
        return legible(bracketed(self))

    __array_ufunc__ = None  # a NumPy scalar times a Vector is a Vector, not an array
