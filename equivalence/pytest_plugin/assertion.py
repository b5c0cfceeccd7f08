"""For users who write properties of their own."""

from functools import lru_cache

from equivalence.adapters import Implementation, resolve
from equivalence.engine.single import Examiner, case_of
from equivalence.model.case import Case
from equivalence.model.dataset import Dataset
from equivalence.model.errors import EquivalenceError
from equivalence.model.names import LinkName
from equivalence.report.terminal import describe

_TIMEOUT = 60.0


def assert_equivalent(
    implementation: Implementation | str, data: Dataset | Case, link: LinkName = "logit"
) -> None:
    """Fit one data set in every form, and raise AssertionError with the findings, if any.

    A `Case` brings its own link and probe. The implementation runs in a child process, which the
    first call starts and later calls share.
    """
    __tracebackhide__ = True
    case = data if isinstance(data, Case) else case_of(data, link)
    examiner = _examiner(implementation)
    results = examiner.examine(case)
    if results.findings:
        raise AssertionError("\n\n".join(map(describe, results.findings)))
    if not results.regimes:
        [reasons] = results.unjudged.values()
        raise EquivalenceError(f"nothing could be checked ({'; '.join(reasons)})")


@lru_cache(maxsize=4)
def _examiner(implementation: Implementation | str) -> Examiner:
    return Examiner(resolve(implementation), _TIMEOUT)
