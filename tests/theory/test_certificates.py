"""Gordan's alternative: a separator or a witness, never both, and each can be checked."""

from fractions import Fraction
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from perceptron import Examples, Separator, Vector, Witness, decide
from perceptron.separability import separator_along
from perceptron.separability.wolfe import approach
from tests.strategies import arbitrary, inseparable, separable, vectors


@given(separable())
def test_a_planted_separator_is_never_missed(planted):
    separator = decide(planted.examples)
    assert isinstance(separator, Separator)
    assert separator.is_widest(planted.examples)


@given(inseparable())
def test_a_planted_witness_is_never_missed(examples):
    witness = decide(examples)
    assert isinstance(witness, Witness)
    assert witness.verify(examples)


@given(arbitrary(), st.data())
def test_exactly_one_certificate_exists(examples, data):
    certificate = decide(examples)
    assert certificate.verify(examples)
    if isinstance(certificate, Witness):
        w = data.draw(vectors(examples.dimension))
        assert any(w.dot(each.z) <= 0 for each in examples)
        assert not Separator(Fraction(1, 1000) * w).verify(examples)
    else:
        counts = data.draw(vectors(len(examples), st.integers(0, 3)))
        shares = {i: n / (sum(counts) or 1) for i, n in enumerate(counts)}
        assert not Witness(shares).verify(examples)


@given(separable(), st.data())
def test_no_separator_has_a_larger_margin(planted, data):
    examples, u = planted
    widest = decide(examples)
    assert separator_along(u, examples).margin_squared <= widest.margin_squared
    nearby = widest.p + Fraction(1, 100) * data.draw(vectors(examples.dimension))
    least = min(each.z.dot(nearby) for each in examples)
    assert least <= 0 or least**2 / nearby.norm_squared() <= widest.margin_squared


@given(separable())
def test_a_rescaled_separator_touches_its_nearest_example(planted):
    separator = separator_along(planted.separator, planted.examples)
    least = min(each.z.dot(separator.p) for each in planted.examples)
    assert least == separator.margin_squared


@given(separable())
def test_a_tampered_separator_is_rejected(planted):
    examples = planted.examples
    widest = decide(examples)
    p, support = widest.p, widest.support
    assert not Separator(Fraction(1001, 1000) * p, support).verify(examples)
    assert not Separator(-p, support).verify(examples)
    assert not Separator(0 * p, support).verify(examples)
    assert not Separator(Vector([*p, 0]), support).verify(examples)
    narrower = Separator(Fraction(1, 2) * p, support)
    assert narrower.verify(examples)
    assert not narrower.is_widest(examples)


@given(inseparable(st.just(True)))
def test_a_tampered_witness_is_rejected(examples):
    shares = dict(decide(examples).coefficients)
    first, second, *_ = shares
    moved = {first: shares[first] / 2, second: shares[second] + shares[first] / 2}
    assert not Witness(shares | moved).verify(examples)
    assert not Witness({i: 2 * share for i, share in shares.items()}).verify(examples)
    assert not Witness({i - len(examples): s for i, s in shares.items()}).verify(examples)
    assert not Witness(shares | {len(examples): 0}).verify(examples)
    assert not Witness({}).verify(examples)


def test_a_witness_may_have_zero_coefficients_but_not_negative_ones():
    examples = Examples([[1], [2], [-1]], [+1, +1, +1], bias=False)
    assert Witness({0: Fraction(1, 2), 1: 0, 2: Fraction(1, 2)}).verify(examples)
    assert not Witness({0: 2, 1: -1}).verify(examples)


def test_an_average_that_does_not_separate_is_not_the_widest_separator():
    examples = Examples([[1], [2]], [+1, +1], bias=False)
    assert not Separator(Vector([2]), {1: 1}).is_widest(examples)


@given(arbitrary())
def test_each_point_of_the_approach_is_nearer_the_origin(examples):
    distances = [point.p.norm_squared() for point in approach(examples)]
    assert all(later < earlier for earlier, later in pairwise(distances))
