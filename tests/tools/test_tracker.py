import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from rtac.errors import RtacError
from rtac.tools import Toolset

TOOLS = Toolset.load("devrev", "devrev-extra")


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    path = tmp_path / "tracker.db"
    monkeypatch.setenv("RTAC_TRACKER", str(path))
    return path


def call(name, **arguments):
    return TOOLS[name].function(**arguments)


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        ({"owned_by": ["USER-1"], "issue.priority": ["p0"]}, ["ISS-1", "ISS-2"]),
        ({"ticket.rev_org": ["acme"]}, ["TKT-1", "TKT-3"]),
        ({"issue.rev_orgs": ["REV-1"]}, ["ISS-1", "ISS-5"]),
        ({"ticket.needs_response": True, "ticket.source_channel": ["Slack"]}, ["TKT-2", "TKT-5"]),
        ({"ticket.needs_response": False, "ticket.severity": ["low"]}, ["TKT-3"]),
        ({"stage.name": ["In Progress"], "type": ["task"]}, ["TASK-1"]),
        ({"applies_to_part": ["Search"], "created_by": ["USER-1"], "limit": 1}, ["ISS-3"]),
        ({"owned_by": []}, []),
        ({"owned_by": ["' OR 1=1 --"]}, []),
    ],
)
def test_filters(filters, found):
    assert call("works_list", **filters) == found


def test_look_ups():
    assert call("search_object_by_name", query="blue harbor") == "REV-2"
    assert call("get_similar_work_items", work_id="ISS-1")[0] == "TASK-1"
    assert call("find_team_members", team_id="TEAM-2") == [call("who_am_i"), "USER-4"]
    assert call("estimate_work_hours", work_id="ISS-4") == 10
    ordered = call("prioritize_objects", objects=[{"a": 1}, "ISS-3", "TKT-1"])
    assert ordered == ["TKT-1", "ISS-3", {"a": 1}]


def test_both_toolsets_change_one_tracker():
    first, second = call("create_actionable_tasks_from_text", text="Fix v1.2 login. Ship it")
    call("assign_task_to_user", task_id=first, user_id="USER-4")
    call("add_work_items_to_sprint", work_ids=[first], sprint_id=call("get_sprint_id"))
    summary = call("summarize_objects", objects=call("fetch_user_tasks", user_id="USER-4"))
    assert summary == f"1 task: {first} Fix v1.2 login (triage, SPRINT-2)"
    assert call("mark_task_as_completed", task_id=first)
    assert call("fetch_user_tasks", user_id="USER-4") == []
    assert call("fetch_user_tasks", user_id="USER-4", include_completed=True) == [first]
    assert [call("delete_object_by_id", object_id=second) for _ in range(2)] == [True, False]
    assert call("generate_report", report_type="status", subject_id="Billing") == "REPORT-103"


def test_a_failed_call_changes_nothing():
    with pytest.raises(RtacError, match="no issue or ticket or task 'ISS-99'"):
        call("add_work_items_to_sprint", work_ids=["ISS-2", "ISS-99"], sprint_id="SPRINT-2")
    assert "SPRINT" not in call("summarize_objects", objects=["ISS-2"])


def test_calls_may_overlap():
    with ThreadPoolExecutor(8) as pool:
        assert {len(each) for each in pool.map(lambda _: call("works_list"), range(40))} == {15}


def test_a_named_file_outlives_the_process():
    code = "import rtac; rtac.Toolset.load('devrev-extra')['delete_object_by_id'].function(%s)"
    subprocess.run([sys.executable, "-c", code % "object_id='ISS-1'"], check=True)
    assert call("works_list", limit=1) == ["ISS-2"]


def test_another_database_is_left_alone(database):
    with closing(sqlite3.connect(database)) as other:
        other.execute("CREATE TABLE mine (x)")
    with pytest.raises(RtacError, match="is not a tracker"):
        call("works_list")
