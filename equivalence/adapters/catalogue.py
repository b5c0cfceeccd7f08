"""The implementations that have a name: ours, and those that packages register."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from equivalence.adapters import loading
from equivalence.adapters.decorator import Implementation
from equivalence.adapters.protocol import connect

ENTRY_POINTS = "equivalence.implementations"
LIBRARIES = Path(__file__).with_name("libraries")
SKLEARN_SOLVERS = ("newton-cg", "newton-cholesky", "sag", "saga")
"""Beside the default, lbfgs. liblinear cannot run without a penalty."""


@dataclass(frozen=True)
class Builtin:
    name: str
    about: str
    install: str
    """How to get what it needs."""
    load: Callable[[], Implementation] = field(repr=False)
    present: Callable[[], object] = field(repr=False)
    slow: bool = False

    @property
    def available(self) -> bool:
        """Whether its library is installed. The library is not imported to find out."""
        return bool(self.present())


@dataclass(frozen=True)
class PythonAdapter:
    """A module of `libraries`, and the keywords that make one built-in of it."""

    package: str
    module: str
    options: Mapping[str, str]

    def __call__(self) -> Implementation:
        module = import_module(f"{__package__}.libraries.{self.module}")
        fit: Implementation = module.adapter(**self.options)
        return fit


@dataclass(frozen=True)
class RAdapter:
    """A function with the interface of `glm`."""

    package: str
    function: str

    def __call__(self) -> Implementation:
        return connect(["Rscript", str(LIBRARIES / "glm.R"), self.package, self.function])


def builtins() -> list[Builtin]:
    """The built-in implementations, then the registered ones, whether installed or not."""
    from importlib.metadata import entry_points

    found = {builtin.name: builtin for builtin in ours()}
    for point in entry_points(group=ENTRY_POINTS):
        package = point.dist.name if point.dist else point.module
        load = partial(loading.from_module, point.module, point.attr or "fit")
        about = f"{point.value}, registered by {package}"
        found.setdefault(
            point.name, Builtin(point.name, about, f"pip install {package}", load, lambda: True)
        )
    return list(found.values())


def ours() -> Iterator[Builtin]:
    yield _python("statsmodels", "GLM, by IRLS", "statsmodels_glm", method="IRLS")
    yield _python("statsmodels-newton", "GLM, by Newton", "statsmodels_glm", method="newton")
    yield _python("statsmodels-discrete", "Logit and Probit", "statsmodels_discrete")
    yield _python("sklearn", "LogisticRegression, by lbfgs", "sklearn", solver="lbfgs")
    for solver in SKLEARN_SOLVERS:
        yield _python(
            f"sklearn-{solver}", f"LogisticRegression, by {solver}", "sklearn", solver=solver
        )
    yield _python("glum", "GeneralizedLinearRegressor", "glum")
    yield _r("stats", "glm")
    yield _r("glm2", "glm2")
    yield _r("speedglm", "speedglm")
    yield Builtin(
        "spark",
        "Spark GeneralizedLinearRegression, in local mode",
        "pip install pyspark, and Java 17 or later (Debian: default-jre-headless)",
        PythonAdapter("pyspark", "spark", {}),
        lambda: find_spec("pyspark") and (os.environ.get("JAVA_HOME") or shutil.which("java")),
        slow=True,
    )


def _python(name: str, about: str, module: str, **options: str) -> Builtin:
    package = name.partition("-")[0]
    distribution = {"sklearn": "scikit-learn"}.get(package, package)
    return Builtin(
        name,
        f"{distribution} {about}",
        f"pip install {distribution}",
        PythonAdapter(package, module, options),
        partial(find_spec, package),
    )


def _r(package: str, function: str) -> Builtin:
    needs = '"jsonlite"' if package == "stats" else f'c("jsonlite", "{package}")'
    return Builtin(
        f"r-{function}",
        f"R {package}::{function}",
        f"put R's Rscript on PATH, then in R: install.packages({needs})",
        RAdapter(package, function),
        lambda: {"jsonlite", package} <= _r_packages(shutil.which("Rscript")),
    )


@cache
def _r_packages(rscript: str | None) -> set[str]:
    if rscript is None:
        return set()
    ask = [rscript, "--default-packages=NULL", "-e", "writeLines(.packages(all.available = TRUE))"]
    try:
        listed = subprocess.run(ask, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return set()
    return set(listed.stdout.decode(errors="replace").split())
