"""Boolean functions as training sets."""

from collections.abc import Iterable
from itertools import product

from perceptron import Examples, InputError
from perceptron.display import quoted
from perceptron.inputs.numbers import Number

GATES = {"and": "0001", "or": "0111", "nand": "1110", "nor": "1000", "xor": "0110"}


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
