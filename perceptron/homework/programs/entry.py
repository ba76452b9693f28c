"""Finding the function or class that trains, and what each of its arguments is for."""

import inspect
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from fractions import Fraction
from typing import Any

from perceptron.inputs import InputError, Option

WRAP_IT = (
    "You can wrap it in a function train(X, y) that takes a list of points and a list of "
    "labels, calls your code, and returns the weights and the bias."
)
_HELPS = "(?i)^_|epoch|step|one|update|predict|plot|draw|show|test|split|eval|score|accur"
_ROLES = {
    "rate": r"lr|eta\d?|alpha|mu|r|.*rate.*|step_?size",
    "epochs": r"(?!.*(every|print|log)).*(epoch|iter|pass|steps|rounds|updates|loops).*",
    "width": r".*dim.*|(input|feature)s?_?(size|count)|n(o|um)?_?(of_)?(feat|in|weights).*",
    "points": r"(train(ing)?_?)?(xs?|data(set)?|inputs?|features?|points|samples)(_train)?",
    "labels": r"(train(ing)?_?)?(ys?|labels?|targets?)(_train)?",
    "start": r"(init(ial)?_)?(w0?|weights?|theta)(_init)?",
    "bias": r"(init(ial)?_)?(b0?|bias)(_init)?",
}
Arguments = dict[str, inspect.Parameter]
"""The parameters to fill in, by their roles."""


class Entry:
    """A function, or a class and its method, with the arguments of each."""

    def __init__(self, program: Callable[..., Any], name: str) -> None:
        self.program, self.name, self.method, self.skipped = program, name, "", ""
        trainer, self._to_make = program, Arguments()
        if isinstance(program, type):
            methods = dict(inspect.getmembers(program, inspect.isfunction))
            trainers = ["fit"] if "fit" in methods else methods
            self.method = _one_of(trainers, f"method of {name}")
            trainer = methods[self.method]
            self._to_make = self._arguments(program, ["width"])
        unmet = [role for role in ("points", "labels") if role not in self._to_make]
        self._to_train = self._arguments(trainer, [*unmet, "epochs"], bool(self.method))
        self.takes = self._to_make | self._to_train
        if not {"points", "labels"} <= self.takes.keys():
            raise InputError(f"{self} does not take both points and labels. {WRAP_IT}")
        default = getattr(self.takes.get("rate"), "default", None)
        self.rate = Fraction(str(default) if isinstance(default, (int, float)) else 1)
        used = getattr(trainer, "__globals__", {}).values()
        self.imports = {getattr(m, "__package__", "") for m in map(inspect.getmodule, used)}
        self.imports |= set(getattr(getattr(trainer, "__code__", 0), "co_names", ()))

    def __str__(self) -> str:
        return f"{self.name}.{self.method}".rstrip(".")

    def calls(self, **values: object) -> list[str]:
        """The lines that train it on X and y, with these `values` by their roles."""
        values |= {"points": "X", "labels": "y", "start": "w", "bias": 0.0}

        def listed(arguments: Arguments) -> str:
            return ", ".join(f"{p.name}={values[role]}" for role, p in arguments.items())

        if not self.method:
            return [f"result = {self.name}({listed(self._to_train)})"]
        return [
            f"model = {self.name}({listed(self._to_make)})",
            f"result = model.{self.method}({listed(self._to_train)})",
        ]

    def _arguments(self, code: Any, by_place: list[str], skip: bool = False) -> Arguments:
        """Those that have no default and an unknown name take the roles `by_place`."""
        parameters = list(inspect.signature(code).parameters.values())[skip:]
        roles = [_role(each.name) for each in parameters]
        free, chosen = [role for role in by_place if role not in roles], Arguments()
        for each, role in zip(parameters, roles):
            if each.default is each.empty and "*" not in str(each).split(":")[0]:
                if (role is None or role in chosen) and not free:
                    raise InputError(
                        f"cannot tell what to pass to {self} as `{each.name}`: looked for "
                        f"{', '.join(_ROLES)}. Give it a default. {WRAP_IT}"
                    )
                chosen[free.pop(0) if role is None or role in chosen else role] = each
            elif role and role not in ("start", "bias") and not _is_a_switch(each.default):
                chosen.setdefault(role, each)
        return chosen


def entry_in(scope: dict[str, Any], name: str | None) -> Entry:
    """The entry point of this `name`, or else the one that a file defines."""
    if name is None:
        own = [n for n in scope if getattr(scope[n], "__module__", 0) == scope["__name__"]]
        usable = []
        for each in own:
            with suppress(InputError, TypeError):
                usable += [Entry(scope[each], each).name] * (not re.search(_HELPS, each))
        name = _one_of(usable or own, "function or class", "Name it with ", Option("entry"))
    if not callable(scope.get(name)):
        raise InputError(Option("entry", name), ": it has no such function or class")
    return Entry(scope[name], name)


def _one_of(names: Collection[str], kind: str, *advice: str | Option) -> str:
    """The only name, or the only one that says that it trains."""
    for pattern in ("^(train|fit)$", "(?i)train|fit|learn|perceptron", "."):
        likely = [n for n in names if re.search(pattern, n) and not re.search(_HELPS, n)]
        if len(likely) == 1:
            return likely[0]
    raise InputError(
        f"cannot tell which {kind} trains ({', '.join(names) or 'there is none'}): looked "
        f"for one that takes points and labels, named like train, fit or learn. {WRAP_IT} ",
        *advice,
    )


def _is_a_switch(default: object) -> bool:
    return isinstance(default, (bool, str)) or str(default) in ("0", "0.0")


def _role(name: str) -> str | None:
    return next((role for role in _ROLES if re.fullmatch(_ROLES[role], name.lower())), None)
