"""Answers that share no code with the reference: brute force in fractions, and mpmath."""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

import mpmath
import numpy as np


def echelon(rows, width):
    """The reduced rows, and their pivot columns."""
    rows, pivots = [list(row) for row in rows], []
    for j in range(width):
        top = len(pivots)
        found = next((i for i in range(top, len(rows)) if rows[i][j]), None)
        if found is not None:
            rows[top], rows[found] = rows[found], rows[top]
            lead = [entry / rows[top][j] for entry in rows[top]]
            rows = [[a - row[j] * b for a, b in zip(row, lead, strict=True)] for row in rows]
            rows[top] = lead
            pivots.append(j)
    return rows, pivots


def null_vectors(rows, width):
    rows, pivots = echelon(rows, width)
    return [
        [-rows[pivots.index(j)][free] if j in pivots else Fraction(j == free) for j in range(width)]
        for free in range(width)
        if free not in pivots
    ]


def dot(x, y):
    return sum(a * b for a, b in zip(x, y, strict=True))


def fractions(X):
    return [[Fraction(entry) for entry in row] for row in X.tolist()]


@dataclass
class Verdict:
    existence: str
    aliased: tuple
    separated: list
    limits: list
    """For each column: 0 if finite, ±inf, or NaN."""


def brute_force(data, most_subsets=math.inf):
    """Try every edge of the cone of directions that lower no row's likelihood."""
    live = np.flatnonzero(data.trials)
    kept = echelon(fractions(data.X[live]), data.X.shape[1])[1]
    X = fractions(data.X[:, kept])
    tied = [X[i] for i in live if 0 < data.successes[i] < data.trials[i]]
    signed = {i: X[i] for i in live if data.failures[i] == 0}
    signed |= {i: [-x for x in X[i]] for i in live if data.successes[i] == 0}
    spare = len(null_vectors(tied, len(kept)))
    patterns = sorted(set(map(tuple, signed.values())))
    if spare and math.comb(len(patterns), spare - 1) > most_subsets:
        return None
    edges = []
    for active in combinations(patterns, spare - 1) if spare else []:
        if len(lines := null_vectors([*tied, *active], len(kept))) == 1:
            ways = lines[0], [-entry for entry in lines[0]]
            edges += [d for d in ways if all(dot(row, d) >= 0 for row in patterns)]
    separated = [i in signed and any(dot(signed[i], d) for d in edges) for i in range(len(data))]
    limits = [math.nan] * data.X.shape[1]
    for k, j in enumerate(kept):
        up, down = any(d[k] > 0 for d in edges), any(d[k] < 0 for d in edges)
        limits[j] = (math.inf if up else 0) - (math.inf if down else 0)
    existence = "complete" if sum(separated) == len(live) else "quasi-complete"
    aliased = tuple(j for j in range(data.X.shape[1]) if j not in kept)
    return Verdict(existence if edges else "finite", aliased, separated, limits)


def link_values(link, eta):
    """p, q, log p, log q, p′, and p″/p′."""
    if link == "logit":
        p, q = 1 / (1 + mpmath.exp(-eta)), 1 / (1 + mpmath.exp(eta))
        slope, bend = p * q, q - p
    elif link == "probit":
        p, q, slope, bend = mpmath.ncdf(eta), mpmath.ncdf(-eta), mpmath.npdf(eta), -eta
    else:
        rate = mpmath.exp(eta)
        q = mpmath.exp(-min(rate, 10**30))  # mpmath would try to write out a larger exponent
        if rate > 10**30:
            return 1 - q, q, -q, -rate, rate * q, 1 - rate
        p, slope, bend = -mpmath.expm1(-rate), rate * q, 1 - rate
    logs = (mpmath.log(p), mpmath.log1p(-p)) if p < q else (mpmath.log1p(-q), mpmath.log(q))
    return p, q, *logs, slope, bend


class Textbook:
    """Every quantity by its textbook formula, at mpmath's current precision."""

    def __init__(self, data, coef, link):
        X, coef = [list(map(mpmath.mpf, row)) for row in data.X.tolist()], list(coef)
        offsets = np.zeros(len(data)) if data.offset is None else data.offset
        self.X, self.columns = X, list(zip(*X, strict=True))
        self.eta = [mpmath.fdot(x, coef) + o for x, o in zip(X, offsets.tolist(), strict=True)]
        self.counts = list(zip(data.successes.tolist(), data.failures.tolist(), strict=True))
        self.kernel = self.pearson = mpmath.mpf(0)
        self.fitted, self.weights, first, second = [], [], [], []
        for eta, (r, f) in zip(self.eta, self.counts, strict=True):
            p, q, log_p, log_q, slope, bend = link_values(link, eta)
            self.fitted.append(p)
            self.kernel += r * log_p + f * log_q
            self.pearson += (r * q - f * p) ** 2 / (max(r + f, 1) * p * q)
            up, down = slope / p, slope / q
            first.append(r * up - f * down)
            second.append(r * up * (bend - up) - f * down * (bend + down))
            self.weights.append((r + f) * up * down)
        self.score = mpmath.matrix([mpmath.fdot(column, first) for column in self.columns])
        self.hessian = gram(self.columns, second)

    @property
    def information(self):
        return gram(self.columns, self.weights)

    @property
    def log_c(self):
        return mpmath.fsum(mpmath.log(mpmath.binomial(r + f, r)) for r, f in self.counts if r and f)

    @property
    def loglik(self):
        return self.kernel + self.log_c

    @property
    def deviance(self):
        shares = [(k, mpmath.mpf(k) / sum(row)) for row in self.counts for k in row if k]
        return 2 * (mpmath.fsum(k * mpmath.log(share) for k, share in shares) - self.kernel)


def gram(columns, weights):
    result = mpmath.zeros(len(columns))
    for j, column in enumerate(columns):
        weighted = [x * w for x, w in zip(column, weights, strict=True)]
        for k in range(j + 1):
            result[j, k] = result[k, j] = mpmath.fdot(weighted, columns[k])
    return result


def inverse(matrix):
    """Of a positive definite matrix. mpmath's own takes a badly scaled one for singular."""
    size = matrix.rows
    beside = [row + [int(j == k) for k in range(size)] for j, row in enumerate(matrix.tolist())]
    return mpmath.matrix([row[size:] for row in echelon(beside, size)[0]])


def newton(data, link, start, digits=60):
    """The maximum and its quantities, by plain Newton from a near start."""
    coef = mpmath.matrix(list(start))
    for _ in range(60):
        at = Textbook(data, coef, link)
        step = inverse(-at.hessian) * at.score
        moves = [abs(mpmath.fdot(row, list(step))) for row in at.X]
        if max(moves) < mpmath.mpf(10) ** -digits:
            return coef, at
        coef += step
    raise ArithmeticError("Newton did not converge")
