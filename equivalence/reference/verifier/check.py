"""Checking a saved certificate, with no solver."""

import math

import numpy as np
from flint import arb

from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import ArbArithmetic, working
from equivalence.reference.arithmetic.protocols import V
from equivalence.reference.likelihood import log_c
from equivalence.reference.limits import Effort, refuse_if_too_large
from equivalence.reference.verifier.answer import ACCURACY, SE_ACCURACY
from equivalence.reference.verifier.certificate import Certificate, digest, read_direction
from equivalence.reference.verifier.integers import null_space
from equivalence.reference.verifier.maximum import Maximum, prove
from equivalence.reference.verifier.structure import Structure, Unproved, limit, structure
from equivalence.reference.verifier.table import Table, in_pairs_or_arb


def check_certificate(certificate: Certificate, data: Dataset, link: LinkName = "logit") -> None:
    """Prove every claim of a certificate for these data and this link, or raise Unproved.

    The limits of size and of work are those of `certify`.
    """
    refuse_if_too_large(data)
    _require(certificate.seal == certificate.sealed().seal, "was changed after it was made")
    _require(certificate.data == digest(data), "is for other data")
    _require(certificate.link == link, f"is for the {certificate.link} link, not {link}")
    with working():
        design = null_space(data.X[data.trials > 0])
        found = structure(data, design, read_direction(certificate.direction))
        _check_exact_claims(certificate, data, found)

    saved, model = certificate.witness, found.model
    if model is None:
        _require(saved is None and certificate.loglik == 0, "is wrong about the supremum")
        return
    rows, columns = model.X.shape[1], len(found.free)
    if saved is None or (len(saved.point), len(saved.basis)) != (rows, rows * columns):
        raise Unproved("the certificate has no point and basis of the size of the model")
    witness = saved.read(rows, columns)

    def check(table: Table[V]) -> None:
        if isinstance(table.m, ArbArithmetic):
            Effort().spend_on_proof(model)
        _check_numbers(certificate, found, prove(table, witness), log_c(model))

    with working(saved.precision):
        in_pairs_or_arb(model, link, check)


def _check_exact_claims(claims: Certificate, data: Dataset, found: Structure) -> None:
    _require(claims.existence == found.existence, "is wrong about existence")
    _require(claims.rank == len(found.kept), "is wrong about the rank")
    _require(claims.aliased == found.aliased, "is wrong about the aliased columns")
    separated = np.flatnonzero(found.separated).tolist()
    _require(claims.separated == separated, "is wrong about the separated rows")
    _require(len(claims.coef) == len(claims.se) == data.X.shape[1], "has the wrong columns")
    _require(sorted(claims.limits) == found.unbounded, "has evidence for the wrong columns")
    limits = {j: limit(data, found, j, saved.read()) for j, saved in claims.limits.items()}
    for j, value in (limits | dict.fromkeys(found.aliased, math.nan)).items():
        same = np.array_equal([claims.coef[j], claims.se[j]], [value, math.nan], equal_nan=True)
        _require(same, f"is wrong about coefficient {j}")


def _check_numbers(claims: Certificate, found: Structure, maximum: Maximum, constant: arb) -> None:
    loglik = maximum.kernel + constant
    _require(_is_near(claims.loglik, loglik, ACCURACY), "does not prove its log-likelihood")
    for j, k in zip(found.finite, found.places, strict=True):
        coef, se = maximum.coef[k, 0], maximum.cov[k, k].sqrt()
        _require(_is_near(claims.coef[j], coef, ACCURACY, se), f"does not prove coefficient {j}")
        _require(_is_near(claims.se[j], se, SE_ACCURACY), f"does not prove standard error {j}")


def _is_near(claim: float, ball: arb, accuracy: float, scale: arb | int = 0) -> bool:
    """Or is what the whole ball rounds to, as where it lies beyond the range of floats."""
    error = abs(ball - claim) / accuracy
    return ball.is_finite() and (
        error <= abs(ball)
        or error <= scale
        or float(ball.lower()) == claim == float(ball.upper())
        or error * accuracy <= math.ulp(0)
    )


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise Unproved(f"the certificate {fault}")
