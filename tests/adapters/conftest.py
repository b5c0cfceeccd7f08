import pytest

from equivalence.adapters import Runner, builtins, resolve


@pytest.fixture(scope="package")
def library(need):
    """The runner of a built-in, started once for all the tests that ask."""
    runners = {}

    def runner(name):
        if name not in runners:
            [builtin] = [one for one in builtins() if one.name == name]
            need(builtin.available, f"{name} is absent: {builtin.install}")
            runners[name] = Runner(resolve(name), timeout=120)
        return runners[name]

    yield runner
    for one in runners.values():
        one.close()
