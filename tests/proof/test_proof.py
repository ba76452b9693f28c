"""The checks can fail: wrong rules, wrong certificates and uncovered options."""

from dataclasses import replace
from fractions import Fraction

import pytest

from perceptron import (
    ErrorCorrectionRule,
    Examples,
    GlobalRule,
    InputError,
    LinearThresholdUnit,
    LocalRule,
    Outcome,
    Separator,
    Step,
    Vector,
    Witness,
    decide,
    prove,
    steps,
    train,
)
from perceptron.datasets import gate
from perceptron.proof import check_run, check_state, givens, prove_run, states
from perceptron.records import Tally
from perceptron.theorem import Givens, Inequality, State

AND, XOR = gate("and"), gate("xor")
LAST = Tally(1, 1, 1, Outcome.OUT_OF_EPOCHS)


@pytest.mark.parametrize(
    ("change", "premise"),
    [
        ({"eta": Fraction(2)}, "adds_eta_z"),
        ({"gamma_squared": Fraction(1)}, "margin_is_met"),
        ({"radius_squared": Fraction(2)}, "radius_is_met"),
    ],
)
def test_wrong_givens_break_a_premise(change, premise):
    proof = prove(AND)
    checked = check_run(AND, proof.certificate, replace(proof.given, **change), steps(AND))
    assert (checked.holds, checked.breach.update, checked.breach.premise) == (
        False,
        1,
        premise,
    )


def test_the_third_fact_is_checked_apart_from_the_units_output():
    class Contrary(LinearThresholdUnit):
        def f(self, x):
            return -super().f(x)

    one = Examples([[1]], [+1], bias=False)
    step = Step((0,), (0,), Contrary([2], bias=False), Contrary([3], bias=False), LAST)
    proof = prove(one, start=[2])
    breach = check_run(one, proof.certificate, proof.given, [step]).breach
    assert (breach.premise, breach.found) == ("was_a_mistake", "on row 0 that reads 2 > 0")


def test_a_batch_is_too_large_for_the_local_rules_bound():
    proof = prove(AND)
    checked = check_run(AND, proof.certificate, proof.given, steps(AND, GlobalRule()))
    assert str(checked.breach).endswith("at most N mistakes: it has 3, and N = 1")


def test_a_false_step_is_a_failure_of_the_theorem_and_no_breach(monkeypatch):
    def too_few(given, now):
        return Inequality(now.k, 3)

    monkeypatch.setattr("perceptron.proof.checker.PROOF_STEPS", [too_few])
    proof = prove(AND)
    assert (bool(proof), proof.breach, proof.checked) == (False, None, 4)
    assert proof.checks == {"too_few": Inequality(4, 3)}
    assert repr(proof).startswith("<Proof FAILS: bound 51,")


def test_a_clean_run_beside_a_witness_would_be_a_failure():
    for examples, at_zero in [(XOR, -1), (gate("xor", bias=False), 0)]:
        *run, last = steps(examples, at_zero=at_zero)
        run.append(last._replace(tally=last.tally._replace(outcome=Outcome.CONVERGED)))
        assert not check_run(examples, decide(examples), None, run).holds


def test_the_states_of_a_run_are_its_start_and_its_updates():
    found = list(states(steps(AND, GlobalRule(), start=[1, 0, 0], max_updates=2)))
    assert found == [
        State(Vector([1, 0, 0]), 0, 0),
        State(Vector([-2, -1, -1]), 3, 9),
        State(Vector([-1, 0, 0]), 4, 10),
    ]


def test_both_sides_of_each_step_are_as_worked_by_hand():
    given = Givens(Vector([3, 4]), 25, Fraction(50), Fraction(3), Vector([1, -2]), n=5)
    now = State(Vector([0, 0]), 0, 0).after(2, Vector([9, 9])).after(5, Vector([6, 7]))
    # c = 5·3·50/25 = 30, so c·p = (90, 120); Nη²R² = 2250; Σm = 7; Σm² = 29
    assert check_state(given, now) == {
        "alignment_grows": Inequality(-5 + 3 * 7 * 25, 46),
        "length_grows_slowly": Inequality(85, 5 + 29 * 9 * 50),
        "cauchy_schwarz": Inequality(46**2, 85 * 25),
        "mistakes_are_bounded": Inequality(7, Fraction(89**2 + 122**2, 2250)),
        "distance_shrinks": Inequality(84**2 + 113**2, 89**2 + 122**2 - 7 * 2250),
    }


def test_an_inequality_has_no_tolerance():
    assert repr(Inequality(Fraction(1), Fraction(1))) == "1 ≤ 1"
    assert repr(Inequality(1 + Fraction(1, 10**99), Fraction(1))) == "≈1 > 1"


@pytest.mark.parametrize(
    ("rule", "eta", "n"),
    [(LocalRule(3), 3, 1), (ErrorCorrectionRule(3), 6, 1), (GlobalRule(3), 3, 4)],
)
def test_the_givens_follow_the_rule(rule, eta, n):
    assert repr(prove(AND, rule, start=[1, 2, 3]).given) == (
        f"<Givens R² = 3, γ² = 1/17 ≈ 0.0588235, η = {eta}, w(0) = (1, 2, 3), N = {n}>"
    )


def test_prove_makes_the_run_that_train_makes():
    setup = {"start": [1, -1, 2], "at_zero": +1, "shuffle": 3, "max_epochs": 2}
    assert prove(AND, LocalRule(0.5), **setup).run == train(AND, LocalRule(0.5), **setup)


def test_a_supplied_separator_gives_its_own_bound():
    proof = prove(AND, separator=[-5, 3, 3])
    assert repr(proof.certificate) == (
        "<Separator p = (-5/43, 3/43, 3/43), γ² = 1/43 ≈ 0.0232558>"
    )
    assert (proof.bound, proof.holds) == (129, True)


def test_a_run_with_no_update_is_checked_at_its_start():
    proof = prove(AND, start=[-3, 2, 2])
    assert (proof.checked, proof.checks["mistakes_are_bounded"].left) == (0, 0)
    assert proof.checks["length_grows_slowly"] == Inequality(17, 17)


def test_running_out_of_epochs_is_no_failure():
    proof = prove(AND, max_epochs=2)
    assert (proof.run.outcome, proof.holds) == (Outcome.OUT_OF_EPOCHS, True)
    assert repr(prove(XOR)).startswith("<Proof holds: not separable, <Run cycled")


def test_a_false_certificate_fails():
    assert not check_run(XOR, Witness({0: 1}), None, steps(XOR)).holds
    wide = Separator(2 * decide(AND).p)
    given = givens(AND, wide, LocalRule(), LinearThresholdUnit([0, 0, 0]))
    assert not check_run(AND, wide, given, steps(AND)).holds


def test_a_cycle_on_separable_data_would_be_a_failure():
    proof = prove(AND)
    *run, last = steps(AND)
    run.append(last._replace(tally=last.tally._replace(outcome=Outcome.CYCLED)))
    assert not check_run(AND, proof.certificate, proof.given, run).holds


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: prove(XOR, ErrorCorrectionRule(), at_zero=0), "^the proof needs one step"),
        (
            lambda: prove(AND, separator=[-1, 1, 1]),
            r"^\(-1, 1, 1\) is no .* row 1 has y·v = 0",
        ),
        (
            lambda: givens(
                AND,
                decide(AND),
                ErrorCorrectionRule(),
                LinearThresholdUnit([0] * 3, at_zero=0),
            ),
            "but the error form with zero as a mistake moves by η on the boundary and by "
            "2η off it: use the local rule, or another output at zero$",
        ),
        (lambda: prove(AND, separator=[1, 1]), "^the separator has 2 weights but needs 3"),
        (lambda: prove(Examples([[1]], [1]), separator=[0, 0]), "is no separator"),
        (lambda: check_run(XOR, decide(XOR), None, []), "^the steps stop before the end"),
        (
            lambda: check_run(AND, decide(AND), prove(AND).given, []),
            "^the steps stop before",
        ),
        (
            lambda: givens(AND, decide(AND), max, train(AND).unit),
            "^give the rule that yours",
        ),
    ],
)
def test_what_the_proof_cannot_cover_is_refused(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


@pytest.mark.parametrize("has_givens", [True, False])
def test_a_run_that_claims_to_converge_must_class_every_example_right(has_givens):
    proof, first = prove(AND), next(steps(AND))  # which is right, and changes nothing
    early = first._replace(tally=first.tally._replace(outcome=Outcome.CONVERGED))
    given = proof.given if has_givens else None
    assert not check_run(AND, proof.certificate, given, [early]).holds


def test_a_stated_rate_is_held_to_and_not_read_off_the_run():
    start, doubled = LinearThresholdUnit([0, 0, 0]), steps(AND, LocalRule(2))
    breach = prove_run(AND, decide(AND), LocalRule(1), start, doubled).breach
    assert (breach.update, breach.premise) == (1, "adds_eta_z")


@pytest.mark.parametrize(("miss", "is_floats"), [("1e-15", True), ("1e-3", False)])
def test_floats_are_blamed_only_for_the_last_digits_of_a_later_update(miss, is_floats):
    def update(unit, example):
        after = LocalRule().update(unit, example)
        is_later = after is not unit and any(unit.w)
        return after.with_weights(after.w + Vector([0, miss, 0])) if is_later else after

    breach = prove(AND, update, max_epochs=3).breach
    assert (breach.update, "floats round" in breach.found) == (2, is_floats)
