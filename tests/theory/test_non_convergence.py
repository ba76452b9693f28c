"""On inseparable data no run ends, and its mistakes say why."""

from collections import Counter
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from perceptron import GlobalRule, LocalRule, Outcome, Witness, prove, steps, train
from tests.strategies import inseparable, setups


@st.composite
def runs(draw, **fixed):
    """Without a bias, only a unit that counts zero as a mistake is sure never to stop."""
    examples = draw(inseparable())
    if examples.has_bias:
        return examples, draw(setups(examples, **fixed))
    return examples, draw(setups(examples, (LocalRule, GlobalRule), at_zero=0, **fixed))


@given(runs(max_epochs=30))
def test_no_epoch_is_clean(case):
    examples, setup = case
    run = list(steps(examples, **setup))
    epochs_with_mistakes = {step.tally.epochs for step in run if step.wrong}
    assert epochs_with_mistakes == {step.tally.epochs for step in run}
    assert run[-1].tally.outcome is not Outcome.CONVERGED


@given(runs(shuffle=None, max_epochs=100_000))
def test_in_a_fixed_order_the_run_cycles(case):
    examples, setup = case
    run = train(examples, **setup)
    assert run.outcome is Outcome.CYCLED
    again = train(examples, **setup | {"start": run.unit.w, "max_epochs": run.period})
    assert (again.unit, again.epochs) == (run.unit, run.period)


@given(runs(shuffle=None, max_epochs=100_000))
def test_the_mistakes_of_one_period_are_a_witness(case):
    examples, setup = case
    run = train(examples, **setup)
    period = steps(examples, **setup | {"start": run.unit.w, "max_epochs": run.period})
    mistakes = Counter(row for step in period for row in step.wrong)
    shares = {row: Fraction(times, mistakes.total()) for row, times in mistakes.items()}
    assert Witness(shares).verify(examples)


@given(inseparable(), st.data())
def test_prove_finds_a_witness_and_promises_nothing(examples, data):
    proof = prove(examples, **data.draw(setups(examples)), max_epochs=20)
    assert isinstance(proof.certificate, Witness)
    assert (proof.holds, proof.bound, proof.checks, proof.checked) == (True, None, {}, 0)
