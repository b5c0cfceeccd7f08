"""The manual's examples run, and its tables match the code."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from equivalence.checks.contract import CLAUSES

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def python_of(page):
    return "\n".join(re.findall(r"^```python\n(.*?)^```", text(page), re.M | re.S))


@pytest.mark.parametrize("page", [page for page in PAGES if python_of(page)])
def test_the_python_examples_run(page, tmp_path):
    (tmp_path / "example.py").write_text(python_of(page), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "example.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr


def test_the_tutorial_ends_in_a_green_gate(project):
    (project.folder / "pyproject.toml").unlink()
    steps = re.findall(
        r"<!-- file: (\S+) -->\n```\w+\n(.*?)^```|^\$ ([^\n]*)", text("checking.md"), re.M | re.S
    )
    assert len(steps) == 8
    for name, content, line in steps:
        if name:
            (project.folder / name).write_text(content)
            continue
        module, *words = shlex.split(line, comments=True)
        status, output = project.run(*words, module=module)
        # The findings are statsmodels 0.15.0's, and a later release may have none.
        assert status in ((0, 1) if line.endswith("# exits 1") else (0,)), output


def test_the_contract_page_lists_the_clauses():
    rows = re.findall(r"^\| (\d+) \| `(\w+)` \| (.*) \|$", text("contract.md"), re.M)
    assert rows == [(str(c.number), c.check, c.statement) for c in CLAUSES.values()]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", text(page), flags=re.S)
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", prose)
    assert [target for target in targets if not (PAGES[page].parent / target).exists()] == []
