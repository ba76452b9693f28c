"""Work too large is refused before it is done."""

import random
from pathlib import Path

import pytest

from perceptron import Examples, InputError, decide


def spread(rows, features, exponent):
    source = random.Random(0)
    points = [
        [
            f"{source.randint(1, 9)}e{source.randint(-exponent, exponent)}"
            for _ in range(features)
        ]
        for _ in range(rows)
    ]
    return Examples(points, [source.randint(0, 1) for _ in points])


def test_numbers_of_wildly_different_sizes_are_decided_only_while_they_are_few():
    few = spread(12, 3, 500)
    assert decide(few).verify(few)
    with pytest.raises(InputError, match=r"^too many digits to decide exactly: .* Round"):
        decide(spread(30, 20, 500))


@pytest.mark.parametrize("command", ["separable", "prove"])
@pytest.mark.parametrize(
    ("option", "builder"),
    [("--degree 2", "lift"), ("--multiclass", "kesler_examples")],
)
def test_examples_too_wide_to_decide_are_never_built(
    cli, monkeypatch, command, option, builder
):
    Path("a.csv").write_text("".join(f"{i}.5," * 60 + f"{i % 2}\n" for i in range(104)))
    monkeypatch.setattr(f"perceptron.extensions.{builder}", pytest.fail)
    assert "too many features to decide exactly" in cli(f"{command} a.csv {option}").err


def test_the_decision_counts_only_features_that_differ(cli):
    assert cli("separable xor --degree 5 --json").json["separable"]
    ring = [(a, b, int(a * a + b * b < 15)) for a in range(-5, 6) for b in range(-5, 6)]
    Path("a.csv").write_text("a,b,y\n" + "".join(f"{a},{b},{y}\n" for a, b, y in ring))
    assert cli("separable a.csv --degree 5 --json").json["separable"]
    with pytest.raises(InputError, match="features to decide exactly: 101,"):
        decide(spread(101, 101, 0))


def test_long_floats_are_decided_exactly_whatever_their_rounded_copy_says():
    source = random.Random(0)
    points = [[source.random() for _ in range(41)] for _ in range(42)]
    twin = [points[0][0] + 1e-12, *points[0][1:]]
    examples = Examples([twin, *points], [i % 2 for i in range(43)])
    assert decide(examples).is_widest(examples)
