"""From the options of a run to what the library takes: a rule, a start and a schedule."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import cast

from perceptron import InputError, orders, random_start
from perceptron.cli.flags import from_one, from_zero, listed
from perceptron.inputs.numbers import Point
from perceptron.records import MAX_EPOCHS
from perceptron.sets import AnyExamples
from perceptron.training.lessons import AnyRule
from perceptron.training.names import AT_ZERO, RULES
from perceptron.training.schedule import Schedule


def add_model(command: ArgumentParser, *, remedies: bool = True) -> None:
    """The kind of boundary. Without `remedies`, it is flat and parts two classes."""
    add = command.add_argument_group("model").add_argument
    add("--no-bias", action="store_true", help="a boundary through the origin")
    command.set_defaults(degree=None, multiclass=False)
    if remedies:
        add("--degree", metavar="D", type=from_one, help="a polynomial of degree D")
        add("--multiclass", action="store_true", help="one weight vector for each class")


def add_run(command: ArgumentParser) -> None:
    """The rule, the start, the order and the stop."""
    group = command.add_argument_group("run")
    add = group.add_argument
    rules = "local (default), global, error, or a FILE.py with update(unit, example)"
    add("--rule", metavar="RULE", type=_rule, default="local", help=rules)
    add("--rate", help="the learning rate, above 0 (default: 1)")
    add("--dead-zone", metavar="THETA", help="the margin rule: update if y*v <= THETA")
    add("--at-zero", choices=AT_ZERO, help="the output at v = 0 (default: negative)")
    add = group.add_mutually_exclusive_group().add_argument
    first = "the first weights (default: zero)"
    add("--start", metavar="b,w1,...", type=listed, help=first)
    add("--random-start", metavar="SEED", type=from_zero, help="first weights from -1 to 1")
    add = command.add_argument_group("order").add_mutually_exclusive_group().add_argument
    rows = "these rows, from 0 (default: file order)"
    add("--order", metavar="2,0,1", type=_rows, help=rows)
    add("--shuffle", metavar="SEED", type=from_zero, help="a new order each epoch")
    add("--first-mistake", action="store_true", help="always take the first mistake")
    at_random = "always take a random mistake"
    add("--random-mistake", metavar="SEED", type=from_zero, help=at_random)
    add = command.add_argument_group("stop").add_argument
    most = f"the most passes to make (default: {MAX_EPOCHS})"
    add("--max-epochs", metavar="N", type=from_one, help=most)
    add("--epochs", metavar="N", type=from_one, help="exactly N passes, whatever happens")
    add("--max-updates", metavar="N", type=from_one, help="stop after the Nth update")


def rule_of(options: Namespace) -> AnyRule:
    """The rule, at its rate. A rule file is run once, however often this is asked."""
    if "made_rule" not in options:
        options.made_rule = _made_rule(options)
    rule: AnyRule = options.made_rule
    return rule


def has_own_rule(options: Namespace) -> bool:
    """Whether --rule names a file."""
    return options.rule not in RULES


def rate_of(options: Namespace) -> str:
    """The rate, as it was written."""
    return "1" if options.rate is None else str(options.rate)


def at_zero_of(options: Namespace) -> int:
    """The unit's output at zero."""
    return AT_ZERO[options.at_zero or "negative"]


def start_of(options: Namespace, examples: AnyExamples) -> Point | None:
    """The first weights, unless they are zero."""
    start: Point | None = options.start
    seed = options.random_start
    return start if seed is None else random_start(examples, seed)


def schedule_of(options: Namespace) -> Schedule:
    """The order and the stop, as keywords of `train`."""
    order = orders.first_mistake if options.first_mistake else options.order
    if options.random_mistake is not None:
        order = orders.random_mistake(options.random_mistake)
    keywords = {name: getattr(options, name) for name in Schedule.__annotations__}
    return cast(Schedule, keywords | {"order": order})


def _rule(text: str) -> str:
    if text not in RULES and not text.endswith(".py"):
        raise ArgumentTypeError(f"must be {', '.join(RULES)} or a FILE.py, not {text!r}")
    return text


def _rows(text: str) -> list[int]:
    return [from_zero(row) for row in listed(text)]


def _made_rule(options: Namespace) -> AnyRule:
    if has_own_rule(options):
        return _from_file(options.rule)
    if options.dead_zone is None:
        return RULES[options.rule].make(rate_of(options))
    from perceptron.extensions import MarginRule

    return MarginRule(options.dead_zone, rate_of(options))


def _from_file(path: str) -> AnyRule:
    import runpy

    if not os.path.isfile(path):
        raise InputError(f"--rule: there is no file {path}")
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))  # as `python FILE.py` does
    try:
        update: AnyRule | None = runpy.run_path(path).get("update")
    except BrokenPipeError:
        raise
    except (Exception, SystemExit) as error:
        raise InputError(f"{path} raised {type(error).__name__}: {error}") from error
    if update is None or not callable(update):
        raise InputError(f"{path} must define a function update(unit, example)")
    return update
