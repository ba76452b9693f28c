"""Calling a program, and finding its weights. The call to paste is the text that is run."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from perceptron.homework.programs.entry import Entry
from perceptron.homework.programs.reference import Case
from perceptron.homework.programs.running import MOST_STEPS, Failure, Run

Parts = dict[str, list[float]]
"""Lists of numbers, each under the expression that gives it."""

_WITH_NUMPY = ["np.array({})", "{}", "np.array({}).T"]
_NAMES = re.compile(
    r"(?i)_*(w0?|weights?|coefs?|theta_?0?|b0?|bias.*|intercept|threshold)_*"
)


@dataclass(eq=False)
class Caller:
    """One way to hand data to a program, and what it has returned."""

    entry: Entry
    holder: str
    """How a list of points is written: as it is, as an array, or as one of columns."""
    negative: int
    """The label of class −1."""
    spare: int
    """How many more first weights than features it is given, if it asks for them."""
    steps: int = 0
    limit: int = MOST_STEPS
    results: dict[Case, Parts | Failure] = field(default_factory=dict)

    def result(self, case: Case) -> Parts | Failure:
        if case not in self.results:
            self.results[case] = self._run(case, seed=0)
        return self.results[case]

    def varies(self, case: Case, seed: int) -> bool:
        """Whether a second run, with this `seed`, returns other numbers than the first."""
        first = self.result(case)  # compared as text, in which nan equals nan
        return not isinstance(first, Failure) and str(first) != str(self._run(case, seed))

    def _run(self, case: Case, seed: int) -> Parts | Failure:
        scope = {self.entry.name: self.entry.program}
        run = Run(compile(self.source(case), __file__, "exec"), scope, self.limit, seed)
        self.steps += run.steps
        if run.failure and not run.failure.error:
            self.limit = MOST_STEPS // 40  # one long wait has shown enough
        return run.failure or _parts(scope)

    def labels(self, case: Case) -> list[int]:
        return [max(y, self.negative) for y in case.labels]

    def source(self, case: Case) -> str:
        entry, held = self.entry, self.holder.format
        lines = ["import numpy as np"] * ("np" in self.holder) + [
            f"X = {held(list(map(list, case.points)))}",
            f"y = {held(self.labels(case))}",
        ]
        if "start" in entry.takes:
            zeros = held([0.0] * (case.width + self.spare))
            lines.append(f"w = {zeros.removesuffix('[0]')}")
        rate = float(case.rate or entry.rate)
        lines += entry.calls(width=case.width, epochs=case.epochs, rate=rate)
        return "\n".join(lines)


def callers(entry: Entry, negatives: tuple[int, ...]) -> list[Caller]:
    """Each way to call it, the likeliest first."""
    holders = _WITH_NUMPY if "numpy" in entry.imports else ["{}"]
    spares = (1, 0) if "start" in entry.takes and "bias" not in entry.takes else (0,)
    return [Caller(entry, *way) for way in product(holders, negatives, spares)]


class Layout(NamedTuple):
    """Which part has the weights, and the bias: another, or "first", "last" or "none"."""

    weights: str = "result"
    bias: str = "first"
    sign: int = 1
    """−1 for a threshold, which is minus the bias."""

    def read(self, parts: Parts, width: int) -> list[float]:
        """The weights, bias first. There are none unless the `parts` have this layout."""
        w = parts.get(self.weights, [])
        if self.bias == "none":
            # A number beside the weights may be a count. If it is not above 0, it's a bias.
            has_bias = any(len(p) == 1 and p is not w and p[0] <= 0 for p in parts.values())
            return w if len(w) == width and not has_bias else []
        inside = {"first": (w[:1], w[1:]), "last": (w[-1:], w[:-1])}
        bias, w = inside.get(self.bias, (parts.get(self.bias, []), w))
        return [self.sign * bias[0], *w] if (len(bias), len(w)) == (1, width) else []

    def __str__(self) -> str:
        bias = "the bias" if self.sign > 0 else "a threshold (minus the bias)"
        places = {"first": f"{bias} first", "last": f"{bias} last", "none": "no bias"}
        place = places.get(self.bias, f"{bias} in {self.bias}")
        return f"the weights in {self.weights}, with {place}"


def layouts(parts: Parts, width: int) -> list[Layout]:
    """Each that could hold the weights for so many features, the likeliest first."""
    places = ["first", "last", *filter(None, parts)]
    every = [Layout(*each) for each in product(parts, [*places, "none"])]
    every += [Layout(*each, sign=-1) for each in product(parts, places)]
    return [each for each in every if each.read(parts, width)]


def _parts(scope: dict[str, Any]) -> Parts:
    """The numbers in a call's `model` or its `result`, or else in the `w` it was given."""
    result, kept = scope["result"], getattr(scope.get("model"), "__dict__", {})
    found = {f"model.{name}": kept[name] for name in kept if _NAMES.fullmatch(name)}
    # Any negative number may be a bias, so then the program must not be said to have none.
    lone = [each[0] for each in map(_numbers, kept.values()) if len(each) == 1]
    found[""] = [n for n in lone if n < 0][:1]
    if result is None and not kept:
        found["w"] = scope.get("w")
    if isinstance(result, (tuple, list)) and any(hasattr(e, "__len__") for e in result):
        found |= {f"result[{i}]": each for i, each in enumerate(result[:5])}
    else:
        found["result"] = result
    return {name: numbers for name in found if (numbers := _numbers(found[name]))}


def _numbers(value: Any) -> list[float]:
    if not isinstance(value, (bool, str)):
        with suppress(TypeError, ValueError, OverflowError):
            listed = value if hasattr(value, "__len__") else [value]
            return [float(each) for each in getattr(value, "flat", listed)]
    return []
