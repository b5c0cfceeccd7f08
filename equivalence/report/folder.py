"""The report's folder, which may hold other files: they are never replaced or removed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from equivalence.model.errors import DataError
from equivalence.model.files import save, write_text
from equivalence.model.results import Results
from equivalence.report import junit

_SIGNATURES = {
    "index.html": rb'<meta name="generator" content="glm-equivalence">',
    "junit.xml": rb'<testsuites name="glm-equivalence"',
    "results.json": rb'\A\s*\{\s*"format":\s*1\b',
}
FILES = tuple(_SIGNATURES)


def claim(folder: Path, *, with_junit: bool = True) -> None:
    """Make the folder, or raise DataError if a report cannot go there. Call it before a run."""
    with _writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        for name, signature in _SIGNATURES.items():
            path = folder / name
            content = path.read_bytes() if path.exists() else b""
            written = with_junit or name != "junit.xml"
            if written and content and not re.search(signature, content):
                raise DataError(
                    f"the report would replace {path}, which is not part of an earlier report "
                    "that this release can read; move that file or choose another folder"
                )


def write(results: Results, folder: Path, *, with_junit: bool = True) -> None:
    """Write results.json, cases/, junit.xml and index.html. Cases saved earlier stay."""
    from equivalence.report import page  # Jinja is slow to load, and only this needs it.

    claim(folder, with_junit=with_junit)
    cases = {
        case.id: case
        for finding in (*results.findings, *results.known)
        for case in (finding.origin, finding.worst, finding.case)
        if case is not None
    }
    with _writing_to(folder):
        save(folder / "results.json", results)
        (folder / "cases").mkdir(exist_ok=True)
        for name, case in cases.items():
            save(folder / "cases" / f"{name}.json", case)
        if with_junit:
            write_text(folder / "junit.xml", junit.render(results))
        write_text(folder / "index.html", page.render(results))


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DataError(f"cannot write the report in {folder}: {error}") from None
