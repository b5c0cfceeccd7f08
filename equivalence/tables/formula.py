"""A model: formulaic's formula, with the columns that it reads and how."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from formulaic import Formula, SimpleFormula
from formulaic.errors import FormulaicError
from formulaic.parser.types import Factor

from equivalence.model.arrays import MAX_COUNT
from equivalence.model.errors import DataError
from equivalence.tables.expressions import Expression
from equivalence.tables.names import matches
from equivalence.tables.options import Roles
from equivalence.tables.syntax import Use


@dataclass(frozen=True)
class Model:
    formula: str
    roles: Roles
    response: Expression
    terms: SimpleFormula
    factors: tuple[Expression, ...]
    """The factors of the terms, each once."""

    @classmethod
    def parse(cls, formula: str, roles: Roles, header: Sequence[str] = ()) -> Model:
        """A `.` stands for the named columns of `header` that have no other role."""
        left, _ = _sides(formula, ())
        if len(left) != 1 or len(responses := _expressions(left, header)) != 1:
            raise DataError(f"the formula {formula!r} must have one response before its ~")
        taken = {i for name in responses[0].columns + roles.columns for i in matches(name, header)}
        _, terms = _sides(formula, [c for i, c in enumerate(header) if c and i not in taken])
        return cls(formula, roles, responses[0], terms, _expressions(terms, header))

    @property
    def predictors(self) -> tuple[Expression, ...]:
        """The factors, and the offset."""
        offset = self.roles.offset
        return self.factors if offset is None else (*self.factors, Expression.column(offset))

    @cached_property
    def covariates(self) -> list[str]:
        """The columns that decide a record's group."""
        return list(dict.fromkeys(name for one in self.predictors for name in one.columns))

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys([*self.response.columns, *self.covariates, *self.roles.counts]))

    @property
    def whole_column(self) -> list[Expression]:
        return [one for one in (self.response, *self.factors) if not one.row_wise]

    @property
    def summable(self) -> bool:
        """Whether the response is a column of counts, which an engine can add up."""
        return self.roles.total is not None and self.response.plain

    def is_label(self, column: str) -> bool:
        """Whether the model only ever tells this column's values apart."""
        return all(use.as_label for use in self._uses(column))

    def thresholds(self, column: str) -> list[float]:
        """The numbers that a column is compared with, if that is all that the model does."""
        found = [use.threshold for use in self._uses(column)]
        numbers = [number for number in found if number is not None and abs(number) < MAX_COUNT]
        return sorted(set(numbers)) if len(numbers) == len(found) else []

    def _uses(self, column: str) -> list[Use]:
        labelled = self.response.plain and self.roles.total is None
        uses = [Use(self.response.text, as_label=True)] if labelled else list(self.response.uses)
        uses += [use for predictor in self.predictors for use in predictor.uses]
        uses += [Use(name) for name in self.roles.counts]
        return [use for use in uses if use.column == column]


def _sides(formula: str, dot: Sequence[str]) -> tuple[SimpleFormula, SimpleFormula]:
    if not isinstance(formula, str):
        raise DataError(f"the formula must be text such as 'y ~ x', not {type(formula).__name__}")
    try:
        parsed = Formula.from_spec(formula, context={"__formulaic_variables_available__": dot})
    except SyntaxError:
        raise DataError(
            f"cannot read the formula {formula!r}: what stands in a call must be Python, so put "
            "a name such as `class` or `x.1` in back quotes"
        ) from None
    except FormulaicError as error:
        cause = str(error).partition("\n")[0]
        raise DataError(f"cannot read the formula {formula!r}: {cause}") from None
    left, right = getattr(parsed, "lhs", None), getattr(parsed, "rhs", None)
    if not isinstance(left, SimpleFormula) or not isinstance(right, SimpleFormula):
        raise DataError(f"the formula {formula!r} must have the form 'response ~ terms', with no |")
    return left, right


def _expressions(terms: SimpleFormula, header: Sequence[str]) -> tuple[Expression, ...]:
    factors = dict.fromkeys(factor for term in terms for factor in term.factors)
    return tuple(
        Expression.column(factor.expr)
        if factor.eval_method is Factor.EvalMethod.LOOKUP
        else Expression.python(factor.expr, header)
        for factor in factors
        if factor.eval_method is not Factor.EvalMethod.LITERAL
    )
