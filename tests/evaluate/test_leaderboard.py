import csv
import json
import shutil

import pytest
from servers import ScriptedServer

from rtac.evaluate.evaluation import evaluate
from rtac.evaluate.models import ModelOptions
from rtac.evaluate.suites import Suite
from rtac.prompts import Example
from rtac.tools import Toolset

HOSTILE = '</pre><img src=x onerror="document.title=1"><script>document.title=2</script>\ud800'
HOSTILE_NAME = "=HYPERLINK(1)|<b>x</b>"


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    examples = [Example(f"Who am I? {n}", "who_am_i()", kind="ab"[n % 2]) for n in range(12)]
    suite = Suite("mine", examples, Toolset.load("devrev"))
    for name, rows, model, answer in [
        ("bad", suite, HOSTILE_NAME, HOSTILE),
        ("good", suite, "good", "who_am_i()"),
        ("half", suite, "half", "who_am_i()\nget_sprint_id()"),
        ("sample", suite.sample(3), "sample", "[]"),
    ]:
        with ScriptedServer(answer, models=[model]) as server:
            evaluate(rows, ModelOptions(server.url), folder / name)
    return folder


def test_only_runs_on_the_same_data_are_ranked_together(cli, runs):
    rows = json.loads(cli("leaderboard", runs, "--json").out)
    measured = {row["run"]: row for row in rows if row["source"] == "measured"}
    ranks = {name: row["rank"] for name, row in measured.items()}
    assert ranks == {"good": 1, "half": 2, "bad": 3, "sample": 1}
    assert measured["half"]["f1"] == pytest.approx(2 / 3)
    published = {row["model"]: row for row in rows if row["source"] == "published"}
    assert published["GPT-4"]["f1"] == 0.8682
    assert not any("rank" in row for row in published.values())


def test_names_stay_text_in_markdown_and_spreadsheets(cli, runs, tmp_path):
    assert "DeepSeek 1.3B (published)" in cli("leaderboard", runs, "--output", tmp_path).out
    assert r"=HYPERLINK(1)\|\<b\>x" in (tmp_path / "leaderboard.md").read_text()
    with (tmp_path / "leaderboard.csv").open(newline="") as file:
        assert f"'{HOSTILE_NAME} (code, P1)" in [row["model"] for row in csv.DictReader(file)]


def test_two_runs_are_compared_row_by_row(cli, runs):
    tests = json.loads(cli("leaderboard", runs, "--compare", "good", "half", "--json").out)
    assert tests["f1"]["value"] == pytest.approx(1 / 3)
    assert tests["f1"]["p"] < 0.01
    assert tests["recall"]["p"] == 1
    assert "different data" in cli("leaderboard", runs, "--compare", "good", "sample").err


def test_an_unfinished_run_is_named_and_left_out(cli, runs, tmp_path):
    record = json.loads((runs / "good/run.json").read_text())
    del record["report"]
    (tmp_path / "run.json").write_text(json.dumps(record))
    outcome = cli("leaderboard", tmp_path)
    assert outcome.status == 1
    assert "has not finished" in outcome.err


@pytest.mark.skipif(not shutil.which("chromium"), reason="no chromium on PATH")
def test_the_page_sorts_and_shows_model_output_as_text(cli, runs, tmp_path):
    from playwright.sync_api import sync_playwright

    cli("leaderboard", runs, "--output", tmp_path)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 375, "height": 700})
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "leaderboard.html").as_uri())

        table = page.locator("table.ranking").first
        names = table.locator("tbody th small")
        assert names.all_inner_texts() == ["good", "half", "bad"]
        table.get_by_role("button", name="Compiles").click()
        assert names.all_inner_texts()[-1] == "bad"
        table.get_by_role("button", name="Precision", exact=True).dblclick()
        assert names.all_inner_texts() == ["bad", "half", "good"]

        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert HOSTILE[:-1] in page.inner_text("body")
        assert page.locator("img, b").count() == 0
        assert (page.title(), len(requests)) == ("rtac leaderboard", 1)
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
