import subprocess
import sys

import pytest
from servers import ScriptedServer, cut_off, status

from rtac import Planner, RtacError

WHO = "var_1 = who_am_i()"


@pytest.mark.parametrize(
    ("owner", "field"),
    [("llamacpp", "grammar"), ("vllm", "structured_outputs"), ("sglang", "ebnf"), ("openai", None)],
)
def test_the_grammar_goes_to_servers_that_take_one(owner, field):
    with ScriptedServer(WHO, owner=owner) as server:
        plan = Planner(model=server.url).plan("Who am I?")
    holders = [key for key, value in server.requests[0].body.items() if "root ::=" in str(value)]
    assert (plan.code, plan.confidence, holders) == (WHO, None, [field] if field else [])


@pytest.mark.parametrize(
    ("step", "message"), [(cut_off(WHO), "cut off"), ("var_1 = nobody()", "unknown tool")]
)
def test_a_bad_reply_is_an_error_and_no_plan(step, message):
    with ScriptedServer(step) as server, pytest.raises(RtacError, match=message):
        Planner(model=server.url).plan("Who am I?")


def test_values_that_nobody_gave_are_listed():
    with ScriptedServer('var_1 = get_similar_work_items(work_id="ISS-9")') as server:
        planner = Planner(model=server.url)
        assert planner.plan("Anything like it?").ungrounded == ("ISS-9",)
        assert planner.plan("Anything like it?", context="ISS-9 is open.").ungrounded == ()


def test_an_unsure_plan_is_handed_over_and_a_sure_one_is_not():
    with ScriptedServer("var_1 = get_sprint_id()") as server:
        planner = Planner(fallback=server.url)
        assert not planner.answer("Who am I?").handed_over
        assert server.requests == []
        planner.min_confidence = 1
        answer = planner.answer("Who am I?")
    assert (answer.handed_over, answer.code) == (True, "var_1 = get_sprint_id()")


def test_a_fallback_that_fails_costs_only_its_row():
    with ScriptedServer(status(401)) as server:
        planner = Planner(min_confidence=1, fallback=server.url)
        errors = planner.plan_many(["Who am I?", "Which sprint is it?"])
    assert ["the fallback failed" in str(error) for error in errors] == [True, True]


def test_a_thread_may_plan_after_the_main_thread_has_ended():
    script = (
        "import sys, threading, rtac\n"
        "planner = rtac.Planner(model=sys.argv[1])\n"
        "def late(): threading.main_thread().join(); print(planner.plan('Who am I?').code)\n"
        "threading.Thread(target=late).start()"
    )
    with ScriptedServer(WHO) as server:
        printed = subprocess.check_output([sys.executable, "-c", script, server.url], text=True)
    assert printed.strip() == WHO
