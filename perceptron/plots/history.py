"""As much of a run as a picture can show, in memory that does not grow with the run."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from perceptron.records import Classifier, Step, Unit

Item = TypeVar("Item")
SAMPLES = 300


class Sample(Generic[Item]):
    """Evenly spaced items of a sequence of unknown length, with its first and last."""

    def __init__(self, capacity: int) -> None:
        self.stride = 1
        self._capacity, self._seen = capacity, 0
        self._kept: list[Item] = []
        self._latest: list[Item] = []

    def add(self, item: Item) -> None:
        """Offer the next item."""
        self._latest = [item] if self._seen % self.stride else []
        if not self._latest:
            self._kept.append(item)
        self._seen += 1
        if len(self._kept) > self._capacity:
            self._latest = [] if len(self._kept) % 2 else [item]
            self._kept, self.stride = self._kept[::2], 2 * self.stride

    def __iter__(self) -> Iterator[Item]:
        return iter(self._kept + self._latest)


class History:
    """A sample of a run's updates, and another of its epochs."""

    def __init__(self, capacity: int = SAMPLES) -> None:
        self.updates: Sample[tuple[int, int, Classifier]] = Sample(capacity)
        """After an update: Σmₜ, Σmₜ² and the unit."""
        self.epochs: Sample[tuple[int, int, Classifier]] = Sample(capacity)
        """After an epoch: its number, its updates and the unit."""

    @staticmethod
    def of(run: Iterable[Step[Unit]]) -> "History":
        """The history of these steps."""
        history = History()
        for _ in history.record(run):
            pass
        return history

    def record(self, run: Iterable[Step[Unit]]) -> Iterator[Step[Unit]]:
        """Pass the steps on, taking note of them on the way."""
        epoch, updates, squares = 1, 0, 0
        for step in run:
            if step.tally.epochs > epoch:
                self.epochs.add((epoch, updates, step.before))
                epoch, updates = step.tally.epochs, 0
            if step.wrong:
                updates, squares = updates + 1, squares + len(step.wrong) ** 2
                self.updates.add((step.tally.mistakes, squares, step.after))
            if step.tally.outcome:
                self.epochs.add((epoch, updates, step.after))
            yield step
