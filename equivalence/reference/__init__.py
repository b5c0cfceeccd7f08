"""The truth: an untrusted solver proposes, and a small verifier proves."""

from equivalence.reference.certify import certify, maximise
from equivalence.reference.estimate import Estimate, estimate
from equivalence.reference.evaluate import Quantities, evaluate, gain
from equivalence.reference.limits import MAX_COLUMNS, MAX_ENTRIES
from equivalence.reference.null import null_deviance
from equivalence.reference.result import Reference
from equivalence.reference.verifier.certificate import Certificate
from equivalence.reference.verifier.check import check_certificate
from equivalence.reference.verifier.structure import Unproved

__all__ = [
    "MAX_COLUMNS",
    "MAX_ENTRIES",
    "Certificate",
    "Estimate",
    "Quantities",
    "Reference",
    "Unproved",
    "certify",
    "check_certificate",
    "estimate",
    "evaluate",
    "gain",
    "maximise",
    "null_deviance",
]
