import json

from rtac.plan import parse_plan
from rtac.tools import Toolset
from rtac.train.settings import resolve_settings
from rtac.workflows.training_data import gather

DEVREV = Toolset.load("devrev")


def test_the_default_data_puts_if_and_for_in_stage_2_and_holds_out_its_test_rows():
    data = gather(DEVREV, resolve_settings())
    kinds = [{parse_plan(row.code).has_control_flow for row in s.train} for s in data.stages]
    assert kinds == [{False}, {True}]
    trained = {
        (row.messages and str(row.messages), row.query) for s in data.stages for row in s.train
    }
    tested = {
        (row.messages and str(row.messages), row.query) for t in data.tests.values() for row in t
    }
    assert len(tested) > 200
    assert not trained & tested


def test_the_originals_stage_2_file_loses_the_bonus_test_requests(outside_data, caplog):
    caplog.set_level("INFO")
    stages = outside_data / "rtac/Pre-Generated/P3_datasets/train_val"
    data = gather(DEVREV, resolve_settings(dataset_1=str(stages / "Stage-2")))
    (test,) = data.tests.values()
    assert len(test) == 331
    assert not {row.query for row in test} & {row.query for s in data.stages for row in s.train}
    assert "Leak check: dropped" in caplog.text


def test_half_of_the_users_requests_never_reach_training(tmp_path):
    rows = [
        {"query": f"Look up firm {n}", "code": f'search_object_by_name("firm {n}")'}
        for n in range(10)
    ]
    (tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, rows)))
    data = gather(DEVREV, resolve_settings(examples=str(tmp_path / "mine.jsonl"), count=200))
    held_out = {row.query for row in list(data.tests.values())[-1]}
    seen = {row.query for stage in data.stages for row in stage.train + stage.validation}
    assert len(held_out) == 5
    assert seen & {row["query"] for row in rows} == {row["query"] for row in rows} - held_out
