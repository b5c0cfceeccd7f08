"""The contract: the numbered checks, and every threshold that they use. See docs/contract.md."""

from equivalence.model.results import Clause

STATEMENTS = {
    "answer": "An ordinary problem gets a converged fit. No problem gets a hang or a crash.",
    "separation": "Separation is noticed where no finite maximum exists, and only there.",
    "coef": "The coefficients maximise the likelihood.",
    "se": "The standard errors come from the inverse of the information.",
    "cov": "The covariance is the inverse of the information.",
    "fitted": "Each row's fitted probability is that of the reported coefficients.",
    "loglik": "The log-likelihood is that of the rows as given, at the reported coefficients.",
    "deviance": "The deviance is that of the rows as given, at the reported coefficients.",
    "null_deviance": "The null deviance is that of the null model, with the trials and offset.",
    "pearson": "Pearson's statistic is that of the rows as given, at the reported coefficients.",
    "aic": "AIC is twice the number of parameters less twice the log-likelihood.",
    "df_resid": "The residual degrees of freedom are the rows less the parameters.",
    "probe_loglik": "The log-likelihood is right away from the maximum.",
    "score": "The score is right away from the maximum.",
    "hessian": "The Hessian is right away from the maximum.",
    "forms": "What is right in one form of a table is right in every form.",
    "shuffle": "The order of the rows changes nothing.",
    "split": "Splitting a group into two rows leaves the fit as it was.",
    "merge": "Merging the rows of one pattern leaves the fit as it was.",
    "zero_weights": "Rows of zero weight are ignored.",
    "swap": "Under a symmetric link, swapping success and failure negates the coefficients.",
    "rescale": "Rescaling a covariate rescales its coefficient.",
    "shift": "Shifting a covariate moves only the intercept.",
    "offset": "Moving part of a term into the offset takes that part off its coefficient.",
    "multiply": "Multiplying all counts keeps the coefficients and multiplies the information.",
    "refit": "A fit does not depend on what was fitted before it.",
    "inputs": "The caller's arrays are left unchanged.",
}
CLAUSES = {
    check: Clause.model_construct(number=number, check=check, statement=statement)
    for number, (check, statement) in enumerate(STATEMENTS.items(), 1)
}

COEF_TOLERANCE = {"newton": 1e-2, "gradient": 0.1}
"""In standard errors, by stopping rule."""
SE_TOLERANCE = {"newton": 5e-3, "gradient": 3e-2}
"""Relative, by stopping rule."""
LAST_STEP = 1e-8
"""The relative change in deviance at which textbook IRLS stops."""
FORMULA_TOLERANCE = 1e-7
"""Relative, for whatever is a formula in known coefficients."""
PROBABILITY_FLOOR = 1e-12
"""A fitted probability may be off by this much, however small it is."""
ROUNDING = 2.0**-48
"""What float64 may lose, relative to the terms that are summed: 16 units in the last place."""
IMPRECISE = 0.1
"""The share of an allowance past which a passing number is counted as imprecise."""
DIVERGED = 1e6
"""The error in η, as a weighted root mean square, past which a fit is said to have diverged."""
CLEARLY = 3.0
"""The factor by which one error must pass another, or its allowance, to be clearly larger."""

ORDINARY_LOGIT = 15.0
ORDINARY_CONDITION = 1e8
UNDECIDABLE_CONDITION = 1e10
HAIRLINE = 2.0**-20
"""Separation that changes when a column is rounded to this share of its size is a hairline."""
MANY_RECORDS = 10**7
"""Past this, rounding in the likelihood can keep a sound solver from seeing convergence."""
MAX_INDIVIDUAL = 2_000
"""Past this many records, a generated case is not run in the individual form."""
