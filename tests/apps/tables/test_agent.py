import pytest
from servers import ScriptedServer, status

from rtac.apps.tables.solve import Solver, table_planner
from rtac.apps.tables.target import Target
from rtac.errors import RtacError

SALES = "town,qty / Rome,2 / Bern,5 / Rome,1"
TOTALS = 'aggregate(table="sales", values={"n": "sum(qty)"}, by=["town"])'
SCHEMA = {"town": {"requirements": ["distinct"]}, "n": "how many"}


@pytest.fixture
def solve(inputs):
    def solved(server, target=None, **limits):
        solver = Solver(lambda: table_planner(server.url), **limits)
        return solver.solve(inputs(sales=SALES), target or Target.of("Add up", SCHEMA))

    return solved


def told(server):
    return [request.body["messages"][-1]["content"] for request in server.requests]


def test_the_model_sees_errors_and_tables_and_backtracks(solve, text_of):
    wrong = ['sort(table="sales", by=["twn"])', 'rename(table="sales", names={"qty": "n"})']
    with ScriptedServer(*wrong, TOTALS) as server:
        solution = solve(server)
    assert text_of(solution.table) == "town,n / Bern,5 / Rome,3"
    assert solution.table.code().endswith('require(table=var_1, distinct=["town"])')
    first, after_error, after_miss, review = told(server)
    assert 'Table sales: town="Rome"|"Bern", qty=2' in first and "n (how many)" in first
    assert "no column 'twn'; did you mean 'town'?" in after_error
    assert "Rome,2" in after_miss and "must be distinct" in after_miss
    assert "Rome,3" in review


def test_a_model_may_improve_on_a_result_that_it_has_seen(solve, text_of):
    with ScriptedServer('deduplicate(table="sales")', TOTALS) as server:
        assert text_of(solve(server, Target.of("Add up")).table) == "town,n / Bern,5 / Rome,3"


@pytest.mark.parametrize(
    ("limits", "turns", "message"),
    [({"turns": 2}, 2, "the result lacks 'n'"), ({"operators": 3}, 4, "limit of 3")],
)
def test_turns_and_operators_are_limited(solve, limits, turns, message):
    with ScriptedServer(*(f'top_k("sales", {k}, "qty")' for k in range(1, 9))) as server:
        with pytest.raises(RtacError, match=message):
            solve(server, **limits)
        assert len(server.requests) == turns


@pytest.mark.parametrize(
    ("step", "message"),
    [("#Unanswerable_Invalid_Query_Error", "no steps"), (status(400, "too long"), "too long")],
)
def test_no_plan_is_a_failure(solve, step, message):
    with ScriptedServer(step) as server, pytest.raises(RtacError, match=message):
        solve(server)


def test_a_local_model_prepares_a_table(inputs, planner, text_of):
    solution = Solver(lambda: planner).solve(inputs(sales=SALES), Target.of("Sort sales by qty"))
    assert text_of(solution.table) == "town,qty / Rome,1 / Rome,2 / Bern,5"
