"""Data to learn from: gates, Iris, generators, and your own files."""

from perceptron.datasets.builtin import gate, iris, load, truth_table
from perceptron.datasets.files.new_rows import read_new_rows
from perceptron.datasets.files.reader import parse_table, read_csv, read_table
from perceptron.datasets.files.rows import NewRows
from perceptron.datasets.files.table import Table
from perceptron.datasets.generators import planted, random_line, ring, with_label_noise

__all__ = [
    "NewRows",
    "Table",
    "gate",
    "iris",
    "load",
    "parse_table",
    "planted",
    "random_line",
    "read_csv",
    "read_new_rows",
    "read_table",
    "ring",
    "truth_table",
    "with_label_noise",
]
