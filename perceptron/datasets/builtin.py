"""Gates and Iris. `load` reads them as CSV text, so that every data option applies.

Iris is from R. A. Fisher (1936), measured by Edgar Anderson, in the corrected version
that R and scikit-learn carry.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING

from perceptron import Examples
from perceptron.datasets.files.reader import Choice, parse_table
from perceptron.datasets.files.table import Table
from perceptron.datasets.files.text import text_of
from perceptron.display import quoted
from perceptron.inputs import InputError, Number
from perceptron.inputs.keywords import spelling_out

if TYPE_CHECKING:
    from typing import Unpack

GATES = {"and": "0001", "or": "0111", "nand": "1110", "nor": "1000", "xor": "0110"}
NAMES = ("iris", "iris-full", *GATES)


def iris(*, bias: bool = True) -> Examples:
    """The classic task: setosa (−1) against versicolor (+1), by sepal length and width.

    >>> iris()
    <Examples: 100 rows of sepal_length, sepal_width; setosa against versicolor>
    """
    return load("iris").examples(bias=bias)


@spelling_out(Choice)
def load(name: str, **choice: Unpack[Choice]) -> Table:
    """The set of this `name`: "iris", "iris-full", or a gate such as "xor".

    >>> load("iris-full", classes=["versicolor", "virginica"]).classes.names
    ('versicolor', 'virginica')

    Raises:
        InputError: If there is no such set, or the options do not fit it.
    """
    if name not in NAMES:
        raise InputError(f"unknown data set {quoted(name)}: choose from {', '.join(NAMES)}")
    if name in GATES:
        lines = ["x1,x2,y"] + [f"{i // 2},{i % 2},{y}" for i, y in enumerate(GATES[name])]
    else:
        with text_of(os.path.join(os.path.dirname(__file__), "iris.csv")) as text:
            lines = text.splitlines()
    if is_classic := name == "iris" and choice.get("features") is None:
        choice["features"] = ("sepal_length", "sepal_width")
    table = parse_table("\n".join(lines[:101] if name == "iris" else lines), **choice)
    # The petals are no part of the classic task, so they need no note.
    return replace(table, notes=table.notes[1:]) if is_classic else table


def truth_table(outputs: Iterable[Number], *, bias: bool = True) -> Examples:
    """Any Boolean function, from its `outputs` on the rows 0…00, 0…01, …, 1…11.

    Raises:
        InputError: If the number of outputs is no power of two.

    >>> truth_table("00010111")  # the majority of three
    <Examples: 8 rows of x1, x2, x3; 0 against 1>
    """
    labels = list(outputs)
    inputs = len(labels).bit_length() - 1
    if inputs < 1 or len(labels) != 2**inputs:
        raise InputError(f"a truth table has 2, 4, 8, … outputs, not {len(labels)}")
    return Examples(product([0, 1], repeat=inputs), labels, bias=bias, classes=("0", "1"))


def gate(name: str, *, bias: bool = True) -> Examples:
    """The gate of this `name`, such as "and" or "xor", on the rows 00, 01, 10, 11.

    Raises:
        InputError: If there is no such gate.
    """
    if name.lower() not in GATES:
        raise InputError(f"unknown gate {quoted(name)}: choose from {', '.join(GATES)}")
    return truth_table(GATES[name.lower()], bias=bias)
