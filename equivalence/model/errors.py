"""Errors whose message is written for the user. A command prints them and exits with 2."""


class EquivalenceError(Exception):
    """Something could not be done, for the reason given."""


class DataError(EquivalenceError, ValueError):
    """The input is not valid."""


class LimitError(DataError):
    """The input is valid, but past a stated limit."""


class Inconclusive(EquivalenceError):
    """The reference could not prove an answer, and does not guess one."""
