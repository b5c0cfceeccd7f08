"""The truth: an untrusted solver proposes, and a small verifier proves."""

from equivalence.reference.certify import certify, maximise
from equivalence.reference.estimate import Estimate, estimate
from equivalence.reference.evaluate import Quantities, evaluate, gain
from equivalence.reference.null import null_deviance
from equivalence.reference.result import Reference

__all__ = [
    "Estimate",
    "Quantities",
    "Reference",
    "certify",
    "estimate",
    "evaluate",
    "gain",
    "maximise",
    "null_deviance",
]
