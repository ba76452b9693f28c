from collections import Counter

import pytest

from perceptron import InputError, Vector
from perceptron.datasets import generators
from perceptron.datasets.generators import random_line


@pytest.mark.parametrize("grid", [1, generators.GRID])
def test_the_line_separates_strictly_even_where_points_fall_on_it(grid, monkeypatch):
    monkeypatch.setattr(generators, "GRID", grid)
    for seed in range(40):
        examples, target = random_line(20, seed=seed)
        assert len(examples) == 20
        assert all(target.dot(each.z) > 0 for each in examples)
        corners = [target.dot(Vector([1, a, b])) for a in (-1, 1) for b in (-1, 1)]
        assert min(corners) <= 0 <= max(corners)


def test_points_cover_the_square_evenly():
    examples, _ = random_line(4000)
    cells = Counter((each.x[1] * 2 // 1, each.x[2] * 2 // 1) for each in examples)
    inside = [cells[a, b] for a in range(-2, 2) for b in range(-2, 2)]
    assert 200 < min(inside) <= max(inside) < 300  # 250 ± 15 each
    assert all(abs(x_i) <= 1 for each in examples for x_i in each.x)


def test_more_rows_continue_the_sample_and_another_seed_does_not():
    few, target = random_line(5, seed=7)
    more, same_target = random_line(9, seed=7)
    assert (list(few), target) == (list(more)[:5], same_target)
    assert random_line(5, seed=8)[1] != target


@pytest.mark.parametrize(("rows", "cause"), [(0, "no examples"), (10**9, "too many rows")])
def test_impossible_sizes_are_refused(rows, cause):
    with pytest.raises(InputError, match=cause):
        random_line(rows)
