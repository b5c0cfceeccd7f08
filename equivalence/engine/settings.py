"""What to run, from options and from [tool.equivalence] in pyproject.toml."""

import os
from collections.abc import Mapping
from pathlib import Path

from pydantic import ConfigDict, Field, NonNegativeInt, PositiveInt, ValidationError

from equivalence.model.errors import DataError
from equivalence.model.project import project_file, project_table
from equivalence.model.record import Record

DEFAULT_EXAMPLES = 1500
DEFAULT_OUT = Path("reports/latest")


class Settings(Record):
    model_config = ConfigDict(
        alias_generator=lambda name: name.replace("_", "-"), populate_by_name=True
    )

    implementations: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()
    out: Path | None = None
    seed: int = 0
    examples: NonNegativeInt | None = None
    corpus: bool = True
    cases: tuple[Path, ...] = ()
    """Saved cases to run as well."""
    fail_fast: bool = False
    baseline: Path | None = None
    update_baseline: bool = False
    jobs: PositiveInt | None = None
    timeout: float | None = Field(default=None, gt=0, le=86_400)

    @property
    def budget(self) -> int:
        """The cases to search. A gate must not depend on luck, so it searches only if asked."""
        if self.examples is not None:
            return self.examples
        return 0 if self.baseline else DEFAULT_EXAMPLES


def configured(folder: Path | None, options: Mapping[str, object]) -> Settings:
    """The settings in the nearest pyproject.toml, overridden by the options that were given."""
    given = {name: value for name, value in options.items() if value not in (None, (), [])}
    if given.keys() & {"implementations", "commands"}:
        given = {"implementations": (), "commands": ()} | given
    settings = _valid((_stored(folder) if folder else {}) | given, "options")
    if settings.update_baseline and not settings.baseline:
        raise DataError("there is no baseline to update: name its file as well")
    return settings


def _stored(folder: Path) -> dict[str, object]:
    """Paths in the file start from its own folder."""
    if (path := project_file(folder)) is None:
        return {}
    stored = _valid(project_table(path), f"{path}, [tool.equivalence]")
    if stored.update_baseline:
        raise DataError(f"{path} may not set update-baseline: every run would then pass")
    project = Path(os.path.relpath(path.parent))
    return dict(stored) | {
        "implementations": [
            (project / name).as_posix() if ".py:" in name else name
            for name in stored.implementations
        ],
        "out": stored.out and project / stored.out,
        "baseline": stored.baseline and project / stored.baseline,
        "cases": [project / case for case in stored.cases],
    }


def _valid(values: object, where: str) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join(map(str, first["loc"]))
        raise DataError(f"{where}: {name} is {first['input']!r}: {first['msg']}") from None
