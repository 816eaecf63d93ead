import numpy as np
import pandas as pd
import pytest

from rtac.apps.build import Budget, build


def customers(rows=400, seed=0):
    """Every kind of column. New customers on the basic plan leave, and so do those who complain."""
    random = np.random.default_rng(seed)
    days = pd.to_timedelta(random.integers(0, 900, rows), unit="D")
    table = pd.DataFrame(
        {
            "customer_id": [f"C{n:05}" for n in range(rows)],
            "tenure": random.integers(1, 72, rows),
            "Monthly charge": [f"${x:,.2f}" for x in random.uniform(20, 1200, rows)],
            "plan": random.choice(["basic", "<b>plus</b>"], rows),
            "signed_up": (pd.Timestamp("2020-01-01") + days).strftime("%d/%m/%Y"),
            "age": np.where(random.random(rows) < 0.1, np.nan, random.integers(18, 80, rows)),
            "complaints": random.poisson(0.8, rows),
        }
    )
    leaves = ((table["tenure"] < 30) & (table["plan"] == "basic")) | (table["complaints"] > 2)
    leaves ^= random.random(rows) < 0.05
    table["cancel_reason"] = np.where(leaves & (random.random(rows) < 0.6), "price", "")
    table["churned"] = np.where(leaves, "Yes", "No")
    return table


@pytest.fixture(scope="session")
def make_customers():
    return customers


@pytest.fixture(scope="session")
def churn(tmp_path_factory):
    """A folder with `churn.csv`, and the package `model` that was built from it."""
    home = tmp_path_factory.mktemp("churn")
    customers().to_csv(home / "churn.csv", index=False)
    build(home / "churn.csv", "predict who cancels", home / "model", budget=Budget(60, nodes=3))
    return home


@pytest.fixture
def curve():
    """A small regression."""
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.uniform(-2, 2, (120, 3)), columns=["a", "b", "noise"])
    return table.assign(height=table["a"] ** 2 + table["b"] + random.normal(0, 0.1, 120))
