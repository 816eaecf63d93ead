import io
import json
import runpy
import shutil
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import jsonschema
import pandas as pd
import pytest
import skops.io

from rtac.tools import Toolset


def printed(outcome):
    assert outcome.status == 0, outcome.err
    return pd.read_csv(io.StringIO(outcome.out), dtype=str, keep_default_na=False)


def saved(table, path, **options):
    table.to_csv(path, index=False, **options)
    return path


@pytest.fixture
def new(make_customers):
    return make_customers(200, seed=1)


def test_a_package_predicts_new_rows_as_well_as_its_report_says(cli, churn, new, tmp_path):
    file = saved(new.drop(columns=["churned", "cancel_reason"]), tmp_path / "new.csv")
    answers = printed(cli("predict", churn / "model", file, "--probabilities"))
    assert list(answers)[-3:] == ["probability_No", "probability_Yes", "predicted_churned"]
    accuracy = (answers["predicted_churned"] == new["churned"]).mean()
    summary = json.loads((churn / "model" / "build.json").read_text())["summary"]
    built, simple, trivial = summary["test"]
    assert accuracy > 0.88
    assert built["others"]["accuracy"] == pytest.approx(accuracy, abs=0.08)
    assert built["score"]["low"] < built["score"]["value"] < simple["score"]["value"]
    assert built["score"]["high"] < trivial["score"]["high"]
    assert list(summary["left_out"]) == ["customer_id", "cancel_reason"]
    assert set(list(summary["importance"])[:3]) == {"tenure", "plan", "complaints"}


def test_the_package_holds_schemas_a_script_and_a_report(churn, capsys, monkeypatch):
    folder = churn / "model"
    schema = json.loads((folder / "input_schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    assert schema["required"] == [
        "tenure",
        "Monthly charge",
        "plan",
        "signed_up",
        "age",
        "complaints",
    ]
    outputs = json.loads((folder / "output_schema.json").read_text())
    jsonschema.validate({"predicted_churned": "Yes"}, outputs)
    report = (folder / "report.html").read_text()
    for part in ("Boosted trees find", "Trivial: constant", "Commonest mistakes", "cancel_reason"):
        assert part in report
    monkeypatch.setattr(sys, "argv", ["predict.py", str(churn / "churn.csv")])
    with pytest.raises(SystemExit, match="0"):
        runpy.run_path(str(folder / "predict.py"), run_name="__main__")
    assert len(capsys.readouterr().out.splitlines()) == 401


def test_order_case_and_unseen_categories_of_the_input(cli, churn, new, tmp_path):
    new.loc[0, ["plan", "age", "signed_up"]] = ["never seen", None, "01/02/2021"]
    plain = printed(cli("predict", churn / "model", saved(new, tmp_path / "a.csv")))
    other = new[list(new)[::-1]].rename(columns=str.upper).assign(PLAN=new["plan"].str.upper())
    odd = printed(cli("predict", churn / "model", saved(other, tmp_path / "b.csv", sep=";")))
    assert odd["predicted_churned"].equals(plain["predicted_churned"])
    # Alone, this row's date could have its month first; the training table settled that.
    alone = printed(cli("predict", churn / "model", saved(new[:1], tmp_path / "c.csv")))
    assert alone.equals(plain[:1])
    assert printed(cli("predict", churn / "model", saved(new[:0], tmp_path / "d.csv"))).empty


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda x: x.drop(columns="tenure"), "new.csv: the column 'tenure' is missing"),
        (lambda x: x.assign(tenure="long"), "column 'tenure', row 1: 'long' is not a number"),
        (lambda x: x.assign(signed_up="soon"), "column 'signed_up', row 1: 'soon' is not a date"),
    ],
)
def test_bad_input_is_named(cli, churn, new, tmp_path, spoil, message):
    refused = cli("predict", churn / "model", saved(spoil(new), tmp_path / "new.csv"))
    assert (refused.status, refused.out) == (1, "")
    assert message in refused.err


def test_a_package_is_a_tool(cli, churn, tmp_path):
    (tool,) = Toolset.load(churn / "model").values()
    assert [each.name for each in tool.parameters if not each.required] == ["age"]
    others = 'Monthly_charge=50, plan="basic", signed_up="2021-03-04", complaints=0'
    call = f"predict_churned(tenure={{}}, {others})"
    (tmp_path / "plan.txt").write_text(f"a = {call.format(3)}\nb = {call.format(65)}\nc = [a, b]")
    ran = cli("run", tmp_path / "plan.txt", "--tools", churn / "model")
    assert json.loads(ran.out) == ["Yes", "No"]
    assert "`rtac build` did not write" in cli("tools", "--tools", tmp_path).err


def test_a_package_with_foreign_types_or_a_newer_format_is_refused(cli, churn, tmp_path):
    folder = shutil.copytree(churn / "model", tmp_path / "model")
    skops.io.dump([Counter(), Fraction], folder / "predictor.skops")
    assert "holds types that no build writes" in cli("predict", folder, churn / "churn.csv").err
    (folder / "predictor.skops").write_text("half a file")
    assert "is damaged" in cli("predict", folder, churn / "churn.csv").err
    (folder / "build.json").write_text('{"format_version": 2}')
    assert "newer rtac" in cli("predict", folder, churn / "churn.csv").err
    assert "holds no predictor" in cli("predict", tmp_path, churn / "churn.csv").err


def test_a_result_is_reused_and_never_replaced_unasked(cli, churn, tmp_path):
    command = ["build", "--data", churn / "churn.csv", "--intent", "predict who cancels"]
    command += ["--minutes", 60, "--nodes", 3, "--output"]
    before = (churn / "model" / "predictor.skops").stat().st_mtime_ns
    again = cli(*command, churn / "model")
    assert "already holds this build" in again.err
    assert "Built model" in again.out
    assert "differs in metric" in cli(*command, churn / "model", "--metric", "f1").err
    assert (churn / "model" / "predictor.skops").stat().st_mtime_ns == before
    (tmp_path / "notes.txt").write_text("mine")
    assert "is not empty" in cli(*command, tmp_path).err


def test_labels_come_back_as_spelt_and_a_users_metric_gets_them(cli, curve, tmp_path):
    grade = pd.cut(curve.pop("height"), [-9, 0.5, 2, 9], labels=["1.50", "2", "2.25"]).astype(str)
    file = saved(curve.assign(**{"<i>grade": grade}), tmp_path / "grades.csv")
    (tmp_path / "cost.py").write_text(
        "def cost(true, called):\n    return abs(true - called).mean()"
    )
    built = cli(
        *("build", "--data", file, "--intent", "predict the <i>grade", "--task", "classification"),
        *(
            "--metric",
            f"{tmp_path}/cost.py:cost",
            "--nodes",
            3,
            "--output",
            tmp_path / "m",
            "--json",
        ),
    )
    summary = json.loads(built.out)
    assert (summary["metric"], summary["higher_is_better"]) == ("cost", False)
    assert summary["test"][0]["score"]["value"] < 0.15
    assert "<i>" not in (tmp_path / "m" / "report.html").read_text()
    assert set(printed(cli("predict", tmp_path / "m", file)).iloc[:, -1]) == {"1.50", "2", "2.25"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "say what to predict"),
        (["--intent", "predict the weather"], "choose one with --target"),
        (["--target", "churned", "--metric", "rmse"], "for classification, choose log_loss"),
        (["--target", "churned", "--drop", "churned"], "is the target"),
        (["--target", "churned", "--tools", "devrev"], "--target is for tables"),
        (["--target", "churned", "--minutes", "0"], "not a number above 0"),
    ],
)
def test_wrong_usage_leaves_nothing_behind(cli, churn, tmp_path, words, message):
    refused = cli("build", "--data", churn / "churn.csv", "--output", tmp_path / "m", *words)
    assert refused.status == 2
    assert message in refused.err
    assert not (tmp_path / "m").exists()


def test_a_package_opens_without_torch(churn):
    program = (
        "import sys; from rtac.apps.build import Predictor; Predictor.load(sys.argv[1]); "
        "assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program, churn / "model"], check=True)


def test_a_table_without_rows_is_refused_for_that(cli, tmp_path):
    (tmp_path / "empty.csv").write_text("plan,churned\n")
    words = ["--data", tmp_path / "empty.csv", "--intent", "predict who cancels"]
    assert "has 0 rows" in cli("build", *words, "--output", tmp_path / "model").err
