"""From the words of a command line to the options of one command."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from perceptron import __version__
from perceptron.inputs import InputError

COMMANDS = ("train", "prove", "separable", "mark", "worksheet", "check")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def parser(names: Sequence[str] = COMMANDS) -> ArgumentParser:
    modules = {name: import_module(f"perceptron.cli.commands.{name}") for name in names}
    first_examples = [module.EXAMPLES.splitlines()[0] for module in modules.values()]
    top = _Parser(
        prog="perceptron",
        description="The perceptron and its convergence theorem, in exact arithmetic.",
        epilog="\n".join(["examples:", *first_examples]),
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"perceptron {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, module in modules.items():
        command = commands.add_parser(
            name,
            help=module.PURPOSE,
            usage=f"%(prog)s {module.OPERANDS} [options]",
            prog=f"perceptron {name}",
            description=f"{module.PURPOSE[0].upper()}{module.PURPOSE[1:]}.",
            epilog=f"examples:\n{module.EXAMPLES}",
            formatter_class=RawDescriptionHelpFormatter,
        )
        module.add_options(command)
        exactly = "one JSON object, with every number exact"
        command.add_argument("--json", action="store_true", help=exactly)
        command.set_defaults(run=module.run)
    return top


def parse(argv: Sequence[str]) -> Namespace:
    """The options of one command. No other is imported, to keep start-up short."""
    words: list[str] = []
    for word in argv:
        # argparse would take the -1,1 of "--classes -1,1" for an option.
        is_value = word[:1] == "-" and word[:2] not in ("-", "--") and word != "-h"
        if is_value and words and words[-1].startswith("--") and "=" not in words[-1]:
            words[-1] += f"={word}"
        else:
            words.append(word)
    words = words or ["--help"]
    options = parser(words[:1] if words[0] in COMMANDS else COMMANDS).parse_args(words)
    if options.command == "train":
        options.trace = bool(options.trace or options.show or options.format)
    return options
