"""Hypothesis profiles and shared fixtures."""

import os

import pytest
from hypothesis import HealthCheck, settings

from equivalence import Dataset
from tests.engine.project import Project

pytest_plugins = ["pytester"]

settings.register_profile(
    "quick", max_examples=30, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=1000)
settings.load_profile("quick")


@pytest.fixture
def seven_records():
    """x=0 has responses 1,0,0 and x=1 has 1,1,0,1."""
    return Dataset([[1, 0]] * 3 + [[1, 1]] * 4, [1, 0, 0, 1, 1, 0, 1], [1] * 7)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project outside the checkout, with an adapter in it."""
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    return Project(tmp_path)


@pytest.fixture(scope="session")
def need():
    """Skip a test whose outside component is absent, or fail it where all must be present."""

    def check(present, reason):
        if not present:
            (pytest.fail if os.environ.get("EQUIVALENCE_TEST_EVERYTHING") else pytest.skip)(reason)

    return check
