"""A witness as a picture: two convex hulls that meet."""

from collections.abc import Iterable

from perceptron import Examples, InputError, Vector, Witness
from perceptron.display import bracketed
from perceptron.plots.chart import Chart, Spot
from perceptron.plots.plane import draw_classes
from perceptron.plots.svg import BLUE, GREEN, INK, ORANGE, Picture, Pixel
from perceptron.plots.view import View, spot_of, spots_of


def hulls(examples: Examples, witness: Witness) -> Picture:
    """The convex hull of each class of the `examples`, and the `witness`'s point of both.

    Without a bias the witness says less: that the signed examples' hull holds the origin.

    Raises:
        InputError: If that is no witness for them, or there are more than two features.
    """
    spots = spots_of(examples)
    if not (isinstance(witness, Witness) and witness.verify(examples)):
        raise InputError("this is not a witness for these examples")
    if not examples.has_bias:
        return _around_the_origin(examples, witness)
    chart = View.around(examples, spots).chart()
    for y, tint in (-1, BLUE), (+1, ORANGE):
        _draw_hull(chart, [at for at, each in zip(spots, examples) if each.y == y], tint)
    draw_classes(chart, examples, spots)
    # Each class has half of Σλ and the same weighted sum, so Σλx is an average of either.
    meeting = Vector.zero(examples.dimension)
    for i, lambda_i in witness.coefficients.items():
        meeting += lambda_i * examples[i].x
    chart.rings([spots[i] for i in witness.coefficients], "in the witness", 9)
    chart.rings([spot_of(meeting, True)], "in both hulls", 3, fill=INK)
    return chart.picture(
        f"The convex hulls of {' and '.join(examples.classes)} share the point "
        f"{bracketed(meeting[1:])}, so no line separates them."
    )


def _around_the_origin(examples: Examples, witness: Witness) -> Picture:
    spots = [spot_of(each.z, False) for each in examples]
    chart = View.around(examples, spots).chart()
    _draw_hull(chart, spots, GREEN, "their hull")
    chart.marks(spots, 2, "signed examples y·x")
    chart.rings([spots[i] for i in witness.coefficients], "in the witness", 9)
    chart.rings([(0, 0)], "origin", 3, fill=INK)
    return chart.picture(
        "The convex hull of the signed examples holds the origin, so no line through "
        "the origin separates the classes strictly."
    )


def _draw_hull(chart: Chart, spots: list[Spot], tint: str, label: str = "") -> None:
    by_pixel = {chart.pixel(spot): spot for spot in spots}  # far quicker than fractions
    corners = [by_pixel[corner] for corner in convex_hull(by_pixel)]
    chart.shade([corners], tint)
    chart.lines([corners + corners[:1]], label, stroke=tint, stroke_width=1.5)


def convex_hull(points: Iterable[Pixel]) -> list[Pixel]:
    """The corners of the smallest convex polygon that holds the points."""
    ordered, corners = sorted(set(points)), []
    for half in ordered, ordered[::-1]:
        chain: list[Pixel] = []
        for c in half:
            while len(chain) > 1 and not _turns_left(chain[-2], chain[-1], c):
                chain.pop()
            chain.append(c)
        corners += chain[:-1]
    return corners or ordered


def _turns_left(a: Pixel, b: Pixel, c: Pixel) -> bool:
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])
