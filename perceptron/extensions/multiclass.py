"""Many classes: one weight vector each, and the highest score wins."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from perceptron.datasets.table import Table
from perceptron.display import count
from perceptron.errors import InputError
from perceptron.exact import Number
from perceptron.examples import Point, input_vector, read_points
from perceptron.limits import MAX_CLASSES, at_most
from perceptron.records import Run, Step, finish
from perceptron.referee import MAX_EPOCHS, Referee, one_at_a_time
from perceptron.rules import HasRate
from perceptron.unit import input_for
from perceptron.vector import Vector


class MulticlassExample(NamedTuple):
    """An input, and its class as a position from 0."""

    x: Vector
    y: int


@dataclass(frozen=True, init=False, repr=False)
class MulticlassExamples:
    """A training set whose labels are 0, 1, 2, …: positions in `classes`."""

    rows: tuple[MulticlassExample, ...]
    has_bias: bool
    features: tuple[str, ...]
    classes: tuple[str, ...]

    def __init__(
        self,
        points: Iterable[Point],
        labels: Iterable[int],
        classes: Sequence[str],
        *,
        bias: bool = True,
        features: Sequence[str] | None = None,
    ) -> None:
        labels = list(labels)
        at_most(MAX_CLASSES, len(classes), "classes")
        if len(classes) < 2:
            raise InputError(f"there must be at least 2 classes, not {len(classes)}")
        vectors, names = read_points(points, len(labels), features)
        for label in labels:
            if label not in range(len(classes)):
                raise InputError(f"the label {label!r} is not from 0 to {len(classes) - 1}")
        rows = [
            MulticlassExample(input_vector(x, bias), int(y))
            for x, y in zip(vectors, labels)
        ]
        object.__setattr__(self, "rows", tuple(rows))
        object.__setattr__(self, "has_bias", bias)
        object.__setattr__(self, "features", names)
        object.__setattr__(self, "classes", tuple(map(str, classes)))

    @staticmethod
    def of(table: Table, *, bias: bool = True) -> "MulticlassExamples":
        """The training set of a table that was read with `multiclass=True`."""
        return MulticlassExamples(
            table.points,
            table.labels,
            table.classes.names,
            bias=bias,
            features=table.features,
        )

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, i: int) -> MulticlassExample:
        return self.rows[i]

    def __iter__(self) -> Iterator[MulticlassExample]:
        return iter(self.rows)

    def __repr__(self) -> str:
        rows, names = count(len(self), "row"), ", ".join(self.features)
        return f"<MulticlassExamples: {rows} of {names}; {', '.join(self.classes)}>"


@dataclass(frozen=True)
class MulticlassUnit:
    """One weight vector for each class, bias first."""

    by_class: tuple[Vector, ...]
    has_bias: bool

    def f(self, x: Vector) -> int:
        """The class with the highest score. A tie goes to the first class."""
        winner, highest, its_denominator = 0, 0, 1
        # f(x) = argmax w_c·x, compared by cross-multiplying to stay in integers
        for c, w_c in enumerate(self.by_class):
            score = w_c.scaled_dot(x)
            if c == 0 or score * its_denominator > highest * w_c.denominator:
                winner, highest, its_denominator = c, score, w_c.denominator
        return winner

    def predict(self, point: Point) -> int:
        """The class, as a position, for the plain features x₁, …, xₘ."""
        return self.f(input_for(point, len(self.by_class[0]), self.has_bias))

    @property
    def w(self) -> Vector:
        """All the classes' weights, end to end."""
        return Vector(chain(*self.by_class))

    def with_weights(self, w: Vector) -> "MulticlassUnit":
        """A unit like this one, from weights laid end to end."""
        size, stacked = len(self.by_class[0]), list(w)
        parts = [Vector(stacked[at : at + size]) for at in range(0, len(w), size)]
        return MulticlassUnit(tuple(parts), self.has_bias)


class MulticlassRule(HasRate):
    """The local rule for many classes."""

    def update(self, unit: MulticlassUnit, example: MulticlassExample) -> MulticlassUnit:
        """Move the right class towards a mistaken example, and the winner away."""
        x, y = example
        y_prime = unit.f(x)
        if y_prime == y:
            return unit
        w = list(unit.by_class)
        # w_y ← w_y + η·x and w_y′ ← w_y′ − η·x
        w[y] += self.rate * x
        w[y_prime] -= self.rate * x
        return MulticlassUnit(tuple(w), unit.has_bias)


def multiclass_steps(
    examples: MulticlassExamples,
    *,
    rate: Number = 1,
    max_epochs: int = MAX_EPOCHS,
    shuffle: int | None = None,
) -> Iterator[Step[MulticlassUnit]]:
    """A run of the multi-class rule, from zero, one step at a time."""
    rule, zero = MulticlassRule(rate), Vector.zero(len(examples[0].x))
    unit = MulticlassUnit((zero,) * len(examples.classes), examples.has_bias)
    referee = Referee(one_at_a_time(len(examples)), unit, max_epochs, shuffle)

    for epoch in referee.epochs():
        for rows in epoch:
            before, unit = unit, rule.update(unit, examples[rows[0]])
            wrong = () if unit is before else rows
            yield Step(rows, wrong, before, unit, referee.record(rows, wrong, unit))


def train_multiclass(
    examples: MulticlassExamples,
    *,
    rate: Number = 1,
    max_epochs: int = MAX_EPOCHS,
    shuffle: int | None = None,
) -> Run[MulticlassUnit]:
    """`train`, for any number of classes.

    >>> examples = MulticlassExamples([[0], [1], [2]], [0, 1, 2], ["low", "mid", "high"])
    >>> train_multiclass(examples).unit.predict([5])
    2
    """
    run = multiclass_steps(examples, rate=rate, max_epochs=max_epochs, shuffle=shuffle)
    return finish(examples, run)
