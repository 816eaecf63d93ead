import pytest

from rtac.plan import PlanError, compile_plan
from rtac.tools import Toolset


@pytest.fixture(scope="session")
def devrev():
    return Toolset.load("devrev")


@pytest.fixture
def faults(devrev):
    """The faults of a text that must be refused."""

    def refused(text, tools=devrev):
        with pytest.raises(PlanError) as error:
            compile_plan(text, tools)
        return error.value.faults

    return refused
