"""The linear algebra of Wolfe's algorithm, done in integers."""

from fractions import Fraction

from perceptron.vector import Vector


class Corral:
    """A few affinely independent points, and the flat that passes through them.

    Write each point as integers n over a denominator d, and let a = (d, n). The flat's
    point nearest the origin has λᵢ in proportion to dᵢuᵢ, where M·u = d and Mᵢⱼ = aᵢ·aⱼ.

    M⁻¹ is kept as two integer parts, the adjugate over the determinant, and is amended
    as points come and go. Every division below is exact, so no fraction is reduced.
    """

    def __init__(self) -> None:
        self._points: dict[int, Vector] = {}
        self._adjugate: list[list[int]] = []
        self._determinant = 1

    def add(self, row: int, z: Vector) -> None:
        """Border M with one more row and column."""
        column = [_entry(z, other) for other in self._points.values()]
        h = [_dot(line, column) for line in self._adjugate]
        old = self._determinant
        new = _entry(z, z) * old - _dot(column, h)
        self._adjugate = [
            [(new * entry + h_i * h_j) // old for entry, h_j in zip(line, h)] + [-h_i]
            for line, h_i in zip(self._adjugate, h)
        ]
        self._adjugate.append([-h_j for h_j in h] + [old])
        self._determinant = new
        self._points[row] = z

    def remove(self, row: int) -> None:
        """Strike one row and column out of M."""
        position = list(self._points).index(row)
        h = self._adjugate.pop(position)
        old, new = self._determinant, h.pop(position)
        for line in self._adjugate:
            del line[position]
        self._adjugate = [
            [(new * entry - h_i * h_j) // old for entry, h_j in zip(line, h)]
            for line, h_i in zip(self._adjugate, h)
        ]
        self._determinant = new
        del self._points[row]

    def nearest_on_flat(self) -> dict[int, Fraction]:
        """The λ of the flat's point nearest the origin. Some may be negative."""
        d = [z.denominator for z in self._points.values()]
        shares = [d_i * _dot(line, d) for d_i, line in zip(d, self._adjugate)]
        total = sum(shares)
        return {row: Fraction(share, total) for row, share in zip(self._points, shares)}


def _entry(a: Vector, b: Vector) -> int:
    return a.denominator * b.denominator + a.scaled_dot(b)


def _dot(a: list[int], b: list[int]) -> int:
    return sum([a_i * b_i for a_i, b_i in zip(a, b)])
