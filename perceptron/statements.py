"""The proof's inequalities in symbols, as plainly as a run's start and rule allow."""

from math import floor

from perceptron.display import count
from perceptron.theorem import Givens, mistake_bound


def promise(given: Givens) -> str:
    """The bound in words. Under the local rule each mistake is an update."""
    noun = "update" if given.n == 1 else "mistake"
    return f"at most {count(floor(mistake_bound(given)), noun)}"


def statements(given: Givens) -> dict[str, tuple[str, str]]:
    """The left and the right side of each step, under the name of its function."""
    from_zero = given.w0.norm_squared() == 0
    growth = "kη²R²" if given.n == 1 else "Σm²η²R²"
    bound = "R²/γ²" if given.n == 1 else "N·R²/γ²"
    n = "" if given.n == 1 else "N"
    return {
        "alignment_grows": ("ηkγ²" if from_zero else "w₀·p + ηkγ²", "w·p"),
        "length_grows_slowly": ("‖w‖²", growth if from_zero else f"‖w₀‖² + {growth}"),
        "cauchy_schwarz": ("(w·p)²", "‖w‖²γ²"),
        "mistakes_are_bounded": ("k", bound if from_zero else f"‖w₀-cp‖²/({n}η²R²)"),
        "distance_shrinks": ("‖w-cp‖²", f"‖w₀-cp‖² - k{n}η²R²"),
    }
