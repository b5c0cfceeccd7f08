"""Versioned JSON files, written whole or not at all."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from pydantic import ValidationError

from equivalence.model.errors import DataError
from equivalence.model.record import Record

R = TypeVar("R", bound=Record)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of `path` if the block ends without an error."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid4().hex[:8]}.{path.name}")
    try:
        yield scratch
        os.replace(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def save(path: Path, record: Record) -> None:
    """Indented, but with each list of numbers on one line, so that a table reads as one."""
    text = record.model_dump_json(indent=1)
    # JSON has no line break inside a string, so this never touches one.
    text = re.sub(r'\[\n([^][{}"]*)\]', lambda found: f"[{' '.join(found[1].split())}]", text)
    write_text(path, text + "\n")


def load(path: Path, kind: type[R]) -> R:
    """Read a record that has a `format` field, whose default is the newest that we know."""
    what = f"{path} is not a readable {kind.__name__} file"
    try:
        content = json.loads(path.read_bytes())
    except OSError as error:
        raise DataError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise DataError(f"{what}: it is cut short or is not JSON ({error})") from None
    found = content.get("format") if isinstance(content, dict) else None
    newest = kind.model_fields["format"].default
    if not isinstance(found, int):
        raise DataError(f"{what}: it has no format number")
    if found > newest:
        raise DataError(
            f"{path} has format {found}, which is newer than this release reads ({newest}); "
            "upgrade glm-equivalence"
        )
    try:
        return kind.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "top level"
        raise DataError(f"{what}: {where}: {first['msg']}") from None
