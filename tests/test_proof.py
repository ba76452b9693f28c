"""The checks can fail: wrong rules, wrong certificates and uncovered options."""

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
    Vector,
    Witness,
    decide,
    prove,
    steps,
    train,
)
from perceptron.datasets import gate
from perceptron.proof import check_run, check_state, givens
from perceptron.theorem import Givens, Inequality, State

AND, XOR = gate("and"), gate("xor")


def rule_that_adds(update, *, only_on_mistakes=True):
    class Wrong(LocalRule):
        def update(self, unit, example):
            if only_on_mistakes and unit.f(example.x) == example.y:
                return unit
            return unit.with_weights(unit.w + update(example))

    return Wrong()


class Idle(LocalRule):
    def update(self, unit, example):
        return unit


@pytest.mark.parametrize(
    ("rule", "broken"),
    [
        (rule_that_adds(lambda each: -each.z), "alignment_grows"),
        (rule_that_adds(lambda each: each.x), "alignment_grows"),
        (rule_that_adds(lambda each: 0.5 * each.z), "alignment_grows"),
        (rule_that_adds(lambda each: 2 * each.z), "length_grows_slowly"),
        (
            rule_that_adds(lambda each: each.z, only_on_mistakes=False),
            "length_grows_slowly",
        ),
        (Idle(), "alignment_grows"),
    ],
    ids=["backwards", "no label", "half steps", "double steps", "always", "never"],
)
def test_a_wrong_rule_breaks_a_step(rule, broken):
    proof = prove(AND, rule, max_epochs=50)
    assert not proof.holds
    assert not proof.checks[broken].holds
    assert repr(proof).startswith("<Proof FAILS: bound 51,")


def test_a_rule_that_ignores_mistakes_has_not_converged():
    with pytest.raises(
        InputError, match=r"^the rule stopped with mistakes left uncorrected$"
    ):
        train(AND, Idle())
    assert not prove(XOR, Idle()).holds
    assert not prove(gate("xor", bias=False), Idle(), at_zero=0).holds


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
        f"<Givens R² = 3, γ² = 1/17 ≈ 0.0588235, η = {eta}, w₀ = (1, 2, 3), N = {n}>"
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
    ],
)
def test_what_the_proof_cannot_cover_is_refused(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()
