"""What the rules do, and how they are related."""

from hypothesis import given
from hypothesis import strategies as st

from perceptron import (
    ErrorCorrectionRule,
    Example,
    Examples,
    GlobalRule,
    LinearThresholdUnit,
    LocalRule,
    Vector,
    steps,
    train,
)
from tests.strategies import arbitrary, labels, outputs_at_zero, rates, setups, vectors

units = st.builds(LinearThresholdUnit, vectors(3), at_zero=outputs_at_zero)


def weights_along(examples, **setup):
    return [step.after.w for step in steps(examples, max_epochs=8, **setup)]


@given(arbitrary(), st.data())
def test_from_zero_the_rate_only_rescales_the_weights(examples, data):
    setup = data.draw(setups(examples, start=None))
    rule = setup["rule"]
    at_rate_one = weights_along(examples, **setup | {"rule": type(rule)(1)})
    assert weights_along(examples, **setup) == [rule.rate * w for w in at_rate_one]


@given(arbitrary(), st.data())
def test_the_error_form_is_the_local_rule_at_twice_the_rate(examples, data):
    setup = data.draw(setups(examples, [ErrorCorrectionRule]))
    local = setup | {"rule": LocalRule(2 * setup["rule"].rate)}
    assert weights_along(examples, **setup) == weights_along(examples, **local)


@given(units, vectors(2), labels, rates)
def test_on_one_example_the_local_and_global_rules_agree(unit, point, y, rate):
    example = Example(point, y)
    assert LocalRule(rate).update(unit, example) == GlobalRule(rate).update(unit, [example])


@given(arbitrary(), st.data())
def test_the_global_rule_ignores_the_order(examples, data):
    setup = data.draw(setups(examples, [GlobalRule], max_epochs=8))
    rows = data.draw(st.permutations(examples.rows))
    bias = examples.has_bias
    mixed = Examples([list(r.x)[bias:] for r in rows], [r.y for r in rows], bias=bias)
    assert train(mixed, **setup) == train(examples, **setup | {"shuffle": None})


@given(vectors(3), labels, vectors(2), rates)
def test_a_correct_example_changes_nothing(w, at_zero, point, rate):
    unit = LinearThresholdUnit(w, at_zero=at_zero)
    example = Example(point, unit.predict(point))
    assert LocalRule(rate).update(unit, example) is unit
    assert ErrorCorrectionRule(rate).update(unit, example) is unit
    assert GlobalRule(rate).update(unit, [example, example]) is unit


@given(arbitrary(), st.data())
def test_the_weights_are_the_start_plus_a_sum_of_signed_examples(examples, data):
    setup = data.draw(setups(examples, [LocalRule, GlobalRule]))
    start = setup["start"] or Vector.zero(examples.dimension)
    total = Vector.zero(examples.dimension)
    for step in steps(examples, **setup, max_epochs=8):
        for row in step.wrong:
            total += examples[row].z
        assert step.after.w - start == setup["rule"].rate * total


@given(units, vectors(2))
def test_the_output_is_the_sign_of_the_linear_combiner(unit, point):
    v = unit.bias + unit.weights[0] * point[0] + unit.weights[1] * point[1]
    assert unit.v(Vector([1, *point])) == v
    assert unit.predict(point) == (+1 if v > 0 else -1 if v < 0 else unit.at_zero)


@given(arbitrary(), st.data())
def test_the_local_rule_agrees_with_a_naive_loop(examples, data):
    setup = data.draw(setups(examples, [LocalRule], shuffle=None))
    run = train(examples, **setup, max_epochs=8)
    w, updates = list(setup["start"] or [0] * examples.dimension), 0
    for each in examples.rows * run.epochs:
        v = sum(w_i * x_i for w_i, x_i in zip(w, each.x))
        if each.y * v < 0 or (v == 0 and each.y != setup["at_zero"]):
            w = [w_i + setup["rule"].rate * each.y * x_i for w_i, x_i in zip(w, each.x)]
            updates += 1
    assert (list(run.unit.w), run.updates, run.mistakes) == (w, updates, updates)
