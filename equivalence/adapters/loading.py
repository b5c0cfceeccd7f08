"""The ways in which a host finds its implementation. These run in the child process."""

import sys
import traceback
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from equivalence.adapters.decorator import Implementation, suggestion
from equivalence.model.errors import EquivalenceError


def from_module(module: str, function: str, folder: Path | None = None) -> Implementation:
    """The function of a module that is installed or is in `folder`."""
    if folder is not None:
        sys.path.insert(0, str(folder))
    try:
        return _member(import_module(module), function)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise
        raise EquivalenceError(
            f"there is no module {module!r}, installed or in the current folder"
        ) from None


def from_file(path: Path, function: str) -> Implementation:
    """The function of a file, which may import its siblings and, in a package, its relatives."""
    root = next(folder for folder in path.parents if not (folder / "__init__.py").exists())
    if root != path.parent:
        sys.path.append(str(path.parent))
        return from_module(".".join(path.relative_to(root).with_suffix("").parts), function, root)
    sys.path.insert(0, str(root))
    name = f"_{path.stem}_adapter" if path.stem in sys.modules else path.stem
    spec = spec_from_file_location(name, path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return _member(module, function)


def explain(error: BaseException) -> str:
    """Why loading failed, with the lines of the user's code that led there."""
    machinery = (str(Path(__file__).parent), "<frozen ", import_module.__code__.co_filename)
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(machinery)]
    cause = str(error) if isinstance(error, EquivalenceError) else _last_lines(error)
    return "\n".join([cause, "".join(traceback.format_list(theirs[-5:]))]).rstrip()


def _last_lines(error: BaseException) -> str:
    *where, what = traceback.format_exception_only(error)
    return "".join([what, *where]).rstrip()


def _member(module: ModuleType, function: str) -> Implementation:
    found = getattr(module, function, None)
    if isinstance(found, Implementation):
        return found
    if found is not None:
        raise EquivalenceError(
            f"{function} is not an implementation; "
            'decorate it, as in @implementation(forms=["grouped"])'
        )
    names = [name for name, value in vars(module).items() if isinstance(value, Implementation)]
    raise EquivalenceError(
        f"{Path(module.__file__ or module.__name__).name} has no function {function!r}"
        f"{suggestion(function, names)}; its implementations are: {', '.join(names) or 'none'}"
    )
