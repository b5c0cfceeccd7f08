"""The implementations under test, and the processes in which they run. Never sees the truth."""

from equivalence.adapters.answers import optional
from equivalence.adapters.catalogue import Builtin, builtins
from equivalence.adapters.decorator import Implementation, Unsupported, implementation
from equivalence.adapters.runner import Runner
from equivalence.adapters.scripts import standalone
from equivalence.adapters.targets import Target, command, resolve
from equivalence.adapters.wiring import smoke

__all__ = [
    "Builtin",
    "Implementation",
    "Runner",
    "Target",
    "Unsupported",
    "builtins",
    "command",
    "implementation",
    "optional",
    "resolve",
    "smoke",
    "standalone",
]
