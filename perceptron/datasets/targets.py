"""The usual experiment's data: random points, labelled by a random line."""

from random import Random

from perceptron import Examples, Vector
from perceptron.examples import input_vector
from perceptron.inputs.limits import check_size
from perceptron.inputs.seeds import seeded

GRID = 10_000


def random_line(rows: int, *, seed: int = 0) -> tuple[Examples, Vector]:
    """Points of the square from −1 to 1, labelled by the line through two more of them.

    Points are drawn independently and evenly, to four decimal places. One that falls on
    the line is drawn again, so the examples are separable, but no margin is kept clear.
    With one `seed`, more `rows` continue the same sample. The line's weights come back
    too, bias first.

    Raises:
        InputError: If there are no rows or too many, or the seed is not a seed.

    >>> from perceptron import LinearThresholdUnit
    >>> examples, target = random_line(100, seed=1)
    >>> LinearThresholdUnit(target).misclassified(examples)
    []
    """
    check_size(rows, 2)
    # Not the seed's own numbers, which an order with the same seed would use again.
    random = seeded(seeded(seed).getrandbits(64))
    a = b = _point(random)
    while a == b:
        b = _point(random)
    normal = Vector([a[1] - b[1], b[0] - a[0]])
    target = Vector([-normal.dot(a), *normal])
    points: list[Vector] = []
    labels: list[bool] = []
    while len(points) < rows:
        point = _point(random)
        if v := target.scaled_dot(input_vector(point)):
            points.append(point)
            labels.append(v > 0)
    return Examples(points, labels), target


def _point(random: Random) -> Vector:
    return Vector.over([random.randint(-GRID, GRID), random.randint(-GRID, GRID)], GRID)
