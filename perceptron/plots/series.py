"""Pictures of your own numbers: a graph, and a histogram."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor

from perceptron.display import Rational, count, quoted, short
from perceptron.inputs import InputError, Number, Option, blaming, exact
from perceptron.plots.chart import Axis, Chart, Spot, logarithm
from perceptron.plots.svg import Picture, colour

DASHES = ("none", "7 4", "2 3", "9 3 2 3")


class LogAxis(Axis):
    """An axis from one power of ten to another, on which equal ratios look equal."""

    def share(self, value: Rational) -> float:
        low, high = logarithm(self.low), logarithm(self.high)
        return (logarithm(value) - low) / (high - low)

    def ticks(self) -> list[Fraction]:
        """Powers of ten, seven or fewer."""
        low, high = round(logarithm(self.low)), round(logarithm(self.high))
        return [Fraction(10) ** n for n in range(low, high + 1, ceil((high - low) / 6))]


def graph(
    series: Mapping[str, Mapping[Number, Number]],
    across: str,
    up: str,
    *,
    log: bool = False,
) -> Picture:
    """A line for each of the `series`, on axes named `across` and `up`, both `log` or not.

    Raises:
        InputError: If a line is empty, or has a value that the axes cannot show.

    >>> graph({"square": {1: 1, 2: 4, 3: 9}}, "side", "area")
    <Picture: A graph of area against side. 'square' goes from 1 at 1 to 9 at 3.>
    """
    is_named = isinstance(series, Mapping)
    if not (is_named and all(isinstance(line, Mapping) for line in series.values())):
        raise InputError('give the lines by name, as in {"square": {1: 1, 2: 4, 3: 9}}')
    xs = _read(series, log)
    ys = _read({name: heights.values() for name, heights in series.items()}, log)
    chart = Chart(_axis(across, xs.values(), log), _axis(up, ys.values(), log), height=220)
    sentences = [f"A graph of {up} against {across}."]
    for i, name in enumerate(series):
        line = sorted(zip(xs[name], ys[name]))
        chart.lines([line], name, stroke=colour(i), stroke_dasharray=DASHES[i % 4])
        chart.marks(line * (len(line) <= 12), i, size=3)
        first, last = (f"{short(y)} at {short(x)}" for x, y in (line[0], line[-1]))
        sentences.append(f"{quoted(name)} goes from {first} to {last}.")
    return chart.picture(" ".join(sentences))


def histogram(
    series: Mapping[str, Iterable[Number]], across: str, *, log: bool = False
) -> Picture:
    """How many values of each of the `series` fall in each bin of an axis named `across`.

    A bin holds its left edge, but not its right. With `log` the edges are powers of two.

    Raises:
        InputError: If a series is empty, or has a value that the axis cannot show.

    >>> histogram({"throws": [1, 6, 6]}, "pips")
    <Picture: A histogram of pips. 'throws' has 3 values, from 1 to 6.>
    """
    if not isinstance(series, Mapping):
        raise InputError('give the values by name, as in {"throws": [1, 6, 6]}')
    values = _read(series, log)
    edges = _edges([value for each in values.values() for value in each], log)
    counts = {
        name: Counter(bisect_right(edges, value) - 1 for value in each)
        for name, each in values.items()
    }
    tallest = max(max(each.values()) for each in counts.values())
    up = Axis("count", 0, tallest * Fraction(11, 10), whole=True)
    chart = Chart(_axis(across, [edges], log), up, height=200)
    sentences = [f"A histogram of {across}."]
    for i, (name, each) in enumerate(values.items()):
        outline: list[Spot] = [(edges[0], 0)]
        for n, (left, right) in enumerate(pairwise(edges)):
            outline += [(left, counts[name][n]), (right, counts[name][n])]
        outline.append((edges[-1], 0))
        chart.shade([outline], colour(i))
        chart.lines([outline], name, stroke=colour(i), stroke_dasharray=DASHES[i % 4])
        ends = f"from {short(min(each))} to {short(max(each))}"
        sentences.append(f"{quoted(name)} has {count(len(each), 'value')}, {ends}.")
    return chart.picture(" ".join(sentences))


def _read(series: Mapping[str, Iterable[Number]], log: bool) -> dict[str, list[Fraction]]:
    if not series:
        raise InputError("there is nothing to draw")
    read = {}
    for name, values in series.items():
        with blaming(f"{quoted(name)}: "):
            read[name] = [exact(value) for value in values]
            if not read[name]:
                raise InputError("there are no values")
            if log and (least := min(read[name])) <= 0:
                problem = f"{short(least)} has no logarithm"
                raise InputError(f"{problem}: draw it with ", Option("log", False))
    return read


def _axis(name: str, series: Iterable[list[Fraction]], log: bool) -> Axis:
    values = [value for each in series for value in each]
    low, high = min(values), max(values)
    if log:
        first = floor(logarithm(low))
        last = max(ceil(logarithm(high)), first + 1)
        return LogAxis(name, Fraction(10) ** first, Fraction(10) ** last)
    room = (high - low) / 20 or 1
    return Axis(name, low - room, high + room)


def _edges(values: list[Fraction], log: bool) -> list[Fraction]:
    low, high = min(values), max(values)
    if log:
        edges = [Fraction(1, 2 ** low.denominator.bit_length())]
        while edges[-1] <= high:
            edges.append(2 * edges[-1])
        return edges[bisect_right(edges, low) - 1 :]
    # A round width that gives at most about 18 bins, and no gaps between whole numbers.
    whole = all(value.denominator == 1 for value in values)
    width = Axis("", 0, (high - low) / 3 or 1, whole).step()
    return [n * width for n in range(floor(low / width), floor(high / width) + 2)]
