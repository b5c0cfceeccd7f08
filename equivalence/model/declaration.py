"""What an implementation says about itself: what it takes, and the conventions of its answers."""

from typing import Literal

from equivalence.model.names import Form, LinkName
from equivalence.model.record import Record


class Conventions(Record):
    """The meaning of a library's numbers in one form. The defaults are R's."""

    loglik: Literal["full", "kernel", "relative"] = "full"
    """With log C of the rows as given; without it; or right only in its differences.
    It covers `probe_loglik` and `aic` too."""
    deviance: Literal["rows", "records"] = "rows"
    """Against the saturated model of the rows as given, or of the records that they stand for,
    which makes it −2 times the kernel. It covers `null_deviance` too."""
    information: Literal["expected", "observed"] = "expected"
    """The matrix whose inverse gives `cov` and `se`."""
    cov_factor: Literal["none", "rows", "trials"] = "none"
    """Whether `cov` and `se`² carry N/(N − columns), and what N counts."""
    hessian: Literal["observed", "expected"] = "observed"
    """The log-likelihood's second derivative, or its expectation."""
    df_resid: Literal["rows with trials", "rows", "trials"] = "rows with trials"
    """The count from which the parameters are taken."""
    parameters: Literal["rank", "columns"] = "rank"
    """What `df_resid` and `aic` count as parameters."""
    null_model: Literal["as given", "intercept"] = "as given"
    """Whether the null model has an intercept only if the model has one, or always."""
    stopping: Literal["newton", "gradient"] = "newton"
    """A solver that stops on a small gradient is sound at a looser tolerance."""


class Declaration(Record):
    name: str
    """What the user calls it: a built-in name, module:function, file.py:function or a command."""
    conventions: dict[Form, Conventions]
    """One entry for each form that it takes."""
    links: tuple[LinkName, ...] = ("logit",)
    offset: bool = False
    tight: bool = False
    """Whether it honours `Problem.tight`."""
    slow: bool = False
    """Whether a fit takes around a second, so that it gets a small budget."""
    versions: dict[str, str] = {}

    @property
    def forms(self) -> tuple[Form, ...]:
        return tuple(self.conventions)
