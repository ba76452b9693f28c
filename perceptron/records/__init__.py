"""What a run leaves behind: its steps, its counts and its outcome."""

from perceptron.records.runs import (
    MAX_EPOCHS,
    Outcome,
    Rows,
    Run,
    Step,
    Tally,
    finish,
    summary,
)

__all__ = ["MAX_EPOCHS", "Outcome", "Rows", "Run", "Step", "Tally", "finish", "summary"]
