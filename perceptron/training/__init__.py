"""Setting the loop going: a start, a rule, an order and a stop."""

from perceptron.learning import learn
from perceptron.training.linear import first_unit, random_start, steps, train

__all__ = ["first_unit", "learn", "random_start", "steps", "train"]
