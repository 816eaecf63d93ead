import base64
import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest
from served import scripted_planner, service, serving
from servers import ScriptedServer
from websockets.sync.client import connect

from rtac.apps.tables.trials import Trial, TrialStore
from rtac.apps.tables.web import extension

SALES = "town,qty\nRome,2\n<b>Bern</b>,5\nRome,1\n=1+1,4\n"
TOTALS = "town,n\n<b>Bern</b>,5\n=1+1,4\nRome,3\n"
NEW = {
    "tables": [{"name": "sales.csv", "text": SALES}],
    "target": {"name": "t.csv", "base64": base64.b64encode(TOTALS.encode()).decode()},
}
SORT = {"code": 'sort("sales", ["qty"])'}
SUM = 'aggregate("%s", {"n": "sum(qty)"}, ["town"])'


@contextmanager
def server(folder, *script):
    with ScriptedServer(*script) as model:
        served = service(folder, scripted_planner(model))
        with (
            serving(served, extensions=[extension(served)]) as url,
            httpx2.Client(base_url=url, timeout=120) as client,
        ):
            yield client


@pytest.fixture(scope="module")
def state(tmp_path_factory):
    return tmp_path_factory.mktemp("state")


@pytest.fixture(scope="module")
def api(state):
    with server(state, 'top_k("result", 1, "nn")', 'top_k("result", 1, "n")') as client:
        yield client


@pytest.fixture
def trial(api):
    return f"/trials/{api.post('/trials', json=NEW).json()['id']}"


def test_steps_build_on_each_other_and_survive_a_restart(api, trial, state):
    assert api.post(f"{trial}/step", json=SORT).json()["rows"][0] == ["Rome", "1"]
    assert api.post(f"{trial}/evaluate").json()["equal"] is False
    tables = api.post(f"{trial}/execute", json={"code": SUM % "step_1"}).json()["tables"]
    assert [(table["name"], table["row_count"]) for table in tables] == [("step_2", 3)]
    with server(state) as restarted:
        assert restarted.get(trial).json() == api.get(trial).json()
        assert restarted.post(f"{trial}/evaluate").json() == {"equal": True, "reason": None}
        assert len(restarted.get(f"{trial}/tables").json()["tables"]) == 3


def test_simulating_and_failing_change_nothing(api, trial):
    chain = {"code": SUM % "sales"}
    assert api.post(f"{trial}/simulate", json=chain).json()["tables"][0]["columns"] == ["town", "n"]
    assert api.post(f"{trial}/simulate_evaluate", json=chain).json()["equal"] is True
    failing = {"code": 'select(sort("sales", ["qty"]), ["nothing"])'}
    assert "no column 'nothing'" in api.post(f"{trial}/execute", json=failing).text
    assert "one operator" in api.post(f"{trial}/step", json=failing).text
    loop = {"code": 'for n in [1, 2]:\n    top_k("sales", n, "qty")'}
    assert "one operator" in api.post(f"{trial}/step", json=loop).text
    assert api.get(trial).json()["steps"] == []


def test_a_trial_that_cannot_be_saved_leaves_nothing(tmp_path, inputs, monkeypatch):
    def full_disk(*_):
        raise OSError("no space left")

    monkeypatch.setattr("rtac.apps.tables.trials.store.write_json", full_disk)
    with pytest.raises(OSError, match="no space"):
        TrialStore(tmp_path).add(Trial(inputs(t="a / 1")))
    assert not list(tmp_path.iterdir())


def test_a_reward_is_partial_credit_for_columns_and_rows(api, trial):
    def reward(code):
        body = {"trial_id": trial.rpartition("/")[2], "code": code}
        return api.post("/trials/reward", json=body).json()

    assert reward(SUM % "sales") == {"reward": 1, "columns": 1, "rows": 1}
    assert reward(f'top_k({SUM % "sales"}, 1, "n")') == {"reward": 0.75, "columns": 1, "rows": 0.5}
    assert reward('select("sales", ["qty"])')["reward"] == 0


def test_copy_clear_and_delete(api, trial):
    api.post(f"{trial}/step", json=SORT)
    copy = api.post(f"{trial}/copy").json()["id"]
    assert api.delete(f"{trial}/clear").json()["steps"] == []
    assert api.delete(trial).status_code == 204
    assert api.get(trial).status_code == api.delete(trial).status_code == 404
    last = api.get("/trials").json()[-1]
    assert (last["id"], last["steps"][0]["operator"]) == (copy, "sort")


def test_operators_are_validated_alone_or_against_a_trial(api, trial):
    def validate(code, **more):
        return api.post("/operators/validate", json={"code": code, **more}).json()

    assert "unknown tool 'srot'" in validate('srot("t", ["x"])')["error"]
    assert validate('sort("sales", ["x"])')["valid"] is True
    assert validate('sort("sales", ["x"])', trial_id=trial.rpartition("/")[2])["valid"] is False


def test_a_task_id_names_a_case_folder_and_nothing_outside(api, state):
    case = state / "cases/sums/first"
    case.mkdir(parents=True)
    for name, text in (("sales.csv", SALES), ("gt.csv", TOTALS), ("task.txt", "Add up")):
        (case / name).write_text(text)
    made = api.post("/trials/create_with_task_id", json={"task_id": "first"}).json()
    assert (made["inputs"], made["task"], made["target_columns"]) == (
        ["sales"],
        "Add up",
        ["town", "n"],
    )
    for task_id in ("..", "../cases/sums/first", str(case), "*", ""):
        assert api.post("/trials/create_with_task_id", json={"task_id": task_id}).status_code == 404


@pytest.mark.parametrize(
    ("upload", "message"),
    [
        ({"name": "t.pkl", "text": "x"}, '"t.pkl: a pickle'),
        ({"name": "../t.csv", "text": "x"}, "tables.0.name"),
        ({"name": "t.csv", "base64": "?"}, "not valid base64"),
        ({"name": "step_1.csv", "text": "x"}, "rename that input"),
    ],
)
def test_a_bad_upload_is_refused(api, upload, message):
    response = api.post("/trials", json={"tables": [upload]})
    assert response.status_code == 400 and message in response.text


@pytest.mark.parametrize(
    ("request_text", "message"), [("[", "Invalid JSON"), ('{"trial_id": "x"}', "no trial 'x'")]
)
def test_the_socket_explains_a_bad_request(api, request_text, message):
    with connect(str(api.base_url.copy_with(scheme="ws", path="/tables/solve"))) as socket:
        socket.send(request_text)
        assert message in json.loads(socket.recv())["message"]


def test_schemathesis_finds_no_fault(api, tmp_path):
    config = Path(__file__).parents[3] / "schemathesis.toml"
    command = [sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run"]
    options = ["--seed", "1", "--max-examples", "5", "--suppress-health-check", "all"]
    # Starlette's 405 names the methods of only one of a path's routes.
    options += ["--exclude-checks", "allow_header_conformance", "--phases", "examples,fuzzing"]
    target = [f"{api.base_url}/openapi.json", "--include-tag", "tables"]
    run = subprocess.run(
        [*command, *target, *options], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.skipif(not shutil.which("chromium"), reason="no chromium on PATH")
def test_the_page_finds_a_plan_and_goes_on_from_it(api, tmp_path):
    from playwright.sync_api import expect, sync_playwright

    (tmp_path / "sales.csv").write_text(SALES)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(120_000)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{api.base_url}/tables/")
        page.set_input_files("#files", tmp_path / "sales.csv")
        page.fill("#example", TOTALS)
        page.click("#prepare")
        page.wait_for_selector("#status:text('solved')")
        expect(page.locator("#preview td").first).to_have_text("<b>Bern</b>")
        expect(page.locator("#tree > li")).to_have_count(1)
        expect(page.locator(".node.solution")).to_have_count(2)
        with page.expect_download() as download:
            page.click("text=Download CSV")
        assert download.value.path().read_text() == TOTALS.replace("=", "'=")

        page.select_option("#model", "rtac")
        page.fill("#message", "Only the largest")
        page.click("#send")
        page.wait_for_selector("#size:text('1 × 2')")  # noqa: RUF001
        expect(page.locator(".node .error")).to_contain_text("no column 'nn'")
        plan = api.get(page.get_attribute("text=Plan >> nth=0", "href")).text
        assert "aggregate(" in plan and "top_k(table=var_1" in plan
        assert errors == []
