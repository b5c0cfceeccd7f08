"""From what the user names to something that a child process can load."""

import os
import pickle
import shlex
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from equivalence.adapters import loading
from equivalence.adapters.catalogue import builtins
from equivalence.adapters.decorator import Implementation, suggestion
from equivalence.adapters.protocol import connect
from equivalence.model.errors import EquivalenceError


@dataclass(frozen=True)
class Target:
    """An implementation's name, and the picklable call that loads it in a child process."""

    name: str
    load: Callable[[], Implementation] = field(repr=False, compare=False)


def resolve(given: str | Implementation | Target) -> Target:
    """A built-in or registered name, module:function, file.py:function, or a decorated function."""
    if isinstance(given, Target):
        return given
    if isinstance(given, Implementation):
        return _of_function(given)
    if not isinstance(given, str):
        raise EquivalenceError(
            f"{getattr(given, '__name__', given)!r} is not an implementation; give a name, or "
            'decorate a function, as in @implementation(forms=["grouped"])'
        )
    place, colon, function = given.rpartition(":")
    if given.endswith(".py") or (colon and not (place and function)) or place.endswith(":"):
        raise EquivalenceError(f"{given!r} must be file.py:function or module:function")
    if not colon:
        return _of_name(given)
    if not place.endswith(".py"):
        return Target(given, partial(loading.from_module, place, function, Path.cwd()))
    if not (path := Path(place).expanduser()).is_file():
        raise EquivalenceError(f"cannot load {given}: there is no file {path}")
    return Target(given, partial(loading.from_file, path.resolve(), function))


def command(text: str) -> Target:
    """A program that speaks the protocol. The text is split as a shell would, but no shell runs."""
    try:
        words = shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text)
    except ValueError as error:
        raise EquivalenceError(f"cannot read the command {text!r}: {error}") from None
    if not words:
        raise EquivalenceError("the command is empty")
    if shutil.which(words[0]) is None:
        raise EquivalenceError(f"cannot run {text}: {words[0]!r} is not a program on PATH")
    return Target(text, partial(connect, words, Path.cwd()))


def _of_name(name: str) -> Target:
    known = {builtin.name: builtin for builtin in builtins()}
    if name not in known and Path(name).is_file():
        raise EquivalenceError(f'{name} is a file; run a program with --command "PROGRAM {name}"')
    if name not in known:
        raise EquivalenceError(
            f"unknown implementation {name!r}{suggestion(name, known)}; give module:function, "
            "file.py:function or a name from `equivalence list`"
        )
    if not known[name].available:
        raise EquivalenceError(f"{name} is not installed; to install it: {known[name].install}")
    return Target(name, known[name].load)


def _of_function(fit: Implementation) -> Target:
    """A top-level function is imported afresh from its file; any other is sent by value."""
    module = sys.modules.get(fit.__module__)
    file = getattr(module, "__file__", None)
    names = [name for name, value in getattr(module, "__dict__", {}).items() if value is fit]
    if not (names and file and file.endswith(".py")):
        return Target(fit.declaration.name, partial(pickle.loads, _by_value(fit)))
    path = Path(file).resolve()
    shown = path.relative_to(os.getcwd()) if path.is_relative_to(os.getcwd()) else path
    name = f"{shown.as_posix()}:{names[0]}"
    if fit.__module__ == "__main__":  # Importing a script would run it again.
        return Target(name, partial(pickle.loads, _by_value(fit)))
    return Target(name, partial(loading.from_file, path, names[0]))


def _by_value(fit: Implementation) -> bytes:
    """With the helpers that it uses from its module, which a child may be unable to import."""
    import cloudpickle

    module = sys.modules.get(fit.__module__)
    register = module is not None and hasattr(fit.function, "__code__")
    register &= fit.__module__ not in cloudpickle.list_registry_pickle_by_value()
    if register:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(fit))
    except Exception as error:
        raise EquivalenceError(
            f"cannot send {fit.declaration.name} to a child process ({error}); "
            "define it at the top level of a module"
        ) from None
    finally:
        if register:
            cloudpickle.unregister_pickle_by_value(module)
