"""A labelled example: an input x, with the fixed +1 first, and a label y = ±1."""

from dataclasses import dataclass

from perceptron.inputs import Number, Point
from perceptron.inputs.checks import one_label
from perceptron.vector import Vector


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Example:
    """A `point` x₁, …, xₘ and its `label`, of which 0 and False mean −1.

    With `bias=False`, no fixed +1 is put before the features.

    Raises:
        InputError: If a feature is not a number, or the label is not ±1, 0 or a boolean.

    >>> Example([5.1, 3.5], 0)
    <Example x = (1, 5.1, 3.5), y = -1>
    """

    x: Vector
    """The input, with the fixed +1 first."""
    y: int
    """The label, +1 or −1."""

    def __init__(self, point: Point, label: Number, *, bias: bool = True) -> None:
        # A frozen class is given its fields this way, once.
        object.__setattr__(self, "x", input_vector(point, bias))
        object.__setattr__(self, "y", +1 if one_label(label) == 1 else -1)

    @property
    def z(self) -> Vector:
        """The signed example z = y·x. Weights get it strictly right when w·z > 0."""
        return self.y * self.x

    def __repr__(self) -> str:
        return f"<Example x = {self.x}, y = {self.y:+}>"


def input_vector(point: Point, bias: bool = True) -> Vector:
    """x = [+1, x₁, …, xₘ]. The weight on the fixed +1 is the bias."""
    x = Vector.of(point)
    return Vector.over((x.denominator, *x.numerators), x.denominator) if bias else x
