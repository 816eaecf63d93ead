import json
import os

import fsspec
import joblib
import numpy as np
import pandas as pd
import pytest
from servers import ScriptedServer

from rtac.apps.build import Budget, Callback, Predictor, build
from rtac.apps.build.search.insights import Insights
from rtac.apps.build.search.journal import Idea, Journal, Result
from rtac.apps.build.search.loop import Search
from rtac.apps.build.search.problem import OutOfTime, changed, steps
from rtac.apps.build.tabular import source
from rtac.apps.build.tabular.columns import model_input, profile
from rtac.apps.build.tabular.ensemble import choose_shares
from rtac.apps.build.tabular.member import Rows
from rtac.apps.build.tabular.metrics import METRICS
from rtac.apps.build.tabular.plans import TablePlan
from rtac.apps.build.tabular.rules import Rules
from rtac.apps.build.tabular.split import Fold
from rtac.apps.build.tabular.storage import load_members, save_members


def at(x, family="hill"):
    return Idea("", {}, {"family": family, "x": x})


class Hill:
    """The best `x` is 7. The family `broken` always fails."""

    def __init__(self, trial=None):
        self.trial = trial or (lambda idea, _: {"hill": abs(idea.model["x"] - 7)}[idea.family])

    def judge(self, node, outcome):
        return Result(outcome)

    def baselines(self):
        return [at(0)]

    def drafts(self):
        return [at(2), at(0, "broken")]

    def variations(self, node):
        return steps(node.idea, "x", range(10), "less", "more")

    def repairs(self, node):
        yield changed(node.idea, "again", x=node.idea.model["x"] + 1)


def searched(problem, folder, **budget):
    journal = Journal(folder / "journal.json", False, lambda _: None)
    Search(problem, journal, Budget(**budget), Callback()).run()
    return journal


def nodes(folder):
    return json.loads((folder / "journal.json").read_text())["nodes"]


def test_it_drafts_debugs_two_levels_and_climbs(tmp_path):
    journal = searched(Hill(), tmp_path)
    assert journal.ranked()[0].idea.model["x"] == 7
    assert [node.move for node in journal.nodes if node.error] == ["draft", "debug", "debug"]
    insights = Insights(journal)
    assert insights.promise(at(3), at(4)) > 1 > insights.promise(at(3), at(2))
    assert "hill: raising x helped in 5 of 7." in insights.sentences()


def test_the_budget_ends_it_after_the_essential_nodes(tmp_path):
    assert len(searched(Hill(), tmp_path / "none", minutes=1e-9).nodes) == 2

    def slow(idea, seconds):
        if seconds < 1e9:
            raise OutOfTime
        return 1

    assert [node.score for node in searched(Hill(slow), tmp_path / "cut").nodes] == [1, 1]


def test_a_node_that_kills_the_build_twice_is_passed_over(tmp_path):
    def fatal(idea, _):
        if idea.model["x"] == 2:
            raise KeyboardInterrupt
        return idea.model["x"]

    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            searched(Hill(fatal), tmp_path)
    journal = searched(Hill(fatal), tmp_path, nodes=3)
    assert "died twice" in journal.nodes[1].error
    assert journal.nodes[2].score is not None


class Recorder(Callback):
    def __init__(self, stop_at=None):
        self.phases, self.numbers, self.files, self.stop_at = [], [], [], stop_at

    def on_phase(self, name):
        self.phases.append(name)

    def on_node(self, node):
        self.numbers.append(node.number)
        if node.number == self.stop_at:
            raise KeyboardInterrupt

    def on_artifact(self, path):
        self.files.append(path.name)

    def on_finish(self, summary):
        raise ConnectionError("a tracker that is down")


def test_a_killed_build_resumes_between_remote_locations(curve, tmp_path):
    home = f"memory://{tmp_path.name}"
    with fsspec.open(f"{home}/curve.csv", "w") as file:
        curve.to_csv(file, index=False)
    task = f"{home}/curve.csv", "predict the height", f"{home}/model"
    with pytest.raises(KeyboardInterrupt):
        build(*task, budget=Budget(60, nodes=5), callbacks=[Recorder(stop_at=2)])
    resumed = Recorder()
    summary = build(*task, budget=Budget(60, nodes=5), callbacks=[resumed])
    assert resumed.numbers == [3, 4]
    assert resumed.phases == ["understand", "prepare", "baseline", "search", "evaluate", "package"]
    stored = fsspec.filesystem("memory").find(f"{home}/model")
    assert sorted(resumed.files) == [path.rpartition("/")[2] for path in stored]
    assert summary.lead.low > 0
    row = pd.DataFrame({"a": [1.5], "b": [1.0], "noise": [0.0]})
    assert Predictor.load(f"{home}/model").predict(row)[0] == pytest.approx(3.25, abs=0.3)


def test_the_test_rows_shape_no_choice(curve, tmp_path):
    dated = curve.assign(date=pd.date_range("2024-01-01", periods=len(curve)))
    spoilt = dated.copy()
    spoilt.loc[96:, "height"] *= -1
    first, second = (
        build(table, "height", tmp_path / name, budget=Budget(60, nodes=4))
        for name, table in (("a", dated), ("b", spoilt))
    )
    assert (first.chosen, first.validation_score) == (second.chosen, second.validation_score)
    assert second.test[0].score.value > 3 * first.test[0].score.value


def test_a_model_names_the_target_and_proposes_typed_plans(curve, tmp_path, monkeypatch):
    monkeypatch.setattr(Rules, "drafts", lambda self: [])
    square = {"left": "a", "operation": "times", "right": "a"}
    plan = {"hypothesis": "A parabola.", "model": {"family": "linear"}}
    good = plan | {"features": {"numbers": "standard", "derived": [square]}}
    bad = plan | {"features": {"numbers": "standard", "drop": ["height"]}}
    replies = [*map(json.dumps, [{"columns": ["height"]}, bad, good]), "import os"]
    with ScriptedServer(*replies) as server:
        summary = build(curve, "how tall?", tmp_path, model=server.url, budget=Budget(60, nodes=5))
    assert "there is no column 'height'" in server.requests[2].body["messages"][-1]["content"]
    assert [node["author"] for node in nodes(tmp_path)[2:]] == [server.url, "rules", "rules"]
    assert summary.test[0].score.value < 0.15


def test_nodes_run_on_a_dask_cluster(curve, tmp_path):
    from distributed import Client

    local = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp://"}
    with (
        Client(n_workers=2, threads_per_worker=1, processes=False, **local) as client,
        joblib.parallel_config(backend="dask"),
    ):
        build(curve, "height", tmp_path, budget=Budget(60, nodes=5))
        ran = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(ran.values()) >= 5
    assert [node["result"]["error"] for node in nodes(tmp_path)] == [None] * 5


def test_a_worker_that_dies_fails_only_its_batch(tmp_path):
    def trial(idea, _):
        return os._exit(1) if idea.family == "broken" else abs(idea.model["x"] - 7)

    problem = Hill(trial)
    problem.repairs = lambda node: []
    journal = searched(problem, tmp_path, nodes=6, jobs=2, minutes=60)
    assert "TerminatedWorkerError" in journal.nodes[2].error
    assert journal.nodes[-1].score is not None


def test_every_family_and_encoding_fits_and_comes_back_from_its_file(make_customers, tmp_path):
    table = make_customers(90)
    truth = np.arange(90) % 3
    words = np.array(["awful", "fine", "superb"])[truth]
    table = table[["tenure", "age", "plan", "signed_up"]].assign(
        town=[f"t{n % 45}" for n in range(90)],
        comment=[f"on day {n % 7} the service was {word}" for n, word in enumerate(words)],
    )
    columns = [profile(cells) for _, cells in table.items()]
    rows = Rows(model_input(table, columns), truth, columns, classes=3)
    rules = Rules(rows, dict.fromkeys(table, 0.0))
    drafts = [changed(x, "", learning_rate=0.5, trees=20, steps=200) for x in rules.drafts()]
    ideas = [*drafts, changed(drafts[0], "", categories="native", text="characters")]
    plans = [TablePlan.model_validate(vars(idea)) for idea in [*ideas, *rules.baselines()]]
    fold = Fold(np.arange(60), np.arange(60, 90))
    save_members([rows.encode(plan, fold).fit(plan) for plan in plans], tmp_path)
    for plan, member in zip(plans, load_members(tmp_path, ""), strict=True):
        chosen = member.predict(rows.frame[60:], columns, 3).argmax(axis=1)
        assert (chosen == truth[60:]).mean() > 0.6 or plan.model.family == "constant", plan
    for idea in (other for draft in drafts for other in rules.variations(draft)):
        TablePlan.model_validate(vars(idea))


def test_the_ensemble_joins_nodes_whose_errors_cancel():
    truth, error = np.random.default_rng(0).normal(size=(2, 200))
    predictions = {0: truth + error, 1: truth - error, 2: truth + 9}
    assert choose_shares(predictions, truth, METRICS["regression"][0]) == {0: 0.5, 1: 0.5}


def test_a_large_parquet_file_is_sampled_from_end_to_end(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "MAX_ROWS", 1000)
    monkeypatch.setattr(source, "_BATCH_CELLS", 5000)
    pd.DataFrame({"n": range(100_000)}).to_parquet(tmp_path / "big.parquet")
    sample = source.read_sample(tmp_path / "big.parquet")
    assert (sample.total_rows, sample.table["n"].nunique()) == (100_000, 1000)
    assert sample.table["n"].mean() == pytest.approx(50_000, rel=0.1)
