"""Side-by-side timings, as Markdown tables. Run by `tox -e bench`; needs Linux."""

import platform
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from sklearn.datasets import load_breast_cancer, load_digits, load_iris

from perceptron import Examples, decide, train
from tests.benchmark import rivals

# A child's peak memory starts at its parent's, so a small Python does the measuring.
MEASURE = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run([sys.executable, *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
TRAIN = ["-m", "perceptron", "train"]


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def fastest(contenders, rounds):
    """Each contender's best time. They take turns, so that all meet the same machine."""
    times = [
        {name: seconds(work) for name, work in contenders.items()} for _ in range(rounds)
    ]
    return {name: min(each[name] for each in times) for name in contenders}


def process(*arguments):
    """The seconds and the peak megabytes of a whole Python process."""
    elapsed, kilobytes = subprocess.check_output(
        [sys.executable, "-c", MEASURE, *arguments]
    ).split()
    return float(elapsed), int(kilobytes) / 1024


def row(work, ours, beside, theirs, unit):
    ratio = theirs / ours
    words = ("less", "more") if unit == "MB" else ("faster", "slower")
    verdict = f"{ratio:.1f}× {words[0]}" if ratio >= 1 else f"{1 / ratio:.1f}× {words[1]}"
    print(f"| {work} | {ours:.3g} {unit} | {beside} | {theirs:.3g} {unit} | {verdict} |")


def presentations(name, points, labels, epochs):
    examples = Examples(points, labels)
    assert train(examples, max_epochs=epochs).epochs == epochs
    ys = labels.tolist()
    rows = [[1.0, *point] for point in points.tolist()]
    dicts, truths = (
        [dict(enumerate(point)) for point in points.tolist()],
        [y > 0 for y in ys],
    )
    best = fastest(
        {
            "ours": lambda: train(examples, max_epochs=epochs),
            "a per-sample NumPy loop": lambda: rivals.numpy_loop(points, labels, epochs),
            "river's `learn_one`": lambda: rivals.river_loop(dicts, truths, epochs),
            "a bare float loop": lambda: rivals.float_loop(rows, ys, epochs),
            "scikit-learn's `fit`": lambda: rivals.compiled_fit(points, labels, epochs),
        },
        rounds=7,
    )
    each = {who: 1e6 * elapsed / (epochs * len(ys)) for who, elapsed in best.items()}
    ours = each.pop("ours")
    for who, theirs in each.items():
        row(f"one presentation, {name}", ours, who, theirs, "µs")


def speed():
    print(
        "| work | perceptron | beside | it takes | perceptron is |\n" + "| --- " * 5 + "|"
    )
    points, labels = load_iris(return_X_y=True)
    presentations("Iris", points[:100, :2], 2 * labels[:100] - 1, epochs=600)
    points, labels = load_digits(return_X_y=True)
    presentations("digits", points, np.where(labels == 8, 1, -1), epochs=20)

    turns = [
        (process(*TRAIN, "iris"), process("-c", rivals.SCIKIT_LEARN_SCRIPT))
        for _ in range(7)
    ]
    ours, theirs = (min(side) for side in zip(*turns))
    row("`train iris`, time", ours[0], "a scikit-learn script", theirs[0], "s")
    row("`train iris`, memory", ours[1], "a scikit-learn script", theirs[1], "MB")

    cancer = Examples(*load_breast_cancer(return_X_y=True))
    z, answers = [list(each.z) for each in cancer], []
    best = fastest(
        {
            "ours": lambda: answers.append(list(decide(cancer).p)),
            "theirs": lambda: answers.append(rivals.wolfe_in_fractions(z)),
        },
        rounds=1,
    )
    assert answers[0] == answers[1]
    row(
        "exact decision, breast cancer",
        best["ours"],
        "plain `Fraction`s",
        best["theirs"],
        "s",
    )


def random_file(path, rows, features):
    """Two-decimal features and coin-toss labels, so that no run ends early."""
    source = random.Random(0)
    with path.open("w") as file:
        for _ in range(rows):
            cells = [source.randint(-999, 999) / 100 for _ in range(features)]
            print(*cells, source.randint(0, 1), sep=",", file=file)
    return str(path)


def scale():
    print("\n| command | rows | features | epochs | time | memory |\n" + "| --- " * 6 + "|")
    sizes = [(10**4, 10, 1), (10**5, 10, 1), (10**6, 10, 1), (10**4, 1000, 1)]
    sizes += [(10**4, 10, 21), (10**5, 10, 21)]
    sizes += [(100, 10, 1000), (100, 10, 10_000), (300, 100, None)]
    with tempfile.TemporaryDirectory() as folder:
        for rows, features, epochs in sizes:
            data = random_file(Path(folder, "data.csv"), rows, features)
            command = (
                ["train", data, f"--max-epochs={epochs}"] if epochs else ["separable", data]
            )
            elapsed, memory = process("-m", "perceptron", *command)
            counts = f"{rows:,} | {features:,} | {f'{epochs:,}' if epochs else ''}"
            print(f"| `{command[0]}` | {counts} | {elapsed:.1f} s | {memory:,.0f} MB |")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    print(f"Python {platform.python_version()} on {platform.machine()}\n")
    for part in sys.argv[1:] or ["speed", "scale"]:
        {"speed": speed, "scale": scale}[part]()
