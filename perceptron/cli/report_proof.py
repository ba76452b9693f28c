"""The parts of a report that give the bound, the cycle and the proof's steps."""

from perceptron.cli.as_json import Answer
from perceptron.cli.console import INDENT, MOST_SHOWN, Console
from perceptron.cli.task import Task
from perceptron.display import count, short
from perceptron.examples import Examples
from perceptron.proof import Proof
from perceptron.records import Outcome, Run
from perceptron.rules import Rule
from perceptron.statements import promise, statements
from perceptron.theorem import Givens, Inequality
from perceptron.training import steps
from perceptron.unit import LinearThresholdUnit


def bound(out: Console, given: Givens | None) -> None:
    """What the theorem promises."""
    if given:
        formula = statements(given)["mistakes_are_bounded"][1]
        terms = f", where N = {given.n:,}" if "N" in formula else ""
        out.say("Bound", f"{promise(given)}: {formula}, rounded down{terms}")


def cycle(
    out: Console, examples: Examples, rule: Rule, run: Run[LinearThresholdUnit]
) -> None:
    """The updates of one period, which bring the weights back."""
    if not run.period:
        return
    unit = run.unit
    again = steps(examples, rule, start=unit.w, at_zero=unit.at_zero, max_epochs=run.period)
    table, updates = [["wrong rows", "update", "new w"]], 0
    for step in filter(lambda step: step.wrong, again):
        updates += 1
        if updates <= MOST_SHOWN:
            rows = ", ".join(map(str, step.wrong[:MOST_SHOWN])) + ", …" * (
                len(step.wrong) > MOST_SHOWN
            )
            table.append([rows, str(step.after.w - step.before.w), str(step.after.w)])
    if updates > MOST_SHOWN or len(unit.w) > MOST_SHOWN:
        out.say("Cycle", f"{count(updates, 'update')} bring the weights back")
    else:
        out.say("Cycle", f"from w = {unit.w} and back:")
        out.table(table, indent=INDENT)


def checks(out: Console, task: Task, proof: Proof) -> None:
    """Both sides of each step, and what they amount to."""
    out.line()
    if proof.given:
        when = f"after update {proof.checked:,}" if proof.checked else "at the start"
        c = "ηR²/γ²" if proof.given.n == 1 else "NηR²/γ²"
        terms = f"k mistakes, steps of η = {short(proof.given.eta)}, c = {c}"
        out.say("Proof", f"{when} ({terms}):")
        formulas = statements(proof.given)
        out.table(
            [f"{i} {name.replace('_', ' ')}", " ≤ ".join(formulas[name]), repr(check)]
            for i, (name, check) in enumerate(proof.checks.items(), start=1)
        )
    out.say("Theorem", _conclusion(proof, task.examples.has_bias))


def one_pass(out: Console, claim: Inequality) -> Answer:
    """The Freund–Schapire bound. Returns the same for --json."""
    mistakes, most = int(claim.left), int(claim.right)
    verb = "within" if claim.holds else "which FAILS"
    bound = f"((R + D)/γ)², rounded down: {count(most)}"
    out.say("One pass", f"{count(mistakes, 'mistake')} in the first epoch, {verb} {bound}")
    return {"mistakes": mistakes, "bound": most, "holds": claim.holds}


def _conclusion(proof: Proof, has_bias: bool) -> str:
    if not proof.holds:
        return "A check FAILED. The theorem is proved, so the fault is in the code."
    if proof.given:
        held = f"every step held, exactly, after every update ({proof.checked:,} in all)"
        if proof.run.outcome is Outcome.CONVERGED:
            return held
        return (
            f"unfinished: {held}. The run must converge within the bound, but needs "
            "more epochs than --max-epochs allows."
        )
    if proof.run.outcome is Outcome.CONVERGED:
        return (
            "promises nothing here, yet the run ended clean: without a bias, examples "
            "can lie on the boundary, where the output at zero happens to be right. "
            "That is a margin of 0, not strict separation."
        )
    if not has_bias and proof.run.unit.at_zero != 0:
        return "promises nothing here, since it needs a margin above 0."
    return "promises nothing here, and the witness shows that no run can converge."
