"""The fixed vocabulary: forms, links and grades."""

from typing import Literal, get_args

Form = Literal["individual", "grouped", "weighted", "proportion"]
LinkName = Literal["logit", "probit", "cloglog"]
Existence = Literal["finite", "complete", "quasi-complete"]
FailingGrade = Literal["wrong", "missed separation", "false alarm", "refused"]
Grade = Literal[
    FailingGrade, "known", "flagged", "imprecise", "inconclusive", "unsupported", "not run", "pass"
]

FORMS: tuple[Form, ...] = get_args(Form)
LINKS: tuple[LinkName, ...] = get_args(LinkName)
FAILING: tuple[Grade, ...] = get_args(FailingGrade)
GRADES: tuple[Grade, ...] = get_args(Grade)
AT_THE_PROBE = ("probe_loglik", "score", "hessian")
