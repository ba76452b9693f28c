"""`Vector` is a vector space with an inner product, over the rationals."""

from hypothesis import given
from hypothesis import strategies as st

from perceptron import Vector
from tests.strategies import rationals, vectors

any_vector = vectors(3, rationals)
zero = Vector.zero(3)


@given(any_vector, any_vector, any_vector)
def test_addition_is_a_commutative_group(a, b, c):
    assert a + b == b + a
    assert (a + b) + c == a + (b + c)
    assert a + zero == a
    assert a + -a == zero


@given(any_vector, any_vector, rationals, rationals)
def test_scaling_distributes(a, b, s, t):
    assert s * (a + b) == s * a + s * b
    assert (s + t) * a == s * a + t * a
    assert s * (t * a) == (s * t) * a == a * (s * t)
    assert 1 * a == a


@given(any_vector, any_vector, any_vector, rationals)
def test_the_dot_product_is_symmetric_linear_and_positive(a, b, c, s):
    assert a.dot(b) == b.dot(a)
    assert (s * a + b).dot(c) == s * a.dot(c) + b.dot(c)
    assert a.norm_squared() > 0 or a == zero


@given(st.lists(st.tuples(rationals, rationals), max_size=5), rationals)
def test_it_agrees_with_plain_fractions(pairs, s):
    a, b = Vector(a_i for a_i, _ in pairs), Vector(b_i for _, b_i in pairs)
    assert [a[i] for i in range(len(a))] == [a_i for a_i, _ in pairs]
    assert list(a + b) == [a_i + b_i for a_i, b_i in pairs]
    assert list(a - b) == [a_i - b_i for a_i, b_i in pairs]
    assert list(s * a) == [s * a_i for a_i, _ in pairs]
    assert a.dot(b) == sum(a_i * b_i for a_i, b_i in pairs)


@given(any_vector, any_vector)
def test_equal_vectors_hash_alike_and_a_repr_reads_back(a, b):
    assert hash(a + b - b) == hash(a)
    assert eval(repr(a)) == a
