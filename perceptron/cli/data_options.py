"""The options that choose the data, and the tables that they name."""

import os
import sys
from argparse import ArgumentParser, Namespace, _ActionsContainer
from typing import BinaryIO

from perceptron.cli.flags import flag, listed
from perceptron.datasets import NewRows, Table, load, read_new_rows, read_table
from perceptron.datasets.builtin import NAMES
from perceptron.datasets.files.reader import Choice
from perceptron.inputs import InputError, Option, Part


def add_data(command: ArgumentParser) -> None:
    sources = f"{', '.join(NAMES)}, a CSV, ARFF or LIBSVM file, or - for standard input"
    command.add_argument("data", metavar="DATA", help=sources)
    group = command.add_argument_group("data")
    add = group.add_argument
    add("--label", metavar="COLUMN", help="by name, or number from 1 (default: the last)")
    columns = "such as a,b or 2-10 (default: the rest)"
    add("--features", metavar="A,B", type=listed, help=columns)
    add("--classes", metavar="NEGATIVE,POSITIVE", type=listed, help="leave other rows out")
    add("--positive", metavar="CLASS", help="one class against the rest")
    add("--drop-missing", action="store_true", help="leave out rows that lack a value")
    add_header(group, "header", "the first row")


def add_header(group: _ActionsContainer, name: str, row: str) -> None:
    """A pair of flags that say what this `row` is."""
    add = group.add_mutually_exclusive_group().add_argument
    for const, meaning in ((True, "names the columns"), (False, "is data")):
        switch = flag(Option(name, const))
        add(switch, dest=name, action="store_const", const=const, help=f"{row} {meaning}")


def table_of(options: Namespace) -> Table:
    choice = {name: getattr(options, name) for name in Choice.__annotations__}
    if options.data in NAMES:
        if os.path.isfile(options.data):
            raise InputError(
                f"{options.data} is a built-in set, and a file in this folder too. For the "
                f"file, write ./{options.data}. For the set, rename the file"
            )
        return load(options.data, **choice)
    if options.data != "-" and not os.path.exists(options.data):
        raise InputError(
            f"unknown data set {options.data!r}: there is no such file, and the "
            f"built-in sets are {', '.join(NAMES)}"
        )
    return read_table(source(options.data), **choice)


def new_rows_of(options: Namespace, table: Table) -> NewRows | None:
    if options.test is None:
        return None
    try:
        return read_new_rows(source(options.test), table, header=options.test_header)
    except InputError as error:  # --header would speak of the training file too
        raise InputError(*map(_for_the_test_file, error.args)) from None


def source(name: str) -> str | BinaryIO:
    """A file's name, or for "-" standard input."""
    if name != "-":
        return name
    if sys.stdin is None:
        raise InputError("standard input is closed: name a file in place of -")
    return sys.stdin.buffer


def _for_the_test_file(part: Part) -> Part:
    if isinstance(part, Option) and part.keyword == "header":
        return part._replace(keyword="test_header")
    return part
