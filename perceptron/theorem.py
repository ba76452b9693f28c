"""The perceptron convergence theorem, one function for each step of its proof.

Each function returns both sides of its inequality, exactly, at one moment of a run.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from perceptron.display import equals, short
from perceptron.vector import Vector


@dataclass(frozen=True, repr=False)
class Inequality:
    """The claim that left ≤ right."""

    left: Fraction
    right: Fraction

    @property
    def holds(self) -> bool:
        """Whether the claim is true. There is no tolerance."""
        return self.left <= self.right

    def __repr__(self) -> str:
        return f"{short(self.left)} {'≤' if self.holds else '>'} {short(self.right)}"


@dataclass(frozen=True, repr=False)
class Givens:
    """What is known before the run starts."""

    p: Vector
    """A separator, scaled so that z·p ≥ ‖p‖² for every signed example z."""
    gamma_squared: Fraction
    """γ² = ‖p‖²."""
    radius_squared: Fraction
    """R² = max ‖x‖²."""
    eta: Fraction
    """η: a mistake adds η·z."""
    w0: Vector
    """The start."""
    n: int
    """N, the most mistakes in one update: 1, or for the global rule all the examples."""

    @cached_property
    def cp(self) -> Vector:
        """The fixed point c·p of step 5, where c = NηR²/γ²."""
        return self.n * self.eta * self.radius_squared / self.gamma_squared * self.p

    @cached_property
    def start_distance_squared(self) -> Fraction:
        """‖w₀ − c·p‖²."""
        return (self.w0 - self.cp).norm_squared()

    def __repr__(self) -> str:
        return (
            f"<Givens R² {equals(self.radius_squared)}, γ² {equals(self.gamma_squared)}, "
            f"η {equals(self.eta)}, w₀ = {self.w0}, N = {self.n}>"
        )


@dataclass(frozen=True)
class State:
    """Where the run stands. Update t acted on mₜ mistakes; locally every mₜ is 1."""

    w: Vector
    k: int
    """Σmₜ, the mistakes so far."""
    squares: int
    """Σmₜ², which is k under the local rule."""

    def after(self, mistakes: int, w: Vector) -> "State":
        """The state after one more update."""
        return State(w, self.k + mistakes, self.squares + mistakes**2)


def alignment_grows(given: Givens, now: State) -> Inequality:
    """Step 1. Each mistake adds at least ηγ² to w·p.

    Argued in [docs/theorem.md#alignment-grows][alignment-grows].
    """
    # w₀·p + ηkγ² ≤ w·p
    promised = given.w0.dot(given.p) + given.eta * now.k * given.gamma_squared
    return Inequality(promised, now.w.dot(given.p))


def length_grows_slowly(given: Givens, now: State) -> Inequality:
    """Step 2. A mistake has w·z ≤ 0, so it adds at most η²R² to ‖w‖².

    Argued in [docs/theorem.md#length-grows-slowly][length-grows-slowly].
    """
    # ‖w‖² ≤ ‖w₀‖² + kη²R², with Σmₜ² in place of k for the global rule
    growth = now.squares * given.eta**2 * given.radius_squared
    return Inequality(now.w.norm_squared(), given.w0.norm_squared() + growth)


def cauchy_schwarz(given: Givens, now: State) -> Inequality:
    """Step 3. A large w·p needs a long w.

    Argued in [docs/theorem.md#cauchy-schwarz][cauchy-schwarz].
    """
    # (w·p)² ≤ ‖w‖²γ²
    return Inequality(now.w.dot(given.p) ** 2, now.w.norm_squared() * given.gamma_squared)


def mistakes_are_bounded(given: Givens, now: State) -> Inequality:
    """Step 4. So the mistakes must end.

    Argued in [docs/theorem.md#mistakes-are-bounded][mistakes-are-bounded].
    """
    # k ≤ R²/γ² for the local rule from zero
    return Inequality(Fraction(now.k), mistake_bound(given))


def distance_shrinks(given: Givens, now: State) -> Inequality:
    """Step 5. From any start, each mistake brings w nearer to one fixed point c·p.

    Argued in [docs/any-start.md#distance-shrinks][distance-shrinks].
    """
    # ‖w − c·p‖² ≤ ‖w₀ − c·p‖² − kNη²R²
    allowed = given.start_distance_squared - now.k * _gain(given)
    return Inequality((now.w - given.cp).norm_squared(), allowed)


def mistake_bound(given: Givens) -> Fraction:
    """The most mistakes that a run can make: R²/γ² for the local rule from zero."""
    # ‖w₀ − c·p‖² / (Nη²R²), which from w₀ = 0 is N·R²/γ²
    return given.start_distance_squared / _gain(given)


def _gain(given: Givens) -> Fraction:
    # Nη²R²
    return given.n * given.eta**2 * given.radius_squared


PROOF_STEPS = (
    alignment_grows,
    length_grows_slowly,
    cauchy_schwarz,
    mistakes_are_bounded,
    distance_shrinks,
)
