"""What each command does, in the order that it reports it."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from perceptron.cli import as_json, drawing, report, report_proof, report_test, trace
from perceptron.cli.console import Console
from perceptron.cli.progress import Progress, of_hull_point, training
from perceptron.cli.report_verdict import verdict
from perceptron.cli.task import (
    Task,
    at_zero_of,
    blaming,
    dual_run,
    linear_run,
    multiclass_run,
    rule_of,
    start_of,
)
from perceptron.examples import Examples
from perceptron.extensions import (
    MulticlassExamples,
    averaged,
    kesler_steps,
    one_pass_is_bounded,
    pocket,
)
from perceptron.plots import History
from perceptron.proof import check_run, givens, require_covered
from perceptron.records import Step, finish, summary
from perceptron.separability import Certificate, Separator, separator_along
from perceptron.separability.wolfe import approach, certificate_from
from perceptron.theorem import Inequality

KEEP: dict[str, Any] = {"last": finish, "best": pocket, "average": averaged}


def train(options: Namespace) -> int:
    """Train, then report, test and draw."""
    drawing.require_safe_target(options)
    task, out = Task(options), _console(options)
    examples, new_rows = task.examples, task.new_rows()
    steps: Iterator[Step[Any]]
    if isinstance(examples, MulticlassExamples):
        steps = multiclass_run(options, examples)
    else:
        steps = (dual_run if options.degree else linear_run)(options, examples)
    one_pass = None if options.margin is None else _one_pass(options, task.as_two_classes())
    report.data(out, task)
    report.settings(out, task)
    out.flush()

    history, table = drawing.history_for(task), trace.Trace(out, task)
    quiet = options.trace and not options.json
    with training(quiet=quiet) as progress:
        steps = history.record(steps) if options.plot else steps
        steps = table.record(steps) if options.trace else steps
        run = KEEP[options.keep](examples, progress.follow(steps))

    report.outcome(out, task, run)
    report.model(out, examples, run.unit)
    answer = as_json.data(task) | as_json.run(run)
    if one_pass:
        answer["one_pass"] = report_proof.one_pass(out, one_pass)
    if options.trace:
        answer["trace"] = table.as_json
    if new_rows:
        answer["test"] = report_test.classify(out, task, new_rows, run.unit)
    if options.plot:
        drawing.save(out, options.plot, drawing.of_training(examples, run.unit, history))
    as_json.emit(options, answer)
    return 1 if one_pass and not one_pass.holds else 0


def prove(options: Namespace) -> int:
    """Say what the theorem promises, then train and hold the run to it."""
    drawing.require_safe_target(options)
    task, out = Task(options), _console(options)
    examples, rule = task.as_two_classes(), rule_of(options)
    require_covered(rule, at_zero_of(options))
    start = start_of(options, examples)
    with blaming("--separator"):
        supplied = options.separator is not None and separator_along(
            options.separator, examples
        )
    report.data(out, task)
    certificate = supplied or _decide(out, examples)
    verified = verdict(out, task, examples, certificate)
    given = (
        givens(examples, certificate, rule, start)
        if isinstance(certificate, Separator)
        else None
    )
    report_proof.bound(out, given)
    report.settings(out, task)
    out.flush()

    history = History()
    many = task.examples if isinstance(task.examples, MulticlassExamples) else None
    with training() as progress:
        steps = progress.follow(
            multiclass_run(options, many) if many else linear_run(options, examples)
        )
        steps = history.record(steps) if options.plot else steps
        proof = check_run(
            examples, certificate, given, kesler_steps(many, steps) if many else steps
        )

    trained_on, last = many or examples, progress.latest
    run = summary(trained_on, last.after, last.tally) if many and last else proof.run
    report.outcome(out, task, run)
    report.model(out, trained_on, run.unit)
    if not many:
        report_proof.cycle(out, examples, rule, run)
    report_proof.checks(out, task, proof)
    if options.plot:
        drawing.save(
            out, options.plot, drawing.of_proof(trained_on, run.unit, proof, history)
        )
    answer = (
        as_json.data(task) | as_json.run(run) | as_json.certificate(examples, certificate)
    )
    holds = proof.holds and verified
    as_json.emit(options, answer | as_json.proof(proof) | {"holds": holds})
    return 0 if holds else 1


def separable(options: Namespace) -> int:
    """Decide, and check the certificate."""
    task, out = Task(options), _console(options)
    examples = task.as_two_classes()
    report.data(out, task)
    certificate = _decide(out, examples)
    verified = verdict(out, task, examples, certificate)
    as_json.emit(options, as_json.data(task) | as_json.certificate(examples, certificate))
    return 0 if verified else 1


def _decide(out: Console, examples: Examples) -> Certificate:
    out.flush()
    with Progress("deciding", of_hull_point) as progress:
        return certificate_from(progress.follow(approach(examples)))


def _one_pass(options: Namespace, examples: Examples) -> Inequality:
    run = linear_run(options, examples)
    with blaming("--one-pass-bound"):
        require_covered(rule_of(options), at_zero_of(options))
        return one_pass_is_bounded(examples, run, options.one_pass_bound, options.margin)


def _console(options: Namespace) -> Console:
    return Console(None if options.json else sys.stdout)


BY_NAME = {"train": train, "prove": prove, "separable": separable}
