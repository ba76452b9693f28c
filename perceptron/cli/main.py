"""The entry point: run one command, and turn what goes wrong into an exit status."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout

from perceptron import InputError
from perceptron.cli.arguments import parse
from perceptron.cli.console import Console
from perceptron.cli.flags import flag


def main(argv: Sequence[str] | None = None) -> int:
    """Return 0 for an answer, 1 for a failed check, 2 for bad input, 130 for Ctrl-C."""
    errors = Console(sys.stderr)
    try:
        return _run(parse(sys.argv[1:] if argv is None else argv))
    except InputError as error:
        if error.__cause__:
            _show_traceback(errors, error.__cause__)
        errors.line(f"perceptron: error: {error.worded(flag)}")
        return 2
    except KeyboardInterrupt as interruption:
        errors.line(f"perceptron: interrupted {interruption}".rstrip())
        return 130
    except OSError as error:
        # Python would try standard output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader has seen enough
            return 0
        errors.line(f"perceptron: error: {error}")
        return 2


def _run(options: Namespace) -> int:
    # A trace is only there to be read. Other work still has a picture or a status to give.
    only_traces = vars(options).get("trace") and not options.plot
    format = "json" if options.json else vars(options).get("format")
    stdout = Console(sys.stdout, format, outlives_reader=not only_traces)
    # What a rule file prints must not land in the JSON or the table.
    with redirect_stdout(sys.stderr if format else sys.stdout):
        status, answer = options.run(options, stdout)
    if options.json:
        import json

        if hasattr(sys, "set_int_max_str_digits"):  # a bound may be a very long integer
            sys.set_int_max_str_digits(0)
        # A trace has already opened the object, to keep no steps in memory.
        opening = "], " if vars(options).get("trace") else "{"
        stdout.write(f"{opening}{json.dumps(answer)[1:]}\n")
    stdout.flush()
    return int(status)


def _show_traceback(errors: Console, cause: BaseException) -> None:
    """The frames of the reader's own code, and those that it called."""
    import traceback

    frames = cause.__traceback__ and cause.__traceback__.tb_next
    while frames and frames.tb_frame.f_globals.get("__name__") == "runpy":
        frames = frames.tb_next
    text = "".join(traceback.format_exception(type(cause), cause, frames))
    for line in text.splitlines():
        errors.line(line)
