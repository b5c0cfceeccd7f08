"""statsmodels' GLM with the binomial family."""

import numpy as np
import statsmodels
from statsmodels.genmod.families import Binomial, links
from statsmodels.genmod.generalized_linear_model import GLM

from equivalence.adapters.decorator import Implementation, implementation
from equivalence.adapters.libraries import Caught, Outputs, fitter
from equivalence.model.names import FORMS, LINKS
from equivalence.model.problem import Problem


def adapter(method: str) -> Implementation:
    return implementation(
        forms=FORMS,
        links=LINKS,
        offset=True,
        tight=True,
        versions={"statsmodels": statsmodels.__version__},
        loglik={"proportion": "relative"},  # var_weights gives a quasi-likelihood.
        information="expected" if method == "IRLS" else "observed",
        df_resid={"grouped": "rows", "proportion": "rows", "weighted": "trials"},
        null_model="intercept",
    )(fitter(outputs, method=method))


def outputs(problem: Problem, caught: Caught, method: str) -> Outputs:
    if problem.link == "logit":
        family = Binomial()
    elif problem.link == "probit":  # The class has its capital since 0.14.
        family = Binomial(links.Probit() if hasattr(links, "Probit") else links.probit())
    else:
        family = Binomial(links.CLogLog())

    if problem.form == "individual":
        model = GLM(problem.y, problem.X, family, offset=problem.offset)
    elif problem.form == "grouped":
        counts = np.column_stack([problem.successes, problem.trials - problem.successes])
        model = GLM(counts, problem.X, family, offset=problem.offset)
    elif problem.form == "weighted":
        model = GLM(
            problem.y, problem.X, family, offset=problem.offset, freq_weights=problem.trials
        )
    else:
        model = GLM(problem.y, problem.X, family, offset=problem.offset, var_weights=problem.trials)

    if not problem.tight:
        result = model.fit(method=method)
    elif method == "IRLS":
        result = model.fit(tol_criterion="params", atol=1e-12, rtol=1e-11, maxiter=500)
    else:  # GLM.fit does not hand `tol` on to Newton's method.
        result = model.fit(method=method, ridge_factor=0, maxiter=500)

    return {
        "converged": lambda: (
            result.converged if method == "IRLS" else result.mle_retvals["converged"]
        ),
        "separated": lambda: any("Perfect separation" in str(w.message) for w in caught),
        "coef": lambda: result.params,
        "se": lambda: result.bse,
        "cov": lambda: result.cov_params(),
        "fitted": lambda: result.fittedvalues,
        "loglik": lambda: result.llf,
        "deviance": lambda: result.deviance,
        "null_deviance": lambda: result.null_deviance,
        "pearson": lambda: result.pearson_chi2,
        "aic": lambda: result.aic,
        "df_resid": lambda: result.df_resid,
        "probe_loglik": lambda: model.loglike(problem.probe),
        "score": lambda: model.score(problem.probe),
        "hessian": lambda: model.hessian(problem.probe),
    }
