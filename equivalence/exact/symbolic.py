"""The likelihood and its derivatives as SymPy expressions in β, and the fit in closed form.

X and the offset may hold any numbers: each is taken as the binary fraction that it is.
"""

from collections.abc import Sequence

import sympy as sp

from equivalence.exact.rational import constant
from equivalence.exact.terms import Term, terms
from equivalence.model.dataset import Dataset
from equivalence.model.errors import DataError, LimitError

MAX_SIZE = 5_000
"""The most entries of X, counted over distinct rows."""
MAX_TRIALS = 100_000
"""For the likelihood itself, in which counts are exponents."""
MAX_COLUMNS = 20

Beta = Sequence[sp.Expr] | None
"""Symbols or values, one for each column of X. The default is `coefficients`."""


def coefficients(columns: int) -> tuple[sp.Symbol, ...]:
    """The real symbols beta_0, beta_1 and so on."""
    return tuple(sp.Symbol(f"beta_{j}", real=True) for j in range(columns))


def logistic(eta: sp.Expr) -> sp.Expr:
    return sp.exp(eta) / (1 + sp.exp(eta))


def likelihood(data: Dataset, beta: Beta = None) -> sp.Expr:
    """L = C exp(Σ r η) / ∏ (1 + exp η)^n, over the rows as given."""
    if data.records > MAX_TRIALS:
        raise LimitError(
            f"the rows hold {data.records:,} trials, and the limit for the likelihood as an "
            f"expression is {MAX_TRIALS:,}; use log_likelihood"
        )
    rows = _predictors(data, beta)
    exponent = sp.Add(*(row.repeats * row.successes * eta for row, _, eta in rows))
    divisor = sp.Mul(*((1 + sp.exp(eta)) ** (row.repeats * row.trials) for row, _, eta in rows))
    return constant(data) * sp.exp(exponent) / divisor


def log_likelihood(data: Dataset, beta: Beta = None) -> sp.Expr:
    """log L = log C + Σ r η − n log(1 + exp η)."""
    kernel = [
        row.repeats * (row.successes * eta - row.trials * sp.log(1 + sp.exp(eta)))
        for row, _, eta in _predictors(data, beta)
    ]
    return sp.Add(sp.log(constant(data)), *kernel)


def score(data: Dataset, beta: Beta = None) -> sp.Matrix:
    """∂ log L / ∂β = Σ x (r − n p), as a column."""
    residuals = [
        (x, row.repeats * (row.successes - row.trials * logistic(eta)))
        for row, x, eta in _predictors(data, beta)
    ]
    return sp.Matrix([sp.Add(*(x[j] * e for x, e in residuals)) for j in range(data.X.shape[1])])


def hessian(data: Dataset, beta: Beta = None) -> sp.Matrix:
    """∂² log L / ∂β ∂βᵀ = −Σ x xᵀ n p (1 − p)."""
    weights = [
        (x, row.repeats * row.trials * sp.exp(eta) / (1 + sp.exp(eta)) ** 2)
        for row, x, eta in _predictors(data, beta)
    ]
    columns = data.X.shape[1]
    return sp.Matrix(columns, columns, lambda j, k: sp.Add(*(-x[j] * x[k] * w for x, w in weights)))


def saturated_fit(data: Dataset) -> list[sp.Expr]:
    """The maximiser of a model with as many terms as groups: X β + offset = log(r / (n − r))."""
    groups = _within_limits(data.grouped())
    X = sp.Matrix([[sp.Rational(value) for value in row.x] for row in groups])
    if not X.is_square or X.to_DM().rank() < X.cols:
        raise DataError(
            f"a closed form needs as many groups as independent columns, but X has {X.rows} "
            f"groups, {X.cols} columns and rank {X.to_DM().rank()}; use certify"
        )
    for row in groups:
        if row.successes in (0, row.trials):
            raise DataError(
                f"the group at {list(row.x)} has {row.successes} successes in {row.trials} trials, "
                "so no finite maximum exists"
            )
    logits = [
        sp.log(sp.Rational(row.successes, row.trials - row.successes)) - sp.Rational(row.offset)
        for row in groups
    ]
    inverse = X.inv()
    beta = list(inverse * sp.Matrix(logits))
    # Joining k log(a) into log(a**k) is shorter only where k is small.
    return list(map(sp.logcombine, beta)) if set(inverse) <= {-1, 0, 1} else beta


def _predictors(data: Dataset, beta: Beta) -> list[tuple[Term, list[sp.Rational], sp.Expr]]:
    """Each distinct row, with its design row and its linear predictor η."""
    columns = data.X.shape[1]
    beta = coefficients(columns) if beta is None else [sp.sympify(b, strict=True) for b in beta]
    if len(beta) != columns:
        raise DataError(f"beta has length {len(beta)}, but X has {columns} columns")
    rows = [(row, [sp.Rational(value) for value in row.x]) for row in _within_limits(data)]
    return [(row, x, sp.Add(sp.Rational(row.offset), *map(sp.Mul, x, beta))) for row, x in rows]


def _within_limits(data: Dataset) -> list[Term]:
    rows, columns = terms(data), data.X.shape[1]
    if columns > MAX_COLUMNS or len(rows) * columns > MAX_SIZE:
        raise LimitError(
            f"X has {len(rows):,} distinct rows and {columns:,} columns, and the limits for an "
            f"expression are {MAX_COLUMNS} columns and {MAX_SIZE:,} entries; use certify"
        )
    return rows
