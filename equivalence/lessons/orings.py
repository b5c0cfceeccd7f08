"""Real data in three forms: the space shuttle's O-rings."""

import numpy as np

from equivalence import corpus, exact
from equivalence.lessons.notation import decimals, vector
from equivalence.model.dataset import Dataset
from equivalence.model.figure import Plot, Series, Table
from equivalence.model.lesson import Lesson, Step
from equivalence.reference import Reference, certify, estimate

TERMS = ("intercept", "temp")


def challenger() -> Lesson:
    flights = corpus.orings()
    forms = {
        "binomial rows": flights,
        "weighted rows": flights.weighted(),
        "records": flights.individual(),
    }
    fits = {f"{len(rows)} {name}": certify(rows) for name, rows in forms.items()}
    binomial, *_, records = fits.values()
    values = dict(zip(TERMS, decimals(binomial.coef), strict=True))
    steps = [
        Step(
            title="The data",
            text=f"For each of {len(flights)} shuttle flights before Challenger's last, we have "
            f"the launch temperature in °F and how many of {flights.trials[0]} O-rings were "
            "damaged. The model is logit p = β₀ + β₁ temp. The data are from Dalal, Fowlkes and "
            "Hoadley (1989).",
            plot=_plot(binomial),
        ),
        Step(
            title="What the forms share",
            text="Each form is fitted and proved on its own. The intervals are 95% "
            "profile-likelihood intervals, and the p-values are Wald's.",
            tables=[_summary(fits), *(_in_full(fits, term) for term in TERMS)],
        ),
        Step(
            title="What they do not share",
            text=f"The binomial rows have C = {exact.constant(flights)}, so their log-likelihood "
            f"is higher by log C = {binomial.loglik - records.loglik:.3f}. Each figure below is "
            "right for its own form, and cannot be compared with another form's.",
            tables=[_unshared(fits)],
        ),
    ]
    agree = len({tuple(decimals(fit.coef)) for fit in fits.values()}) == 1
    *first, last = fits
    conclusion = (
        f"As {', '.join(first)} and {last}, the data give "
        f"{'the same fit' if agree else 'different fits'}: "
        f"intercept {values['intercept']}, temp {values['temp']}."
    )
    title = "The Challenger O-rings"
    return Lesson(name="orings", title=title, steps=steps, values=values, conclusion=conclusion)


def _summary(fits: dict[str, Reference]) -> Table:
    def cells(fit: Reference) -> list[str]:
        terms = zip(fit.coef, fit.profile_intervals(), fit.p_values, strict=True)
        return [
            cell
            for coef, (low, high), p in terms
            for cell in (
                f"{coef:.2g} ({low:.2g}, {high:.2g})",
                "< 0.001" if p < 0.001 else f"{p:.3f}",
            )
        ]

    return Table(
        caption="Estimates and intervals, as a paper would give them",
        header=["form", *(name for term in TERMS for name in (term, "p"))],
        rows=[[form, *cells(fit)] for form, fit in fits.items()],
    )


def _in_full(fits: dict[str, Reference], term: str) -> Table:
    j = TERMS.index(term)
    rows = [
        [
            form,
            *decimals([fit.coef[j], fit.se[j]]),
            vector(f"{limit:.6f}" for limit in fit.profile_intervals()[j]),
            f"{fit.p_values[j]:.3e}",
        ]
        for form, fit in fits.items()
    ]
    header = ["form", "estimate", "se", "profile interval", "p"]
    return Table(caption=f"{term}, in full", header=header, rows=rows)


def _unshared(fits: dict[str, Reference]) -> Table:
    rows = [
        [form, *(f"{x:.3f}" for x in (fit.loglik, fit.deviance, fit.aic)), f"{fit.df_resid:g}"]
        for form, fit in fits.items()
    ]
    header = ["form", "log-likelihood", "deviance", "AIC", "residual df"]
    return Table(caption="Each form's own figures", header=header, rows=rows)


def _plot(fit: Reference) -> Plot:
    groups = fit.data.grouped()
    temp = np.linspace(groups.X[:, 1].min() - 3, groups.X[:, 1].max() + 3, 50)
    grid = Dataset(np.column_stack([np.ones_like(temp), temp]), [0] * len(temp), [1] * len(temp))
    curve = estimate(grid, fit.coef, "logit").fitted
    return Plot(
        caption="Flights at one temperature are pooled, and a larger point has more O-rings.",
        x_label="temperature (°F)",
        y_label="share damaged",
        series=[
            Series(label="certified fit", style="line", x=temp.tolist(), y=curve.tolist()),
            Series(
                label="flights",
                style="points",
                x=groups.X[:, 1].tolist(),
                y=(groups.successes / groups.trials).tolist(),
                weights=groups.trials.tolist(),
            ),
        ],
    )
