"""Two sound float64 fitters of different construction. No check may ever blame either."""

from equivalence import implementation
from tests.fitters import newton as damped_newton
from tests.fitters import trust_region as svd_trust_region

EVERYTHING = {
    "forms": ["individual", "grouped", "proportion", "weighted"],
    "links": ["logit", "probit", "cloglog"],
    "offset": True,
}


@implementation(**EVERYTHING)
def newton(problem):
    return damped_newton.fit(problem)


@implementation(**EVERYTHING)
def trust_region(problem):
    return svd_trust_region.fit(problem)


SOUND = {"newton": newton, "trust_region": trust_region}
