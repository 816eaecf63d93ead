import pytest

from rtac import Planner


@pytest.fixture(scope="session")
def planner():
    return Planner()
