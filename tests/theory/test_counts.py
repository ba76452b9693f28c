"""Counts of separable labellings that were known long before this code."""

from itertools import product
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron import Examples, Outcome, Separator, decide, train
from perceptron.datasets import truth_table


def boolean_functions(inputs):
    return map(truth_table, product([0, 1], repeat=2**inputs))


def is_separable(examples):
    certificate = decide(examples)
    assert certificate.verify(examples)
    return isinstance(certificate, Separator)


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [(2, 14), (3, 104), pytest.param(4, 1882, marks=pytest.mark.slow)],
)
def test_threshold_functions_number_as_in_oeis_a000609(inputs, expected):
    assert sum(map(is_separable, boolean_functions(inputs))) == expected


def test_training_agrees_with_the_decision_on_every_function_of_three_inputs():
    for function in boolean_functions(3):
        expected = Outcome.CONVERGED if is_separable(function) else Outcome.CYCLED
        assert train(function).outcome is expected


@settings(max_examples=settings().max_examples // 5)
@given(st.sets(st.integers(-9, 9), min_size=1, max_size=7), st.integers(1, 3))
def test_covers_function_counting_theorem(ts, m):
    # Points (t, t², …) are in general position: a polynomial has only so many roots.
    points = [[t**power for power in range(1, m + 1)] for t in ts]
    labellings = product([-1, +1], repeat=len(points))
    found = sum(is_separable(Examples(points, labels)) for labels in labellings)
    assert found == 2 * sum(comb(len(points) - 1, k) for k in range(m + 1))
