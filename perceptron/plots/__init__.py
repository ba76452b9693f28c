"""Pictures as SVG, for files, web pages and Jupyter."""

from perceptron.plots.curves import per_epoch, squeeze
from perceptron.plots.history import History
from perceptron.plots.hulls import hulls
from perceptron.plots.plane import plane
from perceptron.plots.svg import Picture, stacked

__all__ = ["History", "Picture", "hulls", "per_epoch", "plane", "squeeze", "stacked"]
