"""statsmodels' Logit and Probit."""

from inspect import signature

import numpy as np
import statsmodels
from statsmodels.discrete.discrete_model import Logit, Probit

from equivalence.adapters.decorator import Implementation, implementation
from equivalence.adapters.libraries import Caught, Outputs, fitter
from equivalence.model.problem import Problem


def adapter() -> Implementation:
    return implementation(
        forms=["individual"],
        links=["logit", "probit"],
        offset="offset" in signature(Logit).parameters,  # Since 0.14.
        tight=True,
        versions={"statsmodels": statsmodels.__version__},
        information="observed",
        null_model="intercept",
    )(fitter(outputs))


def outputs(problem: Problem, caught: Caught) -> Outputs:
    model = (Logit if problem.link == "logit" else Probit)(
        problem.y, problem.X, offset=problem.offset
    )
    if problem.tight:
        result = model.fit(disp=False, tol=1e-11, ridge_factor=0, maxiter=500)
    else:
        result = model.fit(disp=False)
    return {
        "converged": lambda: result.mle_retvals["converged"],
        "separated": lambda: any("Perfect separation" in str(w.message) for w in caught),
        "coef": lambda: result.params,
        "se": lambda: result.bse,
        "cov": lambda: result.cov_params(),
        "fitted": lambda: result.predict(),
        "loglik": lambda: result.llf,
        # The saturated likelihood of records is 1, so this is the library's null fit on our scale.
        "null_deviance": lambda: -2 * result.llnull,
        "pearson": lambda: np.sum(result.resid_pearson**2),
        "aic": lambda: result.aic,
        "df_resid": lambda: result.df_resid,
        "probe_loglik": lambda: model.loglike(problem.probe),
        "score": lambda: model.score(problem.probe),
        "hessian": lambda: model.hessian(problem.probe),
    }
