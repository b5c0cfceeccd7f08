import subprocess
import sys
import threading

import pytest

from equivalence import EquivalenceError, Fit, implementation
from equivalence.adapters import Runner, builtins, catalogue, command, resolve
from tests.adapters.support import numbered

HEAD = "from equivalence import Fit, implementation\n"
ADAPTER = HEAD + "fit = implementation(forms=['grouped'])(lambda problem: Fit([ANSWER]))\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    return write


def answer_of(given):
    with Runner(resolve(given)) as runner:
        return runner.fit([numbered(0)])[0].fit.coef.tolist()


def test_a_module_is_found_in_the_current_folder_and_may_print(write):
    write("mine.py", "import os; os.write(1, b'hello'); ANSWER = 1\n" + ADAPTER)
    assert answer_of("mine:fit") == [1]


def test_a_file_imports_its_siblings(write):
    write("a b/helper.py", "ANSWER = 2")
    write("a b/json.py", "from helper import ANSWER\n" + ADAPTER)
    assert answer_of("a b/json.py:fit") == [2]


def test_a_file_in_a_package_imports_its_relatives(write):
    write("src/library/__init__.py", "ANSWER = 3")
    write("src/library/mine.py", "from . import ANSWER\n" + ADAPTER)
    assert answer_of("src/library/mine.py:fit") == [3]


def test_a_package_registers_a_name(write, tmp_path, monkeypatch):
    write("registered.py", "ANSWER = 4\n" + ADAPTER)
    write("theirs-1.dist-info/METADATA", "Name: theirs\nVersion: 1\n")
    points = f"[{catalogue.ENTRY_POINTS}]\ntheirs = registered:fit\nglum = registered:fit\n"
    write("theirs-1.dist-info/entry_points.txt", points)
    monkeypatch.syspath_prepend(tmp_path)
    assert [one.name for one in builtins() if "registered by theirs" in one.about] == ["theirs"]
    assert answer_of("theirs") == [4]
    assert "registered" not in sys.modules


def doubled(number):
    return 2 * number


LOCK = threading.Lock()


@implementation(forms=["grouped"])
def top_level(problem):
    with LOCK:  # Cannot be pickled.
        return Fit([doubled(3)])


def test_a_test_modules_function_has_a_name_that_can_be_replayed():
    assert resolve(top_level).name.endswith("test_targets.py:top_level")
    assert answer_of(top_level) == [6]


def test_a_closure_takes_its_modules_helpers_along():
    number = 4
    closure = implementation(forms=["grouped"])(lambda problem: Fit([doubled(number)]))
    assert answer_of(closure) == [8]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("statsmodel", "unknown implementation 'statsmodel' .did you mean statsmodels"),
        ("absent.py:fit", "there is no file absent.py"),
        ("mine.py", "must be file.py:function"),
        ("mine:", "must be file.py:function"),
        (doubled, "'doubled' is not an implementation"),
        (implementation(forms=["grouped"])(lambda problem: LOCK), "cannot send"),
    ],
)
def test_a_bad_name_is_explained_at_once(given, words):
    with pytest.raises(EquivalenceError, match=words):
        resolve(given)


@pytest.mark.parametrize(
    ("given", "text", "words"),
    [
        ("absent:fit", "", "no module 'absent'"),
        ("mine.py:fti", ADAPTER, "no function 'fti'.*implementations are: fit"),
        ("mine:fit", "def fit(problem): ...", "fit is not an implementation; decorate it"),
        ("mine:fit", "\nimport absent", "(?s)No module named 'absent'.*mine.py\", line 2"),
        ("mine.py:fit", "def fit(:", '(?s)SyntaxError.*mine.py", line 1'),
        ("mine.py:fit", HEAD + "implementation(forms=['x'])", "(?s)unknown form 'x'.*line 2"),
        ("mine.py:fit", "print('why'); import os; os._exit(7)", "(?s)status 7.*why"),
    ],
)
def test_a_failure_to_load_is_explained(write, given, text, words):
    write("mine.py", text)
    with pytest.raises(EquivalenceError, match=words):
        answer_of(given)


def test_a_missing_library_says_how_to_install_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(catalogue, "find_spec", lambda name: None)
    with pytest.raises(EquivalenceError, match="pip install scikit-learn"):
        resolve("sklearn-sag")
    with pytest.raises(EquivalenceError, match=r"Rscript on PATH.*glm2"):
        resolve("r-glm2")


@pytest.mark.parametrize(
    ("text", "words"), [(" ", "empty"), ("'open", "cannot read"), ("no-such-thing", "on PATH")]
)
def test_a_bad_command_is_explained(text, words):
    with pytest.raises(EquivalenceError, match=words):
        command(text)


def test_naming_a_library_does_not_import_it():
    program = (
        "import sys; from equivalence.adapters import builtins, host, resolve\n"
        "[resolve(one.name) for one in builtins() if one.available]\n"
        "print(*{'statsmodels', 'sklearn', 'glum', 'pyspark', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b""
