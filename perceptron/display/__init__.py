"""Writing exact numbers for a person to read.

The names that are not in `__all__` are for the package's own use.
"""

from perceptron.display.numbers import Rational as Rational
from perceptron.display.numbers import bracketed as bracketed
from perceptron.display.numbers import count as count
from perceptron.display.numbers import equals as equals
from perceptron.display.numbers import in_full, short
from perceptron.display.numbers import linear_form as linear_form
from perceptron.display.numbers import literal as literal
from perceptron.display.numbers import root_equals as root_equals
from perceptron.display.numbers import rounded as rounded
from perceptron.display.text import first_few as first_few
from perceptron.display.text import legible as legible
from perceptron.display.text import printable as printable
from perceptron.display.text import quoted as quoted

__all__ = ["in_full", "short"]
