"""What a sheet asks, and what a marking tells the student."""

import pytest

from perceptron import ErrorCorrectionRule, Examples, GlobalRule, orders
from perceptron.datasets import gate
from perceptron.homework import mark, worksheet

AND = gate("and")


def words(handout):
    return " ".join(str(handout).split())


def test_a_sheet_says_when_to_stop():
    assert worksheet(3).setting().endswith("Stop after a whole epoch with no update.")
    assert worksheet(3, epochs=2).setting().endswith("Stop after 2 epochs.")


def test_a_sheet_explains_every_symbol_of_its_bound():
    question = worksheet(3, ErrorCorrectionRule(), start=[1, 0, 1]).asked()[-1].question
    assert (
        "‖w(0)-cp‖²/(η²R²) updates, where w(0) is the start; p = γ·u/‖u‖; c = ηR²/γ²; "
        "η stands for 2, twice the rate."
    ) in question


def test_a_blank_table_does_not_give_away_which_example_is_the_first_mistake():
    rows = worksheet(3, order=orders.first_mistake).blank().rows
    assert {cell for _, *cells in rows for cell in cells} == {None}


@pytest.mark.parametrize(
    ("text", "options", "last_lines"),
    [
        ("v,b,w1,w2\n0,0,0,0\n3,0,0,0", {}, ["So w stays (0, 0, 0)."]),
        (
            "epoch,b,w1,w2\n1,1,1,1\n2,5,5,5",
            {},
            ["Epoch 2 begins with w = (1, 1, 1), and ends with w = (0, 2, 1)."],
        ),
        (
            "b,w1,w2\n7,7,7",
            {"rule": GlobalRule()},
            [
                "Epoch 1: with w = (0, 0, 0), the mistakes have y·x = (1, 1, 1).",
                "New w = (0, 0, 0) + (1, 1, 1) = (1, 1, 1).",
            ],
        ),
    ],
)
def test_the_working_fits_the_kind_of_row(text, options, last_lines):
    [slip] = mark(AND, text, **options).slips
    assert list(slip.working[-len(last_lines) :]) == last_lines


def test_a_wrong_table_is_never_told_that_no_row_is_wrong():
    report = words(mark(AND, "b,w1,w2\n1,1,1\n7,8,9"))
    assert "The table has 1 slip, in row 2." in report
    assert "No row is wrong" not in report


def test_a_gradebooks_remark_names_the_other_convention():
    marking = mark(AND, "w1,w2,bias\n0,0,-1\n1,1,0\n1,1,-1")
    assert marking.remark() == "No row is wrong with the output +1 at zero."


def test_an_order_may_be_an_iterator():
    assert mark(AND, "b,w1,w2\n1,1,1", order=reversed(range(4))).verdict == "incomplete"


@pytest.mark.parametrize(
    ("output", "verdict"), [("pear", "right"), ("+", "right"), ("fig", "wrong")]
)
def test_an_output_may_be_written_as_its_class(output, verdict):
    fruit = Examples([[1]], [+1], classes=["fig", "pear"])
    first = "-1" if output == "+" else "fig"
    assert mark(fruit, f"output,b,w1\n{first},1,1\n{output},1,1").verdict == verdict


def test_a_column_y_with_no_output_beside_it_is_named_as_not_marked():
    marking = mark(Examples([[1]], [+1]), "y,b,w1\n-1,1,1\n1,1,1")  # y is the output here
    assert (marking.verdict, marking.notes) == ("right", ["Not marked: column 'y'."])
