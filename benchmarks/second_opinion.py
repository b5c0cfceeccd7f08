"""The right values for confirm.py, at 60 digits. It shares no code with the package."""

import random
from functools import cached_property
from typing import NamedTuple

from mpmath import mp
from sympy import Matrix, Rational
from sympy.solvers.simplex import linprog

mp.dps = 60


class Row(NamedTuple):
    x: list[float]
    successes: int
    failures: int
    offset: float

    @property
    def trials(self) -> int:
        return self.successes + self.failures


def rows_of(case: dict, form: str) -> list[Row]:
    """A saved case's rows, as a library gets them in this form."""
    offsets = case["offset"] or [0] * len(case["X"])
    rows = []
    for x, r, n, offset in zip(case["X"], case["successes"], case["trials"], offsets, strict=True):
        if form == "individual":
            rows += [Row(x, 1, 0, offset)] * r + [Row(x, 0, 1, offset)] * (n - r)
        elif form == "weighted":
            rows += [Row(x, r, 0, offset), Row(x, 0, n - r, offset)]
        else:
            rows.append(Row(x, r, n - r, offset))
    if case["shuffle"] is not None:
        stream = random.Random(case["shuffle"])
        rows.sort(key=lambda _: stream.random())
    return rows


def logs(link: str, eta: mp.mpf) -> tuple[mp.mpf, ...]:
    """log p, log(1 − p), log p′, and the derivative of the last."""
    if link == "logit":
        log_p, log_q = -mp.log1p(mp.exp(-eta)), -mp.log1p(mp.exp(eta))
        return log_p, log_q, log_p + log_q, -mp.tanh(eta / 2)
    if link == "probit":
        return mp.log(mp.ncdf(eta)), mp.log(mp.ncdf(-eta)), mp.log(mp.npdf(eta)), -eta
    rate = mp.exp(eta)
    log_p = mp.log(-mp.expm1(-rate)) if rate < 1000 else mp.zero  # 1 − p is then below 1e-434.
    return log_p, -rate, eta - rate, 1 - rate


class Model:
    """The binomial likelihood of some rows."""

    def __init__(self, rows: list[Row], link: str) -> None:
        self.rows, self.link = [row for row in rows if row.trials], link
        self.columns = len(rows[0].x)

    def _terms(self, coef: list) -> list[tuple]:
        etas = [mp.fdot(row.x, coef) + row.offset for row in self.rows]
        at = {eta: logs(self.link, eta) for eta in set(etas)}
        return [(row, *at[eta]) for row, eta in zip(self.rows, etas, strict=True)]

    def kernel(self, coef: list) -> mp.mpf:
        return sum(row.successes * p + row.failures * q for row, p, q, _, _ in self._terms(coef))

    def log_c(self) -> mp.mpf:
        return sum(mp.log(mp.binomial(row.trials, row.successes)) for row in self.rows)

    def saturated(self) -> mp.mpf:
        counts = ((k, row.trials) for row in self.rows for k in (row.successes, row.failures))
        return sum(k * mp.log(mp.mpf(k) / n) for k, n in counts if k)

    def pearson(self, coef: list) -> mp.mpf:
        return sum(
            (row.successes * mp.exp(q) - row.failures * mp.exp(p)) ** 2 / row.trials / mp.exp(p + q)
            for row, p, q, _, _ in self._terms(coef)
        )

    def largest_logit(self, coef: list) -> mp.mpf:
        return max(abs(p - q) for _, p, q, _, _ in self._terms(coef))

    def derivatives(self, coef: list) -> tuple[mp.matrix, mp.matrix, mp.matrix]:
        """The score, the observed information and the expected information."""
        score = mp.zeros(self.columns, 1)
        observed = expected = mp.zeros(self.columns)
        for row, log_p, log_q, log_slope, bend in self._terms(coef):
            x, up, down = mp.matrix(row.x), mp.exp(log_slope - log_p), mp.exp(log_slope - log_q)
            curve = row.successes * up * (up - bend) + row.failures * down * (down + bend)
            score = score + x * (row.successes * up - row.failures * down)
            observed = observed + x * x.T * curve
            expected = expected + x * x.T * (row.trials * up * down)
        return score, observed, expected

    @cached_property
    def independent(self) -> tuple[int, ...]:
        """The columns that are no exact combination of earlier ones."""
        return Matrix([list(map(Rational, row.x)) for row in self.rows]).rref()[1]

    def inverse(self, information: mp.matrix) -> mp.matrix:
        """Of the block of the independent columns, with zeros elsewhere."""
        keep = mp.matrix([[j == k for k in self.independent] for j in range(self.columns)])
        return keep * (keep.T * information * keep) ** -1 * keep.T

    @cached_property
    def maximum(self) -> list:
        """By Newton's method. The likelihood is concave, so where it stops is the maximum."""
        coef = mp.zeros(self.columns, 1)
        for iteration in range(500):
            score, observed, _ = self.derivatives(list(coef))
            try:
                step = self.inverse(observed) * score
            except ZeroDivisionError:
                break
            length = max(abs(mp.fdot(row.x, step)) for row in self.rows)
            if length < 1e-20:  # Under separation the steps in η stay long.
                return list(coef + step)
            step *= min(1, 2**iteration / length)
            floor = self.kernel(list(coef)) * (1 + mp.mpf(1e-50))
            while self.kernel(list(coef + step)) < floor:
                step /= 2
            coef += step
        raise ArithmeticError("Newton's method finds no maximum")

    def separated(self) -> bool:
        """Whether some direction lowers no row's likelihood and raises one. Exact."""
        sides = [row.x for row in self.rows if row.successes]
        sides += [[-entry for entry in row.x] for row in self.rows if row.failures]
        margins = Matrix([list(map(Rational, side)) for side in sides])
        margins = margins.row_join(-margins)  # The variables of linprog are not negative.
        total = Matrix.ones(1, len(sides)) * margins
        limits = Matrix([0] * len(sides) + [1])
        _, direction = linprog(-total, (-margins).col_join(total), limits)
        found = margins * Matrix(direction)
        return bool(min(found) >= 0 and max(found) > 0)
