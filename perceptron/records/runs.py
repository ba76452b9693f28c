"""One step of a run, the counts up to it, and how the run ended."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar

from perceptron.display import count
from perceptron.inputs import InputError
from perceptron.records.units import Classifier, Trained
from perceptron.sets import AnyExamples

MAX_EPOCHS = 10_000
"""The most passes that a run makes, unless it is told otherwise."""

Rows = tuple[int, ...]
"""Positions in a training set, counted from 0."""


class Outcome(str, Enum):
    """The ways that a run ends."""

    CONVERGED = "converged"
    """A whole epoch passed with no mistake and no change."""
    CYCLED = "cycled"
    """In a fixed order the weights repeated exactly, so the run would never end."""
    OUT_OF_EPOCHS = "out_of_epochs"
    """The epochs ran out. That says nothing about whether the data are separable."""
    OUT_OF_UPDATES = "out_of_updates"
    """The last update allowed has been made."""
    OUT_OF_DIGITS = "out_of_digits"
    """Only from `prove`: your rule had left the theorem, then its weights grew too long."""

    def __str__(self) -> str:  # or Python 3.10 would format it as its value
        return f"Outcome.{self.name}"


class Tally(NamedTuple):
    """The counts so far. Only the last step of a run has an outcome."""

    epochs: int = 0
    """The epoch that the step belongs to, from 1."""
    updates: int = 0
    """The updates so far."""
    mistakes: int = 0
    """The mistakes so far."""
    outcome: Outcome | None = None
    """Why the run ends here, if it does."""
    period: int | None = None
    """The length of the cycle in epochs, if the run cycled."""


# A tuple is the quickest immutable record to make, but in Python 3.10 a named one
# cannot be generic by itself.
class _StepFields(NamedTuple):
    rows: Rows
    """The rows presented."""
    wrong: Rows
    """Those among them that were mistakes."""
    before: Any
    after: Any
    tally: Tally
    """The counts so far."""


class Step(_StepFields, Generic[Trained]):
    """One presentation: of one example, or under the global rule of them all."""

    __slots__ = ()
    before: Trained
    """The unit that judged the rows."""
    after: Trained
    """The unit after the update, if there was one."""

    @property
    def acted(self) -> bool:
        """Whether there was a mistake or a change. Your own rule may have just one."""
        return self.after is not self.before


Unit = TypeVar("Unit", bound=Classifier)

UNFINISHED = (
    "the steps stop before the end of their run, which can be walked only once. To end "
    "a run early, give it max_updates, max_epochs or epochs"
)


@dataclass(frozen=True, repr=False)
class Run(Generic[Unit]):
    """How a run ended."""

    unit: Unit
    """The unit that the run returns."""
    outcome: Outcome
    """Why it ended."""
    epochs: int
    """Passes over the data, the last clean one included."""
    updates: int
    """Applications of the rule to at least one mistake. For your own rule, changes of w."""
    mistakes: int
    """Examples that were mistakes when they were presented."""
    misclassified: int
    """Examples that `unit` gets wrong."""
    period: int | None
    """The length of the cycle in epochs, if the run cycled."""

    def __repr__(self) -> str:
        return (
            f"<Run {self.outcome.value}: {count(self.epochs, 'epoch')}, "
            f"{count(self.updates, 'update')}, {self.misclassified:,} misclassified>"
        )


def summary(examples: AnyExamples, unit: Unit, tally: Tally) -> Run[Unit]:
    """The run that returns this `unit`. A `tally` with no outcome is an `InputError`."""
    epochs, updates, mistakes, outcome, period = tally
    if outcome is None:
        raise InputError(UNFINISHED)
    wrong = len(unit.misclassified(examples))
    return Run(unit, outcome, epochs, updates, mistakes, wrong, period)


def walk(run: Iterable[Step[Trained]]) -> Iterator[Step[Trained]]:
    """The steps of a run. What `train` returns is refused, since it keeps none."""
    if not isinstance(run, Iterable):
        raise InputError(
            f"this needs the steps of a run, not {type(run).__name__}: give "
            "steps(examples) in place of train(examples)"
        )
    return iter(run)


def whole(run: Iterable[Step[Trained]]) -> Iterator[Step[Trained]]:
    """The steps of a run, which must reach its end."""
    for step in walk(run):
        yield step
        if step.tally.outcome:
            return
    raise InputError(UNFINISHED)


def finish(examples: AnyExamples, run: Iterable[Step[Trained]]) -> Run[Trained]:
    """Walk a `run`'s steps, keeping none. If they stop short, that is an `InputError`."""
    for last in deque(walk(run), maxlen=1):
        return summary(examples, last.after, last.tally)
    raise InputError(UNFINISHED)
