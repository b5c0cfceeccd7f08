"""A user's own data: its groups, its certified fit, and the judging of others' work on it."""

from equivalence.verification.convert import expand, group
from equivalence.verification.run import verify

__all__ = ["expand", "group", "verify"]
