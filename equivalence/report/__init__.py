"""Views of saved results: the terminal, one HTML page and JUnit. Nothing here judges."""

from equivalence.report import terminal
from equivalence.report.folder import FILES, claim, write
from equivalence.report.merging import merge

__all__ = ["FILES", "claim", "merge", "terminal", "write"]
