"""What a run leaves behind: its steps, its counts and its outcome."""

from perceptron.records.runs import Run, finish, summary
from perceptron.records.steps import MAX_EPOCHS, Outcome, Rows, Step, Tally

__all__ = ["MAX_EPOCHS", "Outcome", "Rows", "Run", "Step", "Tally", "finish", "summary"]
