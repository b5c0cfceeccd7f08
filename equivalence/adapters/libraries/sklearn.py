"""scikit-learn's LogisticRegression, without its penalty."""

import numpy as np
import sklearn
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from equivalence.adapters.decorator import Implementation, Unsupported, implementation
from equivalence.adapters.libraries import Caught, Outputs, fitter
from equivalence.model.problem import Problem


def adapter(solver: str) -> Implementation:
    return implementation(
        forms=["individual", "weighted"],
        tight=True,
        versions={"scikit-learn": sklearn.__version__},
        stopping="gradient",
    )(fitter(outputs, solver=solver))


def outputs(problem: Problem, caught: Caught, solver: str) -> Outputs:
    if problem.successes.sum() in (0, problem.trials.sum()):
        raise Unsupported("a classifier needs both outcomes")
    # It needs a feature, so a lone intercept is given as one.
    intercept = problem.intercept and problem.X.shape[1] > 1
    features = problem.X[:, 1:] if intercept else problem.X
    model = LogisticRegression(C=np.inf, solver=solver, fit_intercept=intercept, random_state=0)
    if problem.tight:
        model.set_params(tol=1e-12, max_iter=2000)
    weights = problem.trials if problem.form == "weighted" else None
    model.fit(features, problem.y, sample_weight=weights)
    if solver == "newton-cholesky":  # When it hands over to lbfgs, that has the last word.
        said = [w for w in caught if "resort to lbfgs" not in str(w.message)]
        failures = [w for w in said if w.category is ConvergenceWarning]
    elif solver == "newton-cg":
        failures = [
            w
            for w in caught
            if w.category is ConvergenceWarning or "Line Search failed" in str(w.message)
        ]
    else:
        failures = [w for w in caught if w.category is ConvergenceWarning]
    return {
        "converged": lambda: not failures,
        "coef": lambda: np.append(model.intercept_, model.coef_) if intercept else model.coef_[0],
        "fitted": lambda: model.predict_proba(features)[:, 1],
    }
