"""The likelihood of counts from first principles, with no binomial coefficient."""

import math
from fractions import Fraction
from itertools import product
from operator import getitem

from equivalence.exact.rational import fitted
from equivalence.exact.terms import Odds
from equivalence.model.dataset import Dataset
from equivalence.model.errors import LimitError

MAX_RECORDS = 16
MAX_BITS = 2_000
"""In the denominator of one sequence's probability."""

Responses = tuple[tuple[int, ...], ...]
"""For each row, the 0 or 1 of each of its trials."""


def sequences(data: Dataset, odds: Odds) -> dict[Responses, Fraction]:
    """Every sequence of independent responses that has these counts, with its probability."""
    if data.records > MAX_RECORDS:
        raise LimitError(
            f"{data.records:,} trials are too many to list; the limit is {MAX_RECORDS}"
        )
    probabilities, trials = fitted(data, odds), data.trials.tolist()
    bits = sum(n * p.denominator.bit_length() for n, p in zip(trials, probabilities, strict=True))
    if bits > MAX_BITS:
        raise LimitError(f"each probability would need {bits:,} bits; the limit is {MAX_BITS:,}")
    by_row = [
        {
            responses: math.prod((p if y else 1 - p for y in responses), start=Fraction(1))
            for responses in product((1, 0), repeat=n)
            if sum(responses) == r
        }
        for r, n, p in zip(data.successes.tolist(), trials, probabilities, strict=True)
    ]
    return {
        sequence: math.prod(map(getitem, by_row, sequence), start=Fraction(1))
        for sequence in product(*by_row)
    }
