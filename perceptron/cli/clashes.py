"""Options that cannot go together, refused with the reason before any file is read."""

from argparse import Namespace

from perceptron import InputError

_LOCAL = "it is a form of the local rule"
_PLAIN = "that bounds the plain local rule"
_ONE_VECTOR = "that draws one weight vector"
_ALONE = "it prints the table alone"
_REFUSED = {
    "--multiclass": {
        "--plot-update": _ONE_VECTOR,
        "--degree": "its boundaries are flat",
        "--rule": _LOCAL,
        "--dead-zone": _LOCAL,
        "--at-zero": "a tie goes to the first class",
        "--one-pass-bound": _PLAIN,
    },
    "--degree": {
        "--rule": _LOCAL,
        "--dead-zone": _LOCAL,
        "--plot-update": _ONE_VECTOR,
        "--start": "it starts from zero",
        "--random-start": "it starts from zero",
        "--one-pass-bound": _PLAIN,
    },
    "--format": dict.fromkeys(["--json", "--test", "--one-pass-bound"], _ALONE),
    "--points": {"--answers": _ALONE},
    "--dead-zone": {"--rule": _LOCAL, "--one-pass-bound": _PLAIN},
    "a rule file": {"--rate": "set the rate in the file", "--one-pass-bound": _PLAIN},
}


def refuse_clashes(options: Namespace) -> None:
    """Refuse whatever the options alone show to be wrong."""
    given = {
        "--" + name.replace("_", "-"): value
        for name, value in vars(options).items()
        if value is not None and value is not False and (name, value) != ("rule", "local")
    }
    if given.get("--rule", "").endswith(".py"):
        given["a rule file"] = True
    for other, name in (("--test", "--test"), ("--table", "TABLE")):
        if given.get("--data") == "-" == given.get(other):
            raise InputError(f"DATA and {name} cannot both be standard input")
    if "--plot-update" in given and "--plot" not in given:
        raise InputError("--plot-update needs a file to draw in: add --plot FILE.svg")
    if "--predictions" in given and "--test" not in given:
        raise InputError("--predictions needs rows to classify: add --test FILE")
    if ("--one-pass-bound" in given) != ("--margin" in given):
        raise InputError("--one-pass-bound and --margin go together: give both")
    for first, others in _REFUSED.items():
        for other, reason in others.items():
            if first in given and other in given:
                named = f"--rule {options.rule}" if other == "--rule" else other
                raise InputError(f"{first} cannot be used with {named}: {reason}")
    if "--degree" in given:
        from perceptron.extensions.lifting import read_degree

        read_degree(options.degree)
