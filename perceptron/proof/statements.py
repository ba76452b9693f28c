"""A proof in symbols and as a table, as plainly as a run's start and rule allow."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING

from perceptron.display import count, equals, short
from perceptron.handouts.documents import Document, Grid
from perceptron.handouts.formats import Column
from perceptron.proof.variants import variant
from perceptron.theorem import Givens, mistake_bound

if TYPE_CHECKING:
    from perceptron.proof.verdict import Proof


def promise(given: Givens) -> str:
    """The bound in words. Under the local rule each mistake is an update."""
    noun = "update" if given.n == 1 else "mistake"
    return f"at most {count(floor(mistake_bound(given)), noun)}"


def c_formula(given: Givens) -> str:
    return f"{'' if given.n == 1 else 'N'}η{variant(given).R2}/γ²"


def statements(given: Givens) -> dict[str, tuple[str, str]]:
    """The left and the right side of each step, under the name of its function."""
    from_zero = given.w0.norm_squared() == 0
    n, r2 = "" if given.n == 1 else "N", variant(given).R2
    growth = f"kη²{r2}" if given.n == 1 else f"Σm²η²{r2}"
    bound = f"{r2}/γ²" if given.n == 1 else f"N·{r2}/γ²"
    distance = "‖cp‖²" if from_zero else "‖w(0)-cp‖²"
    return {
        "alignment_grows": ("ηkγ²" if from_zero else "w(0)·p + ηkγ²", "w·p"),
        "length_grows_slowly": ("‖w‖²", growth if from_zero else f"‖w(0)‖² + {growth}"),
        "cauchy_schwarz": ("(w·p)²", "‖w‖²γ²"),
        "mistakes_are_bounded": ("k", bound if from_zero else f"{distance}/({n}η²{r2})"),
        "distance_shrinks": ("‖w-cp‖²", f"{distance} - k{n}η²{r2}"),
        **variant(given).CONCLUSIONS,
    }


def check_rows(proof: Proof) -> list[list[str]]:
    """For each step of the `proof`, its name, its claim, and the claim's two sides."""
    formulas = statements(proof.given) if proof.given else {}
    return [
        [f"{i} {name.replace('_', ' ')}", " ≤ ".join(formulas[name]), repr(check)]
        for i, (name, check) in enumerate(proof.checks.items(), start=1)
        if name in formulas
    ]


def tabulated(proof: Proof) -> Document:
    """The verdict of a `proof`, and if the theorem applies, both sides of each step."""
    run, given = proof.run, proof.given
    ending = (
        f"Outcome: {run.outcome.value.replace('_', ' ')}, after "
        f"{count(run.updates, 'update')} in {count(run.epochs, 'epoch')}."
    )
    if proof.breach:
        verdict = f"The theorem does not apply to this rule: {proof.breach}."
        return Document([verdict, ending])
    if given is None:
        verdict = "The examples are not separable, so the theorem promises nothing."
        return Document([verdict + " A check FAILED." * (not proof.holds), ending])
    held = "Every check held" if proof.holds else "A check FAILED"
    verdict = f"The theorem allows {promise(given)}. {ending} {held}."
    when = f"after update {count(proof.checked)}" if proof.checked else "at the start"
    terms = (
        f"R² {equals(given.radius_squared)}, γ² {equals(given.gamma_squared)}, "
        f"η = {short(given.eta)}, c = {c_formula(given)}, and k counts the mistakes."
    )
    columns = [Column("step"), Column("claim"), Column(when)]
    return Document([verdict, terms, Grid(columns, check_rows(proof))])
