"""Exact plane geometry: cutting polygons, and convex hulls."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from perceptron.display import Rational
from perceptron.plots.chart import Spot


def cut(
    polygon: Sequence[Spot], values: Sequence[Rational]
) -> tuple[list[Spot], list[Spot]]:
    """The part of a polygon where a value is at least 0, and the spots where it is 0.

    The value is given at the corners, and changes evenly along each edge.
    """
    part: list[Spot] = []
    zeros: list[Spot] = []
    for i, (b, at_b) in enumerate(zip(polygon, values)):
        a, at_a = polygon[i - 1], values[i - 1]
        if at_a * at_b < 0:
            t = Fraction(at_a) / (at_a - at_b)
            zeros.append((a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])))
            part.append(zeros[-1])
        if at_b >= 0:
            part.append(b)
        if at_b == 0:
            zeros.append(b)
    return part, zeros


def convex_hull(spots: Iterable[Spot]) -> list[Spot]:
    """The corners of the smallest convex polygon that holds the spots."""
    ordered = sorted(set(spots))
    return _half_hull(ordered) + _half_hull(ordered[::-1]) or ordered


def _half_hull(ordered: list[Spot]) -> list[Spot]:
    chain: list[Spot] = []
    for c in ordered:
        while len(chain) > 1 and not _turns_left(chain[-2], chain[-1], c):
            chain.pop()
        chain.append(c)
    return chain[:-1]


def _turns_left(a: Spot, b: Spot, c: Spot) -> bool:
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])
