"""On separable data every run ends, and each step of the proof holds along the way."""

from fractions import Fraction
from math import floor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron import Examples, GlobalRule, LocalRule, Outcome, decide, prove, steps, train
from perceptron.proof import givens
from perceptron.separability import separator_along
from perceptron.theorem import (
    State,
    alignment_grows,
    cauchy_schwarz,
    distance_shrinks,
    length_grows_slowly,
    mistake_bound,
    mistakes_are_bounded,
)
from perceptron.training import first_unit
from tests.strategies import orders, rates, separable, setups


@st.composite
def runs(draw):
    """Separable data, the planted or the widest separator, and any way to train."""
    examples, planted = draw(separable())
    separator = draw(
        st.sampled_from([separator_along(planted, examples), decide(examples)])
    )
    setup = draw(setups(examples))
    start = first_unit(examples, setup["start"], setup["at_zero"])
    known = givens(examples, separator, setup["rule"], start)
    # Every epoch but the last makes a mistake, so this many are enough.
    return examples, known, setup | {"max_epochs": floor(mistake_bound(known)) + 1}


def moments(examples, known, setup):
    """The givens and the state, at the start and after each update."""
    now = State(known.w0, 0, 0)
    yield known, now
    for step in steps(examples, **setup):
        if step.wrong:
            now = now.after(len(step.wrong), step.after.w)
            yield known, now


@given(runs())
def test_perceptron_convergence_theorem(case):
    examples, known, setup = case
    run = train(examples, **setup)
    assert run.outcome is Outcome.CONVERGED
    assert run.updates <= run.mistakes <= mistake_bound(known)
    assert all(run.unit.f(each.x) == each.y for each in examples)


@given(runs())
def test_alignment_grows(case):
    for known, now in moments(*case):
        assert alignment_grows(known, now).holds


@given(runs())
def test_length_grows_slowly(case):
    for known, now in moments(*case):
        assert length_grows_slowly(known, now).holds


@given(runs())
def test_cauchy_schwarz(case):
    for known, now in moments(*case):
        assert cauchy_schwarz(known, now).holds


@given(runs())
def test_mistakes_are_bounded(case):
    for known, now in moments(*case):
        assert mistakes_are_bounded(known, now).holds


@given(runs())
def test_distance_shrinks(case):
    for known, now in moments(*case):
        assert distance_shrinks(known, now).holds


@given(separable(), st.booleans(), st.data())
def test_prove_checks_every_update(planted, use_planted, data):
    examples, separator = planted
    setup = data.draw(setups(examples, separator=separator if use_planted else None))
    bound = prove(examples, **setup, max_epochs=1).bound
    proof = prove(examples, **setup, max_epochs=bound + 1)
    assert proof.holds
    assert proof.run.outcome is Outcome.CONVERGED
    assert proof.checked == proof.run.updates


@given(separable(), rates)
def test_from_zero_the_bound_is_r_squared_over_gamma_squared(planted, rate):
    examples = planted.examples
    ratio = examples.radius_squared() / decide(examples).margin_squared
    assert prove(examples, LocalRule(rate), max_epochs=1).bound == floor(ratio)
    n = len(examples)
    assert prove(examples, GlobalRule(rate), max_epochs=1).bound == floor(n * ratio)


@given(st.lists(st.sampled_from([-1, +1]), min_size=1, max_size=8), rates, orders)
def test_the_bound_is_met_on_orthonormal_examples(labels, rate, order):
    n = len(labels)
    axes = Examples([[i == j for j in range(n)] for i in range(n)], labels, bias=False)
    proof = prove(axes, LocalRule(rate), at_zero=0, shuffle=order)
    assert proof.run.updates == proof.bound == n
    assert all(check.left == check.right for check in proof.checks.values())


@pytest.mark.parametrize("copies", [20, 50])
def test_r_squared_over_gamma_squared_does_not_bound_the_global_rule(copies):
    examples = Examples([[1]] * copies + [[0]], [+1] * copies + [-1])
    proof = prove(examples, GlobalRule(), at_zero=0)
    naive = examples.radius_squared() / proof.certificate.margin_squared
    assert naive < proof.run.updates <= proof.run.mistakes <= proof.bound


@given(st.integers(2, 200))
def test_r_squared_over_gamma_squared_does_not_bound_a_far_start(distance):
    examples = Examples([[1]], [+1], bias=False)
    proof = prove(examples, start=[-distance])
    assert examples.radius_squared() / proof.certificate.margin_squared == Fraction(1)
    assert 1 < proof.run.updates == distance + 1 <= proof.bound
