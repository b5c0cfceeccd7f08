"""`@implementation`: a fitting function together with what it declares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import update_wrapper
from typing import get_args

from pydantic import ValidationError

from equivalence.model.declaration import Conventions, Declaration
from equivalence.model.errors import DataError
from equivalence.model.fit import Fit
from equivalence.model.names import FORMS, LINKS
from equivalence.model.problem import Problem

Fitter = Callable[[Problem], Fit]


class Unsupported(Exception):
    """An adapter raises this for a problem that its library does not offer. It is no finding."""


class Implementation:
    """A fitting function with its declaration. Calling it calls the function."""

    def __init__(self, function: Fitter, declaration: Declaration) -> None:
        update_wrapper(self, function, updated=())
        self.function = function
        self.declaration = declaration

    def __call__(self, problem: Problem) -> Fit:
        return self.function(problem)

    def __repr__(self) -> str:
        return f"<implementation {self.declaration.name}>"


def implementation(
    forms: Sequence[str] = (),
    links: Sequence[str] = ("logit",),
    offset: bool = False,
    *,
    tight: bool = False,
    slow: bool = False,
    versions: Mapping[str, str] | None = None,
    **conventions: str | Mapping[str, str],
) -> Callable[[Fitter], Implementation]:
    """Declare what a function from `Problem` to `Fit` takes, and what its numbers mean.

    Each field of `Conventions` is a keyword, with one value or a dict of values by form.
    """
    if callable(forms):
        raise DataError('@implementation needs its forms, as in @implementation(forms=["grouped"])')
    declaration = declare(
        {"forms": forms, "links": links, "offset": offset, "tight": tight, "slow": slow}
        | {"versions": versions or {}, **conventions}
    )

    def decorate(function: Fitter) -> Implementation:
        name = getattr(function, "__name__", type(function).__name__)
        return Implementation(function, declaration.model_copy(update={"name": name}))

    return decorate


def declare(keywords: Mapping[str, object]) -> Declaration:
    """The declaration that the decorator's keywords, or a command's first message, make."""
    settings = ("offset", "tight", "slow", "versions")
    for keyword in keywords:
        _one_of("keyword", keyword, ("forms", "links", *settings, *Conventions.model_fields))
    forms = _some_of("form", keywords.get("forms", ()), FORMS)
    conventions: dict[str, dict[str, object]] = {form: {} for form in forms}
    for keyword in keywords.keys() & Conventions.model_fields.keys():
        given = keywords[keyword]
        by_form = given if isinstance(given, Mapping) else dict.fromkeys(forms, given)
        for form, value in by_form.items():
            _one_of(f"form of {keyword}", form, forms)
            _one_of(keyword, value, get_args(Conventions.model_fields[keyword].annotation))
            conventions[form][keyword] = value
    links = _some_of("link", keywords.get("links", "logit"), LINKS)
    try:
        return Declaration.model_validate(
            {"name": "", "conventions": conventions, "links": links}
            | {setting: keywords[setting] for setting in settings if setting in keywords}
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise DataError(f"{first['loc'][0]} is {first['input']!r}: {first['msg']}") from None


def suggestion(word: object, choices: Iterable[str]) -> str:
    """A parenthesis that names the choices nearest to a mistyped word, if any is near."""
    near = get_close_matches(str(word), list(choices))
    return f" (did you mean {' or '.join(near)}?)" if near else ""


def _one_of(what: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        raise DataError(
            f"unknown {what} {value!r}{suggestion(value, choices)}; "
            f"the choices are {', '.join(map(repr, choices))}"
        )


def _some_of(what: str, given: object, choices: Sequence[str]) -> list[str]:
    values = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not values:
        raise DataError(f"declare at least one {what} in {what}s: {', '.join(map(repr, choices))}")
    for value in values:
        _one_of(what, value, choices)
    return list(dict.fromkeys(map(str, values)))
