"""A report says what was set, and draws only the conclusions that the run allows."""

import json
import sys
from pathlib import Path

import pytest

USUAL = "local rule, η = 1, from zero, -1 at zero"


@pytest.mark.parametrize(
    ("options", "setting"),
    [
        ("", f"{USUAL}, file order"),
        ("--shuffle 0", f"{USUAL}, shuffled with seed 0"),
        ("--order 3,2,1,0", f"{USUAL}, rows in the order 3, 2, 1, 0"),
        ("--first-mistake", f"{USUAL}, always the first mistake"),
        ("--random-mistake 0", f"{USUAL}, always a random mistake, with seed 0"),
        ("--rule global", "global rule, η = 1, from zero, -1 at zero, all rows at once"),
        ("--dead-zone 0.5 --rate 2", "margin rule, θ = 0.5, η = 2, from zero,"),
        ("--start=1,-2,0.5", "local rule, η = 1, from (1, -2, 0.5), -1 at zero,"),
        ("--random-start 0", "local rule, η = 1, random start 0, -1 at zero,"),
    ],
)
def test_the_setting_is_the_one_asked_for(cli, options, setting):
    assert f"Training {setting} " in cli(f"train and {options}").words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("train and --rule global --start=1,-2,0.5", "6 updates (10 mistakes) in 7 epochs"),
        ("train xor --max-updates 2", "; --max-updates allows more"),
        ("train xor --epochs 2", "; --epochs allows more"),
        ("train xor --max-epochs 2", "; --max-epochs allows more"),
        ("train xor --degree 2 --order 3,2,1,0", "α is 5 on row 0, 4 on row 1, 4 on row 2"),
        ("prove xor", "new w 0 (-1, 0, 0) (0, -1, 0) 1 (1, 0, 1) (1, -1, 1) 2 (1, 1, 0)"),
        ("prove xor", "Theorem promises nothing here, and the witness shows that no run"),
        ("prove xor --no-bias", "promises nothing here, since it needs a margin above 0."),
        ("prove or --no-bias", "promises nothing here, yet the run ended clean"),
        ("prove and", "Theorem every premise and step held, exactly, through 10 updates"),
        ("prove and --max-updates 3", "Theorem unfinished: every premise and step held"),
        ("separable xor --multiclass", "so no weights put each class above its rival"),
    ],
)
def test_the_report_says(cli, line, words):
    assert words in cli(line).words


def test_prove_does_not_call_open_what_it_has_decided(cli):
    assert "does not tell" not in cli("prove xor --max-epochs 2").words


def test_the_confusion_table_has_a_row_for_each_actual_class(cli):
    Path("new.csv").write_text("x1,x2,y\n0,1,0\n0,0,0\n3,3,0\n1,1,1\n")
    assert "actual \\ predicted 0 1 0 2 1 1 0 1 " in cli("train and --test new.csv").words


@pytest.mark.skipif(not hasattr(sys, "set_int_max_str_digits"), reason="has no such limit")
def test_json_gives_a_bound_of_any_length(cli):
    Path("far.csv").write_text("x,y\n0,0\n1e-250,1\n1e250,1\n")
    usual = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(640)
    try:
        answer = json.loads(cli("prove far.csv --max-epochs 1 --json").out)
        assert str(answer["bound"]) == answer["bound_text"]
        assert answer["bound"] > 10**640
    finally:
        sys.set_int_max_str_digits(usual)
