"""The orders in which examples can be presented. Each yields the rows of every epoch.

An order is given all the rows, and a way to ask whether a row is a mistake just now.
"""

from collections.abc import Callable, Iterator, Sequence

from perceptron.inputs import seeded

__all__ = ["first_mistake", "random_mistake"]

IsMistake = Callable[[int], bool]
Order = Callable[[Sequence[int], IsMistake], Iterator[Sequence[int]]]


def in_turn(chosen: Sequence[int]) -> Order:
    """The same `chosen` rows in each epoch."""

    def order(rows: Sequence[int], is_mistake: IsMistake) -> Iterator[Sequence[int]]:
        while True:
            yield chosen

    return order


def shuffled(seed: int) -> Order:
    """All the rows, in a new order each epoch."""

    def order(rows: Sequence[int], is_mistake: IsMistake) -> Iterator[Sequence[int]]:
        random, rows = seeded(seed), list(rows)
        while True:
            random.shuffle(rows)
            yield rows

    return order


def first_mistake(rows: Sequence[int], is_mistake: IsMistake) -> Iterator[Sequence[int]]:
    """Always take the first mistake. Pass this function itself as `order`.

    An epoch is one look over the `rows`: their first mistake, or else all of them.
    """
    while True:
        first = next(filter(is_mistake, rows), None)
        yield rows if first is None else [first]


def random_mistake(seed: int) -> Order:
    """Always take one of the mistakes at random. The same `seed` gives the same run.

    Raises:
        InputError: If the seed is not a whole number from 0.
    """
    seeded(seed)

    def order(rows: Sequence[int], is_mistake: IsMistake) -> Iterator[Sequence[int]]:
        random = seeded(seed)
        while True:
            mistakes = list(filter(is_mistake, rows))
            yield [random.choice(mistakes)] if mistakes else rows

    return order
