"""Today's code opens what earlier versions stored. README.md says where each sample is from."""

import json
import shutil
from pathlib import Path

import pytest
from safetensors.numpy import load_file
from tiny import tiny_model
from tiny_tokenizers import byte_level

from rtac import Planner
from rtac.agent.history import History
from rtac.apps.new.interview.session import Interview
from rtac.apps.new.spec import Spec
from rtac.apps.tables.trials.store import TrialStore
from rtac.data import dataset_tools, read_splits
from rtac.evaluate.runs import Run
from rtac.infer.confidence import Calibration
from rtac.infer.drafts import DraftTable
from rtac.llm import Client, Endpoint

TRAIN = (
    *("train", "--tools", "tools.json", "--dataset_1", "rows.jsonl"),
    *("--batch_size", 4, "--lora_r_1", 1, "--lora_r_2", 1, "--precision", "fp32", "--test_rows", 0),
)
ANSWERS = {"purpose": "A library catalogue", "records": "books, each with a title and an author"}


@pytest.fixture(autouse=True)
def copies(tmp_path, monkeypatch):
    """Opening a sample may write to it."""
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent, tmp_path / "stored"))


@pytest.fixture
def base(copies, tmp_path):
    folder = tmp_path / "base"
    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1}
    tiny_model(vocab_size=512, **sizes).save_pretrained(folder)
    byte_level().save_pretrained(folder)
    for path in Path().glob("*model/**/*.json"):
        path.write_text(path.read_text().replace("BASE_FOLDER", str(folder)))
    return folder


@pytest.fixture
def endpoint(monkeypatch):
    """The server that the samples name is gone, and must not be needed."""
    monkeypatch.setattr("socket.socket.connect", lambda *_: pytest.fail("it asked the server"))
    return "scripted.yaml"


@pytest.mark.parametrize("model", ["first-model", "model"])
def test_a_model_answers_with_its_tools_and_is_known_as_its_run(cli, base, model):
    planner = Planner(model=model)
    assert list(planner.tools) == ["ping"]
    assert next(planner.stream("ping alpha"))
    # So its settings, the hashes of its data and the wording of its prompt all still hold.
    again = cli(*TRAIN, "--base_model", base, "--max_steps", 2, "--output_dir", model)
    assert "already holds this run" in again.err


def test_drafts_and_calibration():
    assert DraftTable.load(Path("model")).parameters_after("ping", "") == {"host": 0.7}
    assert Calibration.load(Path("model")).weights == (-0.4332, 1.1889, -0.4344, -0.3313)


def test_an_unfinished_run_goes_on_from_its_checkpoint(cli, base):
    flags = ("--base_model", base, "--max_steps", 12, "--n_1", 9)
    outcome = cli(*TRAIN, *flags, "--output_dir", "unfinished-model")
    assert (outcome.status, "stage 1: resuming after step 10" in outcome.err) == (0, True)
    assert len(load_file("unfinished-model/adapter_model.safetensors")) == 14


@pytest.mark.parametrize("folder", ["dataset", "dataset-compact", "dataset-csv"])
def test_a_dataset(folder):
    tools = dataset_tools(folder)
    assert tools["ping"].description == "Ping a host."
    splits = read_splits(folder, tools)
    assert [row.query for row in splits.validation + splits.test] == ["ping echo", "ping delta"]
    assert {row.query: (row.kind, row.code, list(row.toolset(tools))) for row in splits.train} == {
        **{
            f"ping {host}": ("static", f'var_1 = ping(host="{host}")', ["ping"])
            for host in ("alpha", "bravo", "charlie")
        },
        "ping 5 times": ("bonus", "for loop_var in range(0, 5):\n    temp_1 = ping()", ["ping"]),
        "trace the route to india": ("dynamic", 'var_1 = trace(host="india")', ["ping", "trace"]),
    }


def test_an_evaluation_run_is_ranked_and_scored_again(cli, endpoint):
    run = Run.load(Path("run"))
    assert [answer.code for answer in run.answers().values()] == ['var_1 = ping(host="alpha")'] * 2
    assert [row["cause"] for row in run.scored_rows()] == ["", "wrong arguments"]
    board = cli("leaderboard", "run").out
    assert "scripted" in board
    assert "50.0" in board
    flags = ("--tools", "tools.json", "--pipeline", 3, "--model", endpoint, "--json")
    again = cli("eval", "suite.jsonl", *flags, "--output", "run")
    assert json.loads(again.out)["exact_match"] == 0.5


def test_a_reply_cache(endpoint):
    with Client(Endpoint.load(endpoint), cache=Path("replies.sqlite")) as client:
        reply = client.chat([{"role": "user", "content": "ping alpha"}])
        assert (reply.text, client.usage.prompt_tokens) == ('var_1 = ping(host="alpha")', 100)


def test_a_teachers_journal_gives_its_rows_again(cli, endpoint):
    rows = Path("generated/rows.jsonl")
    before = rows.read_text()
    flags = ("--tools", "tools.json", "--teacher", endpoint, "--mix", "static")
    outcome = cli("data", "generate", *flags, "--count", 2, "--output", rows)
    assert (outcome.status, rows.read_text()) == (0, before)
    assert "Yield: 67%" in outcome.out
    assert "6 calls" in outcome.out


def test_a_tracker(cli, monkeypatch):
    monkeypatch.setenv("RTAC_TRACKER", str(Path("tracker.sqlite").resolve()))
    Path("plan.py").write_text('var_1 = summarize_objects(objects=["TASK-101"])')
    assert "Renew the certificate" in cli("run", "plan.py").out


def test_a_chat_history():
    (turn,) = History.load("chat.json").turns
    assert (turn.request, turn.code, turn.result) == ("Who am I?", "var_1 = who_am_i()", "USER-1")
    assert ([call.tool for call in turn.calls], turn.usage.prompt_tokens) == (["who_am_i"], 100)


def test_a_table_plan(cli):
    header, *rows = cli("prep", "sales.csv", "--plan", "table-plan.txt").out.split()
    assert (header, sorted(rows)) == ("city,total", ["Lima,11", "Oslo,7", "Pune,1"])


def test_a_trial():
    (folder,) = Path("trials").iterdir()
    trial = TrialStore(folder.parent).get(folder.name)
    assert (trial.task, trial.result.operator) == ("Total for each city", "aggregate")
    assert trial.difference() is None


def test_a_predictor(cli):
    Path("parcels.csv").write_text("weight,zone\n10,near\n40,far\n")
    _, *rows = cli("predict", "predictor", "parcels.csv").out.split()
    assert [float(row.split(",")[-1]) for row in rows] == pytest.approx([20.774, 88.108], abs=1e-3)


def test_a_spec():
    spec = Spec.read("spec.yaml")
    assert (spec.domain.name, spec.answers) == ("web_development", ANSWERS)


def test_an_interview_goes_on_at_its_open_question():
    interview = Interview(path=Path("interview/.interview.yaml"))
    assert interview.prompt.text == "What should visitors be able to do?"
    interview.reply("search")
    assert interview.spec.answers == {**ANSWERS, "features": "search"}


def test_a_project_plan_is_built(cli):
    off = ("--no-unit-tests", "--no-integration-tests", "--no-api-tests")
    assert cli("new", "--plan", "master_plan.yaml", *off).status == 0
    assert "author" in Path("books/models.py").read_text()
