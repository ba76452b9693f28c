"""From what a program returns to a verdict. Both "right" and "wrong" have to be earned.

Each step yields a verdict if it has one, and the first verdict stands.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from perceptron import InputError
from perceptron.homework.known_slips import IN_PROGRAMS
from perceptron.homework.programs import report
from perceptron.homework.programs.calling import Caller, Layout, callers
from perceptron.homework.programs.entry import WRAP_IT, Entry
from perceptron.homework.programs.readings import FEWEST_SETS, Pins, Reading, readings
from perceptron.homework.programs.reference import Case, Convention, probes
from perceptron.homework.programs.report import Checking
from perceptron.homework.programs.running import Failure

Verdicts = Iterator[Checking]
Test = Callable[[Case], bool | None]
"""None means that it can't tell."""


def judge(entry: Entry, pins: Pins) -> Checking:
    """The verdict on this `entry`, under the conventions that the `pins` allow."""
    return next(_verdicts(entry, pins))


def _verdicts(entry: Entry, pins: Pins) -> Verdicts:
    ways = callers(entry, pins.labels[:1] if pins.labels else (-1, 0))
    every = []
    for reading in readings(ways, pins):
        every.append(reading)
        for each in reading.conventions:
            if sets := _agreeing(partial(reading.is_textbook, each), reading.tried()):
                yield from _endless(reading, each)
                yield report.matching(reading, each, sets)
    if pins != Pins():
        yield from _unpinned(judge(entry, Pins()), every)
    # What lies beside the weights is a bias, if in any call it was no count.
    beside = {r.layout for r in every if r.layout.bias == "none" and r.is_ever_unread()}
    every = [reading for reading in every if reading.layout not in beside]
    yield from _unmatched(every) if every else _unread(ways)


def _unpinned(free: Checking, every: list[Reading]) -> Verdicts:
    """With no option it gets the verdict `free`. To match only then is to be wrong."""
    if free.verdict == "wrong":
        return
    if free.convention:
        cause = f"it follows another convention: {free.convention}"
        for reading in every:
            if cause.endswith(str(reading.layout)):
                yield from _differing(reading, reading.conventions[0], cause, bool)
        yield Checking("wrong", f"{cause}.", cause=cause)
    else:
        yield free


def _agreeing(test: Test, cases: Iterable[Case]) -> int:
    """How many of the `cases` pass the `test`, or 0 if one fails or too few can tell."""
    passed = 0
    for answer in map(test, cases):
        if answer is False:
            return 0
        passed += bool(answer)
    return passed if passed >= FEWEST_SETS // 4 else 0


def _unmatched(every: list[Reading]) -> Verdicts:
    """No convention fits. But a start or an order of its own is no fault."""
    best = max(every, key=Reading.separated)
    if not any(best.caller.varies(case, seed=0) for case in best.first):
        # Given labels that it was not written for, a right program may never learn.
        moving = [r for r in every if any(map(r.has_learned, r.first))]
        yield from _diagnosed(moving or every, best)
    yield from _failing(best, best.conventions[0])
    yield Checking(
        "unsure",
        f"{best.caller.entry} differs from the textbook's run, but may only have a start "
        f"or an order of its own. Its weights separate {best.separated()} of {FEWEST_SETS} "
        "separable sets. To have it compared exactly, start each call from zero and take "
        "the rows in order.",
    )


def _diagnosed(every: list[Reading], best: Reading) -> Verdicts:
    """It is wrong if a known slip gives its weights, or if no order could."""
    fits = {
        (r, each): [r.is_textbook(each, case) for case in r.cases[:12]].count(True)
        for r in [*every, best]
        for each in r.conventions
    }
    rates = {each.rate for (_, each), sets in fits.items() if sets}
    for (reading, each), cause in product(fits, IN_PROGRAMS):
        is_likely = each.factor == 1 and (each.rate in {1, *rates} or not rates)
        is_possible = reading.layout.bias != "none" or "bias" not in cause
        if each.is_one_by_one and is_likely and is_possible:
            has_slip = partial(reading.has_slip, IN_PROGRAMS[cause], each)
            # It must also account for the sets that differ, and not only for the rest.
            fits_first = _agreeing(has_slip, reading.first)
            if fits_first and _agreeing(has_slip, reading.differences(each)):
                yield from _differing(reading, each, cause, has_slip)
    nearest = max(best.conventions, key=lambda each: fits[best, each])
    yield from _failing(best, nearest)
    # If what was read as a count may be a bias, it may have a start of its own.
    if best.layout.bias != "none" or all(r.layout.bias == "none" for r in every):
        yield from _differing(best, nearest, "", best.beyond_any_order().__contains__)


def _differing(
    reading: Reading, convention: Convention, cause: str, shows: Test
) -> Verdicts:
    for case in filter(shows, sorted(reading.differences(convention), key=Case.size)):
        yield from _wrong(reading, convention, case, cause)


def _failing(reading: Reading, convention: Convention) -> Verdicts:
    for case in filter(reading.failure, sorted(reading.first, key=Case.size)):
        yield from _wrong(reading, convention, case)
    yield from _endless(reading, convention)


def _endless(reading: Reading, convention: Convention) -> Verdicts:
    """If it takes a limit on epochs, it must end even where nothing separates."""
    inseparable = Case(((1,) * reading.widths[0],) * 2, (+1, -1))
    failure = reading.takes_epochs and reading.failure(inseparable)
    if failure and not failure.error:
        cause = "it never reaches its limit on epochs: is the counter overwritten?"
        yield from _wrong(reading, convention, inseparable, cause)


def _unread(ways: list[Caller]) -> Verdicts:
    """It gave no weights, however it was called."""
    entry, case = ways[0].entry, probes(2)[0]
    singly = [replace(way, holder=f"{way.holder}[0]", results={}) for way in ways]
    if all(isinstance(way.result(case), Failure) for way in ways + singly):
        furthest = Reading(max(ways, key=lambda way: way.steps), Layout(), Pins())
        yield from _wrong(furthest, Convention(rate=entry.rate), case)
    raise InputError(
        f"found no weights after calling {entry} on 2 points with 2 features: looked for "
        "2 or 3 numbers in its result, and in attributes such as w, weights, b and bias. "
        f"Is a weight or a return missing, or does it take one point at a time? {WRAP_IT}"
    )


def _wrong(
    reading: Reading, convention: Convention, case: Case, cause: str = ""
) -> Verdicts:
    """Unless its failure may be no fault: it is slow, or lacks something here."""
    entry, failure = reading.caller.entry, reading.failure(case)
    if failure and not failure.error and _may_be_counting(entry, failure):
        advice = "That loop may be only slow: make its length an argument, `epochs`."
        yield Checking("unsure", f"{entry} {failure}. {advice}")
    if failure and _lacks_something(entry, failure):
        raise InputError(f"cannot run {entry}, which {failure}. {entry.skipped}{WRAP_IT}")
    yield report.differing(reading, convention, case, cause)


def _may_be_counting(entry: Entry, failure: Failure) -> bool:
    """Whether the loop that was stopped may have a long count of its own to get through."""
    counts_up = "epochs" not in entry.takes and re.match(r"while\b.*<", failure.source)
    return bool(counts_up or re.match(r"for .* in .*range\(", failure.source))


def _lacks_something(entry: Entry, failure: Failure) -> bool:
    """A module, a file, an answer, another kind of data, or another kind of call."""
    return (
        isinstance(failure.error, (ImportError, OSError))
        or (isinstance(failure.error, NameError) and bool(entry.skipped))
        or "input(" in failure.source
        or getattr(failure.error, "name", "") in ("shape", "iloc", "values", "to_numpy")
        or "torch" in entry.imports
        or not failure.line
    )
