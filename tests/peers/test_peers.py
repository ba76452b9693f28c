"""Agreement with code and data that nobody here wrote. Run by `tox -e peers`."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.datasets import load_breast_cancer, load_digits, load_iris
from sklearn.linear_model import Perceptron

from perceptron import Examples, LocalRule, Outcome, Separator, Vector, decide, prove, train
from perceptron.datasets import load
from perceptron.extensions import MulticlassExamples, train_multiclass


@st.composite
def integer_data(draw):
    """Both classes appear, since scikit-learn refuses one."""
    m = draw(st.integers(1, 4))
    point = st.lists(st.integers(-9, 9), min_size=m, max_size=m)
    points = draw(st.lists(point, min_size=2, max_size=12))
    others = [draw(st.sampled_from([-1, +1])) for _ in points[2:]]
    return np.array(points), np.array(draw(st.permutations([-1, +1, *others])))


@given(integer_data(), st.booleans(), st.sampled_from([1, 2, 0.5]), st.integers(1, 30))
def test_the_same_weights_as_scikit_learn(data, bias, rate, epochs):
    run = train(Examples(*data, bias=bias), LocalRule(rate), at_zero=0, max_epochs=epochs)
    options = {"fit_intercept": bias, "eta0": rate, "shuffle": False, "tol": None}
    theirs = Perceptron(max_iter=run.epochs, **options).fit(*data)
    assert run.unit.weights == Vector(theirs.coef_[0])
    assert run.unit.bias == theirs.intercept_[0]


@given(integer_data(), st.booleans())
def test_the_same_verdict_as_linprog(data, bias):
    examples = Examples(*data, bias=bias)
    z = np.array([list(each.z) for each in examples], dtype=float)
    # Is there a w with z·w ≥ 1 for every z? Status 0 is yes, and 2 is no.
    found = linprog(np.zeros(z.shape[1]), -z, -np.ones(len(z)), bounds=(None, None))
    assert found.status == (0 if isinstance(decide(examples), Separator) else 2)


@pytest.mark.parametrize(
    ("points", "dtype"),
    [
        ([[2**62, 3], [-(2**62), 2**61], [5, 2**62]], np.int64),
        ([[200, 3], [100, 255], [5, 250]], np.uint8),
        ([[0.1, 0.2], [0.2, 0.3], [0.3, 0.4]], np.float32),
        ([[0.1, 0.2], [0.2, 0.3], [0.3, 0.4]], np.float64),
        ([[True, False], [False, False], [True, True]], np.bool_),
    ],
)
def test_numpy_rows_mean_the_numbers_typed(points, dtype):
    typed = Examples(points, [1, 0, 1])
    arrays = Examples(np.array(points, dtype), np.array([1, 0, 1], dtype))
    assert arrays == typed
    options = {"start": np.zeros(3), "max_epochs": np.int64(9), "shuffle": np.int64(1)}
    run = train(arrays, LocalRule(np.float32(0.1)), **options)
    assert run == train(typed, LocalRule(0.1), max_epochs=9, shuffle=1)


def test_a_numpy_scalar_scales_a_vector():
    assert np.float64(0.1) * Vector([1, 2]) == Vector([0.1, 0.2])


def test_our_iris_is_scikit_learns():
    ours, theirs = load("iris-full", multiclass=True), load_iris()
    assert ours.points == tuple(map(Vector, theirs.data))
    assert ours.labels == tuple(theirs.target)


def test_breast_cancer_is_separable_though_no_run_will_show_it():
    examples = Examples(*load_breast_cancer(return_X_y=True))
    proof = prove(examples, max_epochs=3)
    assert proof.certificate.is_widest(examples)
    assert (
        f"{float(proof.given.gamma_squared):.4e} {proof.bound:.3e}"
        == "1.7115e-09 1.446e+16"
    )
    assert (proof.holds, proof.run.outcome) == (True, Outcome.OUT_OF_EPOCHS)


def test_all_ten_digits_are_learned():
    run = train_multiclass(MulticlassExamples(*load_digits(return_X_y=True), "0123456789"))
    assert (run.outcome, run.epochs, run.misclassified) == (Outcome.CONVERGED, 179, 0)
