"""Pictures of the plane, against lines and points worked out by hand."""

import pytest
from pytest import approx  # noqa: PT013

from perceptron import Examples, InputError, LinearThresholdUnit, decide
from perceptron.datasets import gate
from perceptron.plots import hulls, plane
from perceptron.plots.svg import colour
from tests.shown.figure import Figure

AND, XOR = gate("and"), gate("xor")
LOPSIDED = Examples([[1, 2], [4, 1], [2, 5], [6, 4]], [-1, -1, +1, +1])


def levels(line, a, b):
    """The value of a·x₁ + b·x₂ at each end of a line."""
    return [a * x + b * y for x, y in line]


def spans_the_frame(figure, line):
    edges = [figure.near([corner])[0] for corner in (figure.low, figure.high)]
    on_an_edge = all(any(x == ex or y == ey for ex, ey in edges) for x, y in line)
    return on_an_edge and len(set(line)) == 2


def test_points_the_boundary_and_the_mistakes_are_where_the_numbers_say():
    unit = LinearThresholdUnit([-9, 2, 1])  # v is -5, 0, 0 and 7
    figure = Figure(plane(LOPSIDED, unit, current=[3]))
    assert figure.points("-1") == figure.near([(1, 2), (4, 1)])
    assert figure.points("+1") == figure.near([(2, 5), (6, 4)])
    assert figure.points("misclassified (1)") == figure.near([(2, 5)])
    assert figure.points("current") == figure.near([(6, 4)])
    assert levels(figure.line("boundary"), 2, 1) == approx([9, 9], abs=0.02)
    assert spans_the_frame(figure, figure.line("boundary"))
    assert max(levels(figure.tinted(colour(0))[0], 2, 1)) == approx(9, abs=0.02)
    assert min(levels(figure.tinted(colour(1))[0], 2, 1)) == approx(9, abs=0.02)
    assert "no boundary in view" not in figure.legend
    assert figure.description == (
        "4 examples of -1 and +1, by x1 and x2. The boundary leaves 1 misclassified."
    )


def test_the_margin_lines_of_and_run_through_its_nearest_points():
    figure = Figure(plane(AND, separator=decide(AND)))
    assert levels(figure.line("separator p"), 1, 1) == approx([1.5, 1.5], abs=0.005)
    below, above = figure.lines("its margin")
    assert levels(below + above, 1, 1) == approx([1, 1, 2, 2], abs=0.005)
    assert all(spans_the_frame(figure, line) for line in (below, above))
    assert figure.legend["its margin"].get("stroke-dasharray") == "5 4"
    assert figure.description == (
        "4 examples of 0 and 1, by x1 and x2. "
        "Dashed lines mark the margin on each side of a separator."
    )


def test_a_separator_does_not_hide_a_boundary_that_lies_on_it():
    figure = Figure(plane(AND, LinearThresholdUnit([-3, 2, 2]), separator=decide(AND)))
    assert sorted(figure.line("boundary")) == sorted(figure.line("separator p"))
    assert figure.shows("boundary", "separator p")


def test_a_boundary_out_of_view_is_said_to_be():
    figure = Figure(plane(AND, LinearThresholdUnit([-9, 1, 1])))
    assert "boundary" not in figure.legend
    assert "no boundary in view" in figure.legend
    assert "No boundary is in view, and the unit leaves 1 miscl" in figure.description


@pytest.mark.parametrize(("w", "bias", "at"), [([-3, 2], True, 1.5), ([2], False, 0)])
def test_one_feature_lies_along_a_number_line(w, bias, at):
    examples = Examples([[-1], [4]], [-1, +1], bias=bias)
    figure = Figure(plane(examples, LinearThresholdUnit(w, bias=bias)))
    places = [x for label in ("-1", "+1") for x, _ in figure.points(label)]
    assert places == figure.across.near([-1, 4])
    assert len({y for label in ("-1", "+1") for _, y in figure.points(label)}) == 1
    assert figure.points("-1")[0][1] == approx((figure.low[1] + figure.high[1]) / 2)
    assert [x for x, _ in figure.line("boundary")] == figure.across.near([at, at])


def test_right_angles_look_right_and_every_point_has_room():
    for examples in (AND, LOPSIDED, Examples([[0, 0], [9, 3]], [-1, +1])):
        figure = Figure(plane(examples))
        assert figure.across.per_pixel == approx(-figure.up.per_pixel, rel=0.002)
        for i in (0, 1):
            values = [each.x[i + 1] for each in examples]
            room = min(values) - figure.low[i]
            assert figure.high[i] - max(values) == approx(room, rel=0.01)
            assert room > (figure.high[i] - figure.low[i]) / 10
    assert [Figure(plane(AND)).high[1]] == approx([7 / 6], abs=0.01), "and no more"


def test_three_features_are_refused():
    with pytest.raises(InputError, match="one or two features, not 3"):
        plane(Examples([[1, 2, 3]], [+1]))


def test_two_hulls_and_the_point_that_they_share():
    corners = [(0, 0), (4, 0), (0, 4)]
    examples = Examples([*corners, (1, 2), (5, 5)], [-1, -1, -1, +1, +1])
    witness = decide(examples)
    figure = Figure(hulls(examples, witness))
    assert figure.tinted(colour(0)) == [figure.near(corners[::-1])]
    assert figure.tinted(colour(1)) == [figure.near([(1, 2), (5, 5)])]
    ((x, y),) = figure.points("in both hulls")
    assert 1 - 0.01 <= x <= 4 - y + 0.01
    assert y == approx(2 + 0.75 * (x - 1), abs=0.01)
    used = [tuple(examples[i].x)[1:] for i in witness.coefficients]
    assert figure.points("in the witness") == figure.near(used)


def test_xors_diagonals_cross_in_the_middle():
    figure = Figure(hulls(XOR, decide(XOR)))
    assert figure.points("in both hulls") == figure.near([(0.5, 0.5)])
    assert len(figure.legend) == 4  # two classes, and two kinds of ring
    assert figure.description.startswith("The convex hulls of 0 and 1 share")


def test_without_a_bias_the_signed_examples_surround_the_origin():
    examples = Examples([[3, 1], [1, -2], [1, 4]], [+1, -1, -1], bias=False)
    figure, signed = Figure(hulls(examples, decide(examples))), [(3, 1), (-1, 2), (-1, -4)]
    assert figure.points("signed examples y·x") == figure.near(signed)
    assert figure.line("their hull") == figure.near([signed[i] for i in (1, 0, 2, 1)])
    assert figure.points("origin") == figure.near([(0, 0)])
    assert len(figure.points("in the witness")) == 3
    assert all(figure.low[i] < z[i] < figure.high[i] for z in signed for i in (0, 1))
    assert figure.description == (
        "The convex hull of the signed examples holds the origin, so no line through "
        "the origin separates the classes strictly."
    )


@pytest.mark.parametrize(("at_zero", "tinted"), [(-1, [0]), (+1, [1]), (0, [])])
def test_zero_weights_tint_the_plane_by_the_output_at_zero(at_zero, tinted):
    figure = Figure(plane(AND, LinearThresholdUnit([0, 0, 0], at_zero=at_zero)))
    assert [c for c in (0, 1) if figure.tinted(colour(c))] == tinted
