"""The parts of a report that describe the data, the run and the model."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from perceptron.cli.console import MOST_SHOWN, Console
from perceptron.cli.task import Task, at_zero_of, rule_of
from perceptron.display import count, linear_form, rounded, short
from perceptron.extensions import KernelUnit, MulticlassUnit
from perceptron.plots.view import AnyExamples
from perceptron.records import Classifier, Outcome, Run, Unit
from perceptron.unit import LinearThresholdUnit

_RULES = {"local": "local rule", "global": "global rule", "error": "error-correction form"}
_KEPT = {"best": "The best weights visited", "average": "The averaged weights"}


def data(out: Console, task: Task) -> None:
    """Which rows and columns were used, and which class is which."""
    table = task.table
    names = list(table.features)
    if len(names) > MOST_SHOWN:
        names = [f"{len(names):,} features: {names[0]}", names[1], "…", names[-1]]
    rows = count(len(table.points), "row")
    out.say("Data", f"{task.name}: {rows} of {', '.join(names)}", "; ".join(table.notes))
    sizes = Counter(table.labels)
    signs = (
        [""] * len(table.classes.names) if task.options.multiclass else [" is -1", " is +1"]
    )
    classes = [
        f"{name}{sign} ({count(sizes[c], 'row')})"
        for c, (name, sign) in enumerate(zip(table.classes.names, signs))
    ]
    out.say("Classes", f"{table.label}: {', '.join(classes)}")


def settings(out: Console, task: Task) -> None:
    """How the run is set up."""
    options = task.options
    rule = "multi-class rule" if options.multiclass else _RULES[options.rule]
    start = "from zero"
    if options.start is not None:
        start = f"from ({', '.join(options.start)})"
    if options.random_start is not None:
        start = f"random start {options.random_start}"
    at_zero = ["-1 at zero", "zero is a mistake", "+1 at zero"][at_zero_of(options) + 1]
    parts = [
        f"{rule} at degree {options.degree}" if options.degree else rule,
        f"η = {short(rule_of(options).rate)}",
        start,
        "no bias" * options.no_bias,
        "ties to the first class" if options.multiclass else at_zero,
        "file order"
        if options.shuffle is None
        else f"shuffled with seed {options.shuffle}",
    ]
    out.line()
    out.say("Training", ", ".join(filter(None, parts)))


def outcome(out: Console, task: Task, run: Run[Unit]) -> None:
    """How the run ended, and what that does and does not show."""
    work = count(run.updates, "update")
    if run.mistakes != run.updates:
        work += f" ({count(run.mistakes, 'mistake')})"
    ending = run.outcome.value.replace("_", " ")
    out.say("Outcome", f"{ending} after {work} in {count(run.epochs, 'epoch')}")
    if run.period:
        earlier = run.epochs - run.period
        then = f"after epoch {earlier:,}" if earlier else "at the start"
        out.say(
            "",
            f"The weights are exactly as they were {then} (period {run.period:,}), "
            "so the run would repeat for ever.",
        )
    if run.outcome is Outcome.OUT_OF_EPOCHS and task.options.command == "train":
        out.say(
            "",
            "That does not tell whether more epochs would converge. The command "
            "`separable` decides it exactly; --max-epochs allows more.",
        )
    rows = len(task.table.points)
    right = percent(rows - run.misclassified, rows)
    score = f"{run.misclassified:,} of {rows:,} misclassified, {right} right"
    kept = _KEPT.get(vars(task.options).get("keep", "last"))
    out.say("Result", f"{kept}: {score}" if kept else score)


def model(out: Console, examples: AnyExamples, unit: Classifier) -> None:
    """The boundary, or each class's score."""
    names = [""] * examples.has_bias + list(examples.features)
    if isinstance(unit, KernelUnit):
        used = [f"{short(a)} on row {i}" for i, a in enumerate(unit.alpha) if a]
        alpha = (
            f"α is {', '.join(used)}" if 0 < len(used) <= MOST_SHOWN else "--json gives α"
        )
        form = f"Σ α·y·(x′·x)^{unit.degree} = 0, over {count(len(used), 'example')} x′"
        out.say("Boundary", form, alpha)
    elif isinstance(unit, MulticlassUnit):
        if len(names) > MOST_SHOWN:
            out.say("Scores", f"{len(names):,} weights for each class; --json gives them")
            return
        scores = zip(examples.classes, unit.by_class)
        out.say("Scores", *(f"{name}: {linear_form(w, names)}" for name, w in scores))
    elif isinstance(unit, LinearThresholdUnit):
        out.say("Boundary", _boundary(unit, names))


def percent(part: int, whole: int) -> str:
    """A share, with enough digits that one row in a million shows."""
    share = Fraction(100 * part, whole)
    text = rounded(share, max(4, len(str(whole))))
    return f"{text}%" if Fraction(text) == share else f"≈{text}%"


def _boundary(unit: LinearThresholdUnit, names: Sequence[str]) -> str:
    if unit.weights.norm_squared() == 0:
        return f"none: v = {short(unit.bias)} everywhere"
    if len(names) > MOST_SHOWN:
        first = linear_form(list(unit.w)[:3], names[:3])
        return f"{first} + … = 0; --json gives all {len(names):,} weights"
    return f"{linear_form(unit.w, names)} = 0"
