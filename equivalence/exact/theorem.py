"""The theorem, derived by SymPy for one group with symbolic n, r and β.

Independent groups add their log-likelihoods, so what holds for one group holds for a table.
"""

from dataclasses import dataclass

import sympy as sp

from equivalence.exact.symbolic import coefficients

n = sp.Symbol("n", integer=True, positive=True)
r = sp.Symbol("r", integer=True, nonnegative=True)
p, q = sp.symbols("p q", positive=True)
"""The probabilities of success and of failure."""
x, offset = sp.symbols("x offset", real=True)
y, i = sp.IndexedBase("y"), sp.Symbol("i", integer=True)
F = sp.Function("F")
"""Any inverse link."""
beta = coefficients(2)
eta = beta[0] + beta[1] * x + offset


@dataclass(frozen=True)
class Derivation:
    records: sp.Expr
    """The log-likelihood of the records, as a sum over them."""
    individual: sp.Expr
    """That sum, given only that the responses add up to r."""
    grouped: sp.Expr
    """The logarithm of the binomial probability of r."""
    difference: sp.Expr
    """Grouped less individual, as are the next two, with p = F(η)."""
    score_difference: sp.Matrix
    hessian_difference: sp.Matrix


def derive() -> Derivation:
    """Each form is written from its own definition and differentiated on its own."""
    records = sp.Sum(y[i] * sp.log(p) + (1 - y[i]) * sp.log(q), (i, 1, n))
    summed = sp.factor_terms(records.expand()).doit().subs(sp.Sum(y[i], (i, 1, n)), r)
    individual = sp.collect(sp.expand(summed), [sp.log(p), sp.log(q)])
    grouped = sp.expand_log(sp.log(sp.binomial(n, r) * p**r * q ** (n - r)))

    model = {p: F(eta), q: 1 - F(eta)}
    first, second = (sp.Matrix([form.subs(model)]) for form in (grouped, individual))
    scores = [form.jacobian(beta).T for form in (first, second)]
    hessians = [score.jacobian(beta) for score in scores]
    return Derivation(
        records=records,
        individual=individual,
        grouped=grouped,
        difference=sp.expand((first - second)[0]),
        score_difference=(scores[0] - scores[1]).expand(),
        hessian_difference=(hessians[0] - hessians[1]).expand(),
    )
