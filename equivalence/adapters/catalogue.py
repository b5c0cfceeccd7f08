"""The implementations that have a name: ours, and those that packages register."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from importlib.util import find_spec

from equivalence.adapters import loading
from equivalence.adapters.decorator import Implementation

ENTRY_POINTS = "equivalence.implementations"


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
class Recipe:
    """A module of `libraries`, and the keywords that make one built-in of it."""

    module: str
    options: Mapping[str, str] = field(default_factory=dict)

    def __call__(self) -> Implementation:
        module = import_module(f"{__package__}.libraries.{self.module}")
        fit: Implementation = module.adapter(**self.options)
        return fit


def builtins() -> list[Builtin]:
    """The built-in implementations, then the registered ones, whether installed or not."""
    from importlib.metadata import entry_points

    found = {builtin.name: builtin for builtin in _ours()}
    for point in entry_points(group=ENTRY_POINTS):
        package = point.dist.name if point.dist else point.module
        load = partial(loading.from_module, point.module, point.attr or "fit")
        about = f"{point.value}, registered by {package}"
        found.setdefault(
            point.name, Builtin(point.name, about, f"pip install {package}", load, lambda: True)
        )
    return list(found.values())


def _ours() -> list[Builtin]:
    def python(name: str, about: str, package: str, recipe: Recipe) -> Builtin:
        present = partial(find_spec, name.partition("-")[0])
        return Builtin(name, about, f"pip install {package}", recipe, present)

    return [
        python(
            "statsmodels",
            "statsmodels GLM, by IRLS",
            "statsmodels",
            Recipe("statsmodels_glm", {"method": "IRLS"}),
        ),
        python(
            "statsmodels-newton",
            "statsmodels GLM, by Newton's method",
            "statsmodels",
            Recipe("statsmodels_glm", {"method": "newton"}),
        ),
        python(
            "statsmodels-discrete",
            "statsmodels Logit and Probit",
            "statsmodels",
            Recipe("statsmodels_discrete"),
        ),
    ]
