import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as reference

from rtac.apps.build import Choices
from rtac.apps.build.tabular.intent import find_target
from rtac.apps.build.tabular.metrics import METRICS, choose_metric
from rtac.apps.build.tabular.source import read_sample
from rtac.apps.build.tabular.study import prepare, understand
from rtac.apps.build.tabular.target import Target
from rtac.errors import RtacError, UsageError

ROWS = 600


@pytest.fixture
def random():
    return np.random.default_rng(0)


@pytest.fixture
def table(random):
    table = pd.DataFrame(random.normal(size=(ROWS, 2)), columns=["a", "b"])
    return table.assign(y=np.where(table["a"] + random.normal(size=ROWS) > 0.5, "yes", "no"))


def studied(table, intent="", **choices):
    study = understand(read_sample(table), "y", intent, Choices(**choices))
    return study, prepare(study, intent, Choices(**choices), seed=0)


def with_columns(names):
    def cells(name):
        if name == "status":
            return ["active", "cancelled"] * 15
        return (
            range(30)
            if name.endswith(("age", "price", "date", "charges", "contract"))
            else [0, 1] * 15
        )

    return pd.DataFrame({name: cells(name) for name in names.split()})


@pytest.mark.parametrize(
    ("intent", "names", "target"),
    [
        ("predict who cancels", "customer_id age cancelled cancel_date", "cancelled"),
        ("predict who cancels", "age Churn cancel_reason", "Churn"),
        ("which customers will leave?", "customer customer_age Exited", "Exited"),
        ("predict who cancels", "age status", "status"),
        ("estimate the price of each model from its age", "model age sale_price", "sale_price"),
        ("predict monthly charges", "charges monthly_charges", "monthly_charges"),
        ("flag fraudulent payments", "age isFraud", "isFraud"),
        ("predict who cancels their contract", "contract Churn", "Churn"),
        ("predict the house price", "house_age sale_price", "sale_price"),
        ("predict the risk of default", "age default", "default"),
        ("predict whether it ends in churn", "age churn", "churn"),
        ("classify the flowers", "age label", "label"),
    ],
)
def test_the_intent_finds_its_column(intent, names, target):
    assert find_target(with_columns(names), intent) == target


@pytest.mark.parametrize(
    ("intent", "names", "message"),
    [
        ("predict the price", "list_price sale_price age", "fits several columns"),
        ("predict who cancels", "cancelled_trial cancelled_order", "fits several columns"),
        ("predict age and price", "age price", "fits several columns"),
        ("predict the house value for each town", "house_age town", "names none"),
        ("predict the number of rentals", "number_of_doors cnt", "names none"),
        ("predict who cancels their trial", "trial Churn", "fits several columns"),
        ("predict which customers are happy", "customer_age plan", "names none"),
    ],
)
def test_an_unclear_intent_stops_or_asks(intent, names, message):
    with pytest.raises(UsageError, match=message):
        find_target(with_columns(names), intent)
    assert find_target(with_columns(names), intent, ask=lambda offer: offer[1]) == names.split()[1]


def test_ids_and_leaks_of_a_class_are_left_out_and_honest_columns_stay(table, random):
    is_yes = table["y"] == "yes"
    table = table.assign(
        row=random.permutation(ROWS),
        invoice_no=random.choice(10**6, ROWS, replace=False),
        token=[f"x{n:x}" for n in range(ROWS)],
        version=1,
        outcome=is_yes.map({True: "closed", False: "open"}),
        refund=is_yes * 50 + random.normal(size=ROWS),
        nearly=is_yes ^ (np.arange(ROWS) % 80 == 0),
        reason=np.where(is_yes & (random.random(ROWS) < 0.4), "moved", None),
        number_of_visitors=random.integers(0, 10**6, ROWS),
        Personal=random.integers(0, 50, ROWS),
    )
    study, parts = studied(table)
    assert list(study.inputs) == ["a", "b", "number_of_visitors", "Personal"]
    assert parts.method == "stratified"
    assert "refund" in studied(table, keep=["refund"])[0].inputs


def test_leaks_of_a_number_are_left_out(table, random):
    parts = pd.DataFrame(random.integers(0, 99, (ROWS, 2)), columns=["casual", "registered"])
    table = table.join(parts).assign(y=parts.sum(axis=1))
    study, _ = studied(table.assign(taxed=np.log(table["y"] * 1.2 + 1)))
    assert set(study.left_out) == {"casual", "registered", "taxed"}
    with pytest.raises(RtacError, match="no column is left"):
        studied(table[["casual", "registered", "y"]])


def assert_apart(parts, keys):
    for fold in (parts.test, *parts.validation):
        assert not set(keys[fold.train]) & set(keys[fold.held_out])
    searched = np.concatenate([[*x.train, *x.held_out] for x in parts.validation])
    assert not set(searched) & set(parts.test.held_out)


def test_parts_are_stratified_and_a_rare_class_is_only_learnt_from(table):
    table.loc[:1, "y"], table.loc[2, "y"], table.loc[3, "y"] = "odd", " YES", None
    study, parts = studied(table)
    assert study.target.labels == ["no", "odd", "yes"]
    counts = np.bincount(study.truth[parts.test.held_out])
    assert counts == pytest.approx(np.bincount(study.truth) * [0.2, 0, 0.2], abs=1)
    assert any("Too rare" in note for note in study.notes)


def test_copies_stay_in_one_part_unless_they_are_alike_by_chance(table):
    tripled = pd.concat([table] * 3, ignore_index=True).assign(id=range(3 * ROWS))
    assert_apart(studied(tripled)[1], tripled["a"].to_numpy())
    coarse = table.assign(a=table["a"].round(), b=table["b"] > 0)
    assert studied(coarse)[1].method == "stratified"


@pytest.mark.parametrize("name", ["patient", "scan_id", "site"])
def test_groups_stay_in_one_part(table, name):
    owner = np.arange(ROWS) // 6
    table = table.assign(y=table["y"][owner].to_numpy(), **{name: [f"p{n}" for n in owner]})
    study, parts = studied(table)
    assert_apart(parts, owner)
    assert name in study.left_out


def test_dated_rows_are_tested_on_the_future(table, random):
    days = random.integers(0, 100, ROWS)
    dates = (pd.Timestamp("2024-01-01") + pd.to_timedelta(days, unit="D")).strftime("%d.%m.%Y")
    for name, intent in (("date", ""), ("ordered", "forecast y")):
        _, parts = studied(table.assign(**{name: dates}), intent)
        for fold in (parts.test, *parts.validation):
            assert days[fold.train].max() < days[fold.held_out].min()
    assert studied(table.assign(joined=dates))[1].method == "stratified"
    assert studied(table.assign(date=dates), shuffle=True)[1].method == "stratified"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": "same"}, "fewer than two values"),
        ({"y": [f"n{n}" for n in range(ROWS)]}, "too many for classes"),
        ({"when": ["01/02/2024", "03/04/2024"] * (ROWS // 2)}, "write dates as 2024-01-31"),
    ],
)
def test_a_table_that_cannot_be_learnt_is_refused(table, change, message):
    with pytest.raises(RtacError, match=message):
        studied(table.assign(**change))


def test_metrics_agree_with_scikit_learn(random):
    truth, probabilities = random.integers(0, 3, 99), random.dirichlet([1, 1, 1], 99)
    chosen = probabilities.argmax(axis=1)
    assert [x.score(truth, probabilities) for x in METRICS["classification"]] == pytest.approx(
        [
            reference.log_loss(truth, probabilities),
            reference.accuracy_score(truth, chosen),
            reference.balanced_accuracy_score(truth, chosen),
            reference.f1_score(truth, chosen, average="macro"),
            reference.roc_auc_score(truth, probabilities, multi_class="ovr"),
        ]
    )
    pair = random.normal(size=(2, 99))
    functions = reference.root_mean_squared_error, reference.mean_absolute_error, reference.r2_score
    assert [x.score(*pair) for x in METRICS["regression"]] == pytest.approx(
        [f(*pair) for f in functions]
    )


def test_a_metric_comes_from_the_intent_or_a_function(random):
    target, truth = Target(name="y", labels=["no", "yes"]), (random.random(500) < 0.1).astype(int)
    yes = 0.05 + 0.3 * truth
    probabilities = np.column_stack([1 - yes, yes])
    f1 = choose_metric(None, "find them, with the best F1", target, truth)
    assert f1.score(truth, probabilities) < 0.5
    assert f1.best_weights(truth, probabilities)[0] == 1
    area = choose_metric(reference.roc_auc_score, "", target, truth)
    assert (area.higher_is_better, area.score(truth, probabilities)) == (True, 1)
    with pytest.raises(RtacError, match="the metric lambda failed: ZeroDivisionError"):
        choose_metric(lambda *_: 1 / 0, "", target, truth)
