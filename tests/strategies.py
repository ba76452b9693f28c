"""Data built to be separable, or built not to be, and every way to set up a run.

Coordinates come from a small grid, so duplicates, collinear points, zero vectors and
points that land on the unit's boundary are common rather than rare.
"""

from fractions import Fraction
from typing import NamedTuple

from hypothesis import strategies as st

from perceptron import ErrorCorrectionRule, Examples, GlobalRule, LocalRule, Vector
from perceptron.examples import input_vector

halves = st.integers(-4, 4).map(lambda n: Fraction(n, 2))
rationals = st.fractions(-50, 50, max_denominator=30)
rates = st.fractions(Fraction(1, 10), 5, max_denominator=10)
labels = st.sampled_from([-1, +1])
outputs_at_zero = st.sampled_from([-1, 0, +1])
either = st.booleans()
orders = st.none() | st.integers(0, 1000)


def vectors(length, components=halves):
    return st.lists(components, min_size=length, max_size=length).map(Vector)


class Planted(NamedTuple):
    examples: Examples
    separator: Vector


@st.composite
def separable(draw):
    """Choose the separator first, and let it label the points."""
    m, bias = draw(st.integers(1, 3)), draw(st.booleans())
    u = list(draw(vectors(m + bias, st.integers(-2, 2))))
    u[-1] = u[-1] or 1
    points, ys = [], []
    for point in draw(st.lists(vectors(m), min_size=1, max_size=7)):
        if Vector(u).dot(input_vector(point, bias)) == 0:  # step off the boundary
            point += Vector([0] * (m - 1) + [draw(labels)])
        points.append(point)
        ys.append(+1 if Vector(u).dot(input_vector(point, bias)) > 0 else -1)
    return Planted(Examples(points, ys, bias=bias), Vector(u))


@st.composite
def inseparable(draw, biases=either):
    """Choose the witness first: a point among its enemies, or one that cancels others."""
    m, bias, y = draw(st.integers(1, 2)), draw(biases), draw(labels)
    corners = draw(st.lists(vectors(m), min_size=1, max_size=3))
    total = sum(corners, Vector.zero(m))
    last = (Fraction(1, len(corners)) * total, -y) if bias else (-total, y)
    bystanders = draw(st.lists(st.tuples(vectors(m), labels), max_size=2))
    rows = draw(st.permutations([*((x, y) for x in corners), last, *bystanders]))
    return Examples(*zip(*rows), bias=bias)


@st.composite
def arbitrary(draw, biases=either):
    m = draw(st.integers(1, 3))
    rows = draw(st.lists(st.tuples(vectors(m), labels), min_size=1, max_size=7))
    return Examples(*zip(*rows), bias=draw(biases))


@st.composite
def setups(draw, examples, rules=(LocalRule, GlobalRule, ErrorCorrectionRule), **fixed):
    """The keywords of a run: any rule, rate, start, order and output at zero."""
    rule = draw(st.sampled_from(rules))
    # The error form with 0 at zero takes steps of two sizes, which the proof refuses.
    at_zero = labels if rule is ErrorCorrectionRule else outputs_at_zero
    return {
        "rule": rule(draw(rates)),
        "start": draw(st.none() | vectors(examples.dimension)),
        "at_zero": draw(at_zero),
        "shuffle": draw(orders),
    } | fixed
