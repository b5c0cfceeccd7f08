"""The proof that a finite maximum exists near a proposed point, and its enclosures."""

from dataclasses import dataclass
from typing import Generic

from flint import arb, arb_mat

from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import UNIT
from equivalence.reference.arithmetic.protocols import Enclosing, V
from equivalence.reference.likelihood import Likelihood
from equivalence.reference.verifier.structure import Unproved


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
    coef: arb_mat
    kernel: arb
    cov: arb_mat
    """From the expected information."""
    observed_cov: arb_mat


class Prover(Generic[V]):
    """One table in one arithmetic."""

    def __init__(self, m: Enclosing[V], data: Dataset, link: LinkName) -> None:
        self.m, self.rows, self.design = m, Likelihood(m, data, link), m.design(data.X)

    def prove(self, witness: Witness) -> Maximum:
        """Enclose the maximum of F(γ) = loglik(b + T·γ), by Krawczyk's test.

        Let u = ∇F(0), and let ‖I + ∇²F‖∞ ≤ e < ½ throughout the box ‖γ‖∞ ≤ R = 2‖u‖∞. By the mean
        value theorem γ + ∇F(γ) lies within e·R of u, and so in the box. By Brouwer's theorem it
        has a fixed point, where ∇F = 0. F is concave, and strictly so there, since e < 1. So that
        point is its only maximum, and X·T has independent columns.
        """
        rows, b, T = self.rows, witness.point, witness.basis
        eta = rows.with_offset(self.design.times(b))
        at_point = rows.at(eta)
        u = T.transpose() * self.design.transposed_times(rows.score(at_point.slopes()))
        radius = 2 * _norm(u)

        frame = self.design.in_basis(T)
        in_box = rows.at(frame.around(eta, radius)).slopes()
        observed = frame.gram(rows.observed(in_box))
        e = _norm(observed - 1)
        if not (e < 0.5 and radius.is_finite()):
            raise Unproved("no maximum is shown to lie near the point")

        size = T.ncols()
        step = u + arb_mat(size, 1, [e * radius * UNIT] * size)
        # F(γ) − F(0) = γᵀ·G·γ/2 at the maximum, for an average G of −∇²F over the box.
        rise = (step.transpose() * observed * step).trace() / 2
        kernel = self.m.total(rows.kernel(at_point)) + rise
        cov = observed_cov = _inverse(T, observed)
        if in_box.d2log_p is not in_box.d2log_q:
            cov = _inverse(T, frame.gram(rows.expected(in_box)))
        return Maximum(witness, b + T * step, kernel, cov, observed_cov)


def _inverse(T: arb_mat, information: arb_mat) -> arb_mat:
    """T·information⁻¹·Tᵀ; not finite if the information is not shown to be invertible."""
    return T * information.solve(T.transpose(), nonstop=True)


def _norm(matrix: arb_mat) -> arb:
    """An upper bound of the largest sum of absolute values in a row."""
    largest, entries, width = arb(0), matrix.entries(), matrix.ncols()
    for row in range(matrix.nrows()):
        largest = largest.max(sum(map(abs, entries[row * width : (row + 1) * width])).upper())
    return largest.upper()
