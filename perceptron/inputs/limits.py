"""How much input is accepted. Past a limit it is refused before the work starts."""

from perceptron.inputs.errors import InputError

MAX_ROWS = 1_000_000
MAX_FEATURES = 100_000
MAX_CELLS = 50_000_000
MAX_MADE_CELLS = 10_000_000
MAX_FILE_BYTES = 500_000_000
MAX_DIGITS = 500
MAX_EXPONENT = 500
MAX_DECIDED_FEATURES = 100
MAX_DECIDED_WIDTH = 1_000
MAX_DEGREE = 20
MAX_DUAL_ROWS = 3_000
MAX_CLASSES = 1_000
MAX_WEIGHT_DIGITS = 2_000


def decided_digits(examples: int) -> int:
    """How long the numbers may be when the decision holds this many examples at once."""
    # Its time grows as examples⁵·digits². A hundred leave room for measured floats.
    return max(100, int(150_000 / examples**2.5))


def at_most(limit: int, found: int, things: str) -> None:
    if found > limit:
        raise InputError(f"too many {things}: {found:,}, and the limit is {limit:,}")


def check_size(rows: int, features: int, stored: int | None = None) -> None:
    """Refuse data that are too long, wide or large. A sparse table has fewer `stored`."""
    at_most(MAX_ROWS, rows, "rows")
    at_most(MAX_FEATURES, features, "features")
    if stored is None:
        at_most(MAX_CELLS, rows * features, "cells (rows times features)")
    else:
        at_most(MAX_CELLS, stored, "cells that are not zero")


def check_made(rows: int, features: int) -> None:
    """Refuse to compute a table this large, since each cell is a number of its own."""
    check_size(rows, features, stored=0)
    at_most(MAX_MADE_CELLS, rows * features, "cells (rows times features)")


def require_decidable(rows: int, features: int, differing: int) -> None:
    """The decision holds as many examples at once as the rows, or differing features."""
    at_most(MAX_DECIDED_WIDTH, features, "features to decide exactly")
    if rows > MAX_DECIDED_FEATURES:
        at_most(MAX_DECIDED_FEATURES, differing, "features to decide exactly")
