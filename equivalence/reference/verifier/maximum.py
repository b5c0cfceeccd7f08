"""The proof that a finite maximum exists near a proposed point, and its enclosures."""

from dataclasses import dataclass

from flint import arb, arb_mat, ctx

from equivalence.reference.arithmetic.balls import UNIT
from equivalence.reference.arithmetic.protocols import V
from equivalence.reference.verifier.structure import Unproved
from equivalence.reference.verifier.table import Enclosures, Table


@dataclass(frozen=True)
class Witness:
    point: arb_mat
    """b, a column near the maximum."""
    basis: arb_mat
    """T, such that Tᵀ·(observed information)·T is near the identity."""


@dataclass(frozen=True)
class Maximum:
    """Balls that hold the true values at the maximum."""

    witness: Witness
    precision: int
    coef: arb_mat
    kernel: arb
    cov: arb_mat
    """From the expected information."""
    observed_cov: arb_mat


def prove(table: Table[V], witness: Witness) -> Maximum:
    """Enclose the maximum of F(γ) = loglik(b + T·γ), by Krawczyk's test.

    Let u = ∇F(0), and let ‖I + ∇²F‖∞ ≤ e < ½ throughout the box ‖γ‖∞ ≤ R = 2‖u‖∞. By the mean value
    theorem γ + ∇F(γ) lies within e·R of u, and so in the box. By Brouwer's theorem it has a fixed
    point, where ∇F = 0. F is concave, and strictly so there, since e < 1. So that point is its only
    maximum, and X·T has independent columns.
    """
    b, T, size = witness.point, witness.basis, witness.basis.ncols()
    at_point = Enclosures(table, b)
    u = T.transpose() * at_point.score()
    radius = 2 * _norm(u)

    observed = expected = arb_mat(size, size)
    for (rows, design), eta in zip(table.blocks, at_point.eta, strict=True):
        frame = design.in_basis(T)
        in_box = rows.at(frame.around(eta, radius)).slopes()
        observed = observed + frame.gram(rows.observed(in_box))
        expected = observed if rows.link.canonical else expected + frame.gram(rows.expected(in_box))
    e = _norm(observed - 1)
    if not (e < 0.5 and radius.is_finite()):
        raise Unproved("no maximum is shown to lie near the point")

    step = u + arb_mat(size, 1, [e * radius * UNIT] * size)
    # By Taylor's theorem at the maximum γ, F(γ) − F(0) = γᵀ·G·γ/2, with G a mean of −∇²F.
    kernel = at_point.kernel() + (step.transpose() * observed * step).trace() / 2
    observed_cov = _inverse(T, observed)
    cov = observed_cov if expected is observed else _inverse(T, expected)
    return Maximum(witness, ctx.prec, b + T * step, kernel, cov, observed_cov)


def _inverse(T: arb_mat, information: arb_mat) -> arb_mat:
    """T·information⁻¹·Tᵀ; not finite if the information is not shown to be invertible."""
    return T * information.solve(T.transpose(), nonstop=True, algorithm="lu")


def _norm(matrix: arb_mat) -> arb:
    """An upper bound of the largest sum of absolute values in a row."""
    largest, sizes, width = arb(0), list(map(abs, matrix.entries())), matrix.ncols()
    for row in range(matrix.nrows()):
        largest = largest.max(sum(sizes[row * width : (row + 1) * width], arb(0)))
    return largest.upper()
