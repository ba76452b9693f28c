"""Reading a scene's boxes as the arguments of a run."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from docs.tools.playground.scene import MAX_WORDS, Scene
from perceptron import InputError, orders
from perceptron.display import count, quoted
from perceptron.extensions import MarginRule
from perceptron.inputs.limits import at_most
from perceptron.inputs.numbers import exact
from perceptron.records import MAX_EPOCHS
from perceptron.rules import Rule
from perceptron.training import first_unit
from perceptron.training.names import AT_ZERO, RULES
from perceptron.training.schedule import read_rows, require_every_row

MAX_STEPS = 100_000
"""Every step is kept for rewinding, so a long run is cut short."""


class BadEntry(Exception):
    """A box whose text cannot be used."""

    def __init__(self, box: str, message: str) -> None:
        super().__init__(message)
        self.box = box


class Settings:
    """What a scene's boxes ask for. A box that the page hides is not read.

    Raises:
        BadEntry: For the first box that cannot be used.
    """

    def __init__(self, scene: Scene) -> None:
        self.examples = scene.examples()
        self.rule = _rule(scene)
        order = "turn" if scene.rule == "global" else scene.order
        self.step_judges_all = scene.rule == "global" or order in ("first", "random")
        steps_each = 1 if self.step_judges_all else len(scene.points)
        self.max_epochs = min(MAX_EPOCHS, MAX_STEPS // steps_each)
        self._order, self.order_code = _order(scene, order)
        with _box(scene, "start", "1, -2, 0.5" if scene.bias else "-2, 0.5"):
            start = [exact(each) for each in items(scene.start)] or None
            self.start = first_unit(self.examples, start, AT_ZERO[scene.at_zero])

    def keywords(self) -> dict[str, Any]:
        """The keywords of `steps`."""
        unit = self.start
        rest = {"start": unit.w, "at_zero": unit.at_zero, "max_epochs": self.max_epochs}
        return self._order | rest


def items(text: str) -> list[str]:
    """The parts of a list, in brackets or not, between commas or else spaces."""
    text = text.strip()
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1]
    return [each.strip() for each in text.split("," if "," in text else None)]


def sentence(message: str) -> str:
    """One of the package's messages, as a page writes it."""
    return message[:1].upper() + message[1:] + "." * (message[-1:] not in ".?")


def _rule(scene: Scene) -> Rule:
    with _box(scene, "rate", "0.5 or 1/3"):
        rule = RULES.get(scene.rule, RULES["local"]).make(scene.rate)
    if scene.rule != "margin":
        return rule
    with _box(scene, "theta", "0.5 or 1/3"):
        return MarginRule(scene.theta, rule.rate)


def _order(scene: Scene, order: str) -> tuple[dict[str, Any], str]:
    """The keyword that asks for an order, as a value and as code."""
    if order == "turn":
        return {}, ""
    if order == "first":
        return {"order": orders.first_mistake}, "order=orders.first_mistake"
    if order == "listed":
        n = len(scene.points)
        backwards = ", ".join(map(str, reversed(range(n))))
        with _box(
            scene, "rows", backwards if n <= 6 else f"{n - 1}, {n - 2} and so on to 0"
        ):
            rows = read_rows(list(map(_whole, items(scene.rows))) or range(n), n)
            require_every_row(rows, n)
            if len(rows) > n:
                raise InputError(f"there are {len(rows)} rows for {count(n, 'point')}")
        return {"order": rows}, f"order={rows}"
    with _box(scene, "seed", "7"):
        seed = _whole(scene.seed)
    if order == "shuffle":
        return {"shuffle": seed}, f"shuffle={seed}"
    return {"order": orders.random_mistake(seed)}, f"order=orders.random_mistake({seed})"


def _whole(text: str) -> int:
    if not (text.isascii() and text.strip().isdecimal()):
        raise InputError(f"{quoted(text)} is not a whole number from 0")
    return int(text)


@contextmanager
def _box(scene: Scene, name: str, example: str) -> Iterator[None]:
    """Blame a box for any input error, and show what it might hold."""
    try:
        if name != "rows":
            at_most(MAX_WORDS, len(getattr(scene, name)), "characters")
        yield
    except InputError as error:
        cause = sentence(error.worded(lambda option: f"the {option.keyword}"))
        title = "Dead zone" if name == "theta" else name.capitalize()
        raise BadEntry(name, f"{cause} Try {example} in the {title} box.") from None
