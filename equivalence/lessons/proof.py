"""The theorem, by SymPy and again by enumeration."""

from equivalence import exact
from equivalence.lessons.notation import joined, matrix, sign, vector, written
from equivalence.lessons.worked import SEVEN_RECORDS, closed_form
from equivalence.model.figure import Table
from equivalence.model.lesson import Lesson, Step


def the_theorem() -> Lesson:
    derived = exact.theorem.derive()
    enumeration, total = _enumeration()
    values = {
        "loglik difference": written(derived.difference),
        "score difference": vector(derived.score_difference),
        "hessian difference": matrix(derived.hessian_difference.tolist()),
        "sum over sequences": total,
    }
    steps = [
        Step(
            title="The records",
            text="Take one group of n independent records with r successes, where each has "
            "probability p of success and q = 1 − p of failure. SymPy sums their log-likelihoods "
            "with n and r left as symbols. Only the total r remains of the responses y.",
            formulas=[f"log(L_individual) = {derived.records} = {derived.individual}"],
        ),
        Step(
            title="The count",
            text="The number of successes is binomial. SymPy expands the logarithm of its "
            "probability.",
            formulas=[f"log(L_grouped) = {derived.grouped}"],
        ),
        Step(
            title="Subtract",
            text="Now let p depend on β through any inverse link F. It cancels, and what is left "
            "has no β in it. Groups are independent, so for a whole table C is the product of "
            "their binomial coefficients.",
            formulas=[
                f"p = F({written(exact.theorem.eta)})",
                f"log(L_grouped) - log(L_individual) = {values['loglik difference']} = log(C)",
            ],
        ),
        Step(
            title="Differentiate",
            text="SymPy differentiates each form on its own, once for the score U and twice for "
            "the Hessian H, and subtracts.",
            formulas=[
                f"U_grouped - U_individual = {values['score difference']}",
                f"H_grouped - H_individual = {values['hessian difference']}",
            ],
        ),
        enumeration,
    ]
    conclusion = (
        "For every β and every link, the log-likelihoods differ by log C, and the scores and "
        "Hessians are equal. So the forms share their estimates, standard errors and likelihood "
        "ratios. They do not share their deviance, Pearson statistic, degrees of freedom or AIC."
    )
    return Lesson(
        name="theorem", title="The theorem", steps=steps, values=values, conclusion=conclusion
    )


def _enumeration() -> tuple[Step, str]:
    groups = SEVEN_RECORDS.grouped()
    _, odds = closed_form(groups)
    ways = exact.sequences(groups, odds)
    total, grouped = sum(ways.values()), exact.likelihood(groups, odds)
    table = Table(
        caption="Every sequence with the first example's counts",
        header=[*(f"at x = {x:g}" for x in groups.X[:, 1]), "probability"],
        rows=[[*map(joined, sequence), str(chance)] for sequence, chance in ways.items()],
        labels=len(groups),
    )
    step = Step(
        title="Check it another way",
        text="With no algebra and no binomial coefficient, list every sequence of responses that "
        f"has the given counts, and add up their probabilities. The {len(ways)} sequences sum to "
        f"{total}, and the grouped likelihood is {grouped}.",
        tables=[table],
        formulas=[f"Sum(P_s, (s, 1, {len(ways)})) = {total} {sign(total, grouped)} L_grouped"],
    )
    return step, str(total)
