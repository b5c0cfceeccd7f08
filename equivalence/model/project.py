"""The [tool.equivalence] table of the user's project."""

import tomllib
from pathlib import Path

from equivalence.model.errors import DataError


def project_file(folder: Path) -> Path | None:
    """The nearest pyproject.toml, in this folder or above it."""
    folder = folder.absolute()
    files = (each / "pyproject.toml" for each in (folder, *folder.parents))
    return next((file for file in files if file.is_file()), None)


def project_table(path: Path) -> dict[str, object]:
    try:
        text = path.read_text("utf-8-sig")
        tools = tomllib.loads(text).get("tool", {}) if "equivalence" in text else {}
        return dict(tools.get("equivalence", {}))
    except (OSError, ValueError, TypeError) as error:
        raise DataError(f"cannot read {path}: {error}") from None


def named_in_project(folder: Path) -> bool:
    """Whether the project names something to check."""
    table = project_table(path) if (path := project_file(folder)) else {}
    return bool(table.get("implementations") or table.get("commands"))
