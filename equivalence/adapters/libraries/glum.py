"""glum's GeneralizedLinearRegressor with the binomial family, without its penalty."""

import glum
import numpy as np
from glum import GeneralizedLinearRegressor
from sklearn.exceptions import ConvergenceWarning

from equivalence.adapters.decorator import Implementation, Unsupported, implementation
from equivalence.adapters.libraries import Caught, Outputs, fitter
from equivalence.model.problem import Problem


def adapter() -> Implementation:
    return implementation(
        forms=["individual", "weighted", "proportion"],
        links=["logit", "cloglog"] if hasattr(glum, "CloglogLink") else ["logit"],
        offset=True,
        tight=True,
        versions={"glum": glum.__version__},
        loglik="kernel",
        deviance={"proportion": "records"},
        cov_factor="trials",
        parameters="columns",
        stopping="gradient",
    )(fitter(outputs))


def outputs(problem: Problem, caught: Caught) -> Outputs:
    if problem.successes.sum() in (0, problem.trials.sum()):
        raise Unsupported("glum needs both outcomes")
    # It needs a feature, so a lone intercept is given as one.
    intercept = problem.intercept and problem.X.shape[1] > 1
    features = problem.X[:, 1:] if intercept else problem.X
    weights = None if problem.form == "individual" else problem.trials
    model = GeneralizedLinearRegressor(
        family="binomial", link=problem.link, alpha=0, fit_intercept=intercept
    )
    if problem.tight:
        model.set_params(gradient_tol=1e-12, max_iter=500)
    model.fit(features, problem.y, sample_weight=weights, offset=problem.offset)
    family = model.family_instance
    mu = model.predict(features, offset=problem.offset)
    textbook = {"robust": False, "dispersion": 1}
    return {
        "converged": lambda: not any(w.category is ConvergenceWarning for w in caught),
        "coef": lambda: np.append(model.intercept_, model.coef_) if intercept else model.coef_,
        "se": lambda: model.std_errors(
            features, problem.y, sample_weight=weights, offset=problem.offset, **textbook
        ),
        "cov": lambda: model.covariance_matrix(
            features, problem.y, sample_weight=weights, offset=problem.offset, **textbook
        ),
        "fitted": lambda: mu,
        "loglik": lambda: family.log_likelihood(problem.y, mu, sample_weight=weights),
        "deviance": lambda: family.deviance(problem.y, mu, sample_weight=weights),
        "pearson": lambda: (
            family.dispersion(problem.y, mu, sample_weight=weights, ddof=0) * problem.trials.sum()
        ),
        # `aic` takes no offset, and by design does not count a coefficient that is zero.
        "aic": lambda: (
            model.aic(features, problem.y, sample_weight=weights)
            if problem.offset is None and np.all(np.abs(model.coef_) > np.finfo(float).eps)
            else None
        ),
    }
