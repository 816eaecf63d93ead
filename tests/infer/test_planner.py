import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path

import pytest

from rtac import Planner, RtacError, Toolset
from rtac.data import read_examples
from rtac.infer import Answer, engine
from rtac.infer.options import Options
from rtac.prompts import Example

VALIDATION = Path(__file__).parents[2] / "datasets" / "corpus" / "validation"


def weather(city: str, day: date | None = None) -> str:
    """Get the weather forecast for a city."""
    return f"sunny in {city}"


def set_timer(minutes: int) -> None:
    """Start a kitchen timer."""


TOOLS = Toolset.from_functions([weather, set_timer])
CITIES = ["Oslo", "Lima", "Accra", "Hanoi", "Quito", "Perth"]


def about(city):
    return Example(f"What is the weather in {city}?", tools=TOOLS)


def city_of(answer):
    return answer.plan.calls()[0].arguments["city"]


def test_the_bundled_adapter_plans_on_tools_that_it_never_saw(planner):
    plan = planner.answer(about("Oslo")).plan
    assert (plan.run(), plan.ungrounded) == ("sunny in Oslo", ())
    assert 0 < plan.confidence < 1


def test_drafts_change_no_token_in_full_precision_and_save_most_passes():
    rows = read_examples(VALIDATION / "marina.corpus.yaml", Toolset())[:4]
    drafted = Planner(precision="fp32", batch_size=3, dated=False, search=False)
    ours = list(drafted.answer_many(rows))
    local = drafted._writer()
    local._options = Options(drafts=False, search=False)  # one model in memory is enough
    plain = list(drafted.answer_many(rows))
    assert [x.code for x in ours] == [x.code for x in plain]
    assert sum(x.passes for x in ours) < 0.7 * sum(x.passes for x in plain)
    assert sum(x.passes for x in plain) < 0.9 * sum(x.completion_tokens for x in plain)


def test_threads_and_tasks_get_their_own_answers(planner):
    async def together():
        return await asyncio.gather(*(planner.aanswer(about(city)) for city in CITIES))

    with ThreadPoolExecutor(6) as pool:
        assert list(map(city_of, pool.map(planner.answer, map(about, CITIES)))) == CITIES
    assert list(map(city_of, asyncio.run(together()))) == CITIES


def test_streams_spell_the_program_and_end_with_the_answer(planner):
    async def collect():
        return [event async for event in planner.astream(about("Lima"))]

    for *pieces, answer in (list(planner.stream(about("Lima"))), asyncio.run(collect())):
        assert isinstance(answer, Answer)
        assert "".join(pieces) == answer.code


def test_a_caller_that_leaves_frees_its_place(planner):
    passes, started, left = [], threading.Event(), threading.Event()

    def on_text(text):
        passes.append(text)
        started.set()
        left.wait()

    request = Example(f"What is the weather in {', '.join(CITIES)}?", tools=TOOLS)
    future = planner._submit(request, on_text=on_text)
    started.wait()
    future.cancel()
    left.set()
    assert city_of(planner.answer(about("Oslo"))) == "Oslo"
    assert len(passes) == 1


def test_a_long_request_or_a_cut_off_plan_is_an_error_that_stops_no_other(planner, monkeypatch):
    long, endless, empty, fine = planner.plan_many(["a " * 40_000, "a" * 10**6, " ", about("Oslo")])
    assert "more than the model reads" in str(long)
    assert "more than the model reads" in str(endless)
    assert "empty" in str(empty)
    assert fine.run() == "sunny in Oslo"
    monkeypatch.setattr(engine, "MAX_ANSWER_TOKENS", 6)
    answer = planner.answer(about("Oslo"))
    assert (answer.plan, answer.error) == (None, "the plan was cut off at 6 tokens")


def test_must_call_rules_out_refusing(planner):
    assert planner.answer(Example("Write me a poem", tools=TOOLS), must_call=True).plan.calls()


def test_a_request_about_a_day_is_told_the_date(planner):
    (call,) = planner.answer(
        Example("What is the weather in Oslo today?", tools=TOOLS)
    ).plan.calls()
    around = [str(date.today() - timedelta(days)) for days in (0, 1)]  # midnight may pass
    assert call.arguments.get("day", around[0]) in around


def test_a_long_list_is_retrieved_from(planner):
    filler = [
        {"name": f"ledger_report_{n}", "description": f"Print page {n} of the accounts."}
        for n in range(400)
    ]
    many = Toolset([*Toolset.from_schemas(filler).values(), *TOOLS.values()])
    answer = planner.answer(Example("What is the weather in Oslo?", tools=many))
    assert (answer.plan.run(), answer.prompt_tokens < 600) == ("sunny in Oslo", True)


def test_an_unsure_plan_is_declined(planner, monkeypatch):
    monkeypatch.setattr(planner, "min_confidence", 1.0)
    with pytest.raises(RtacError, match="declined: the confidence"):
        planner.plan("Who am I?")


def test_the_command_answers_each_row_of_a_file_on_its_own_tools(cli, tmp_path):
    rows = [{"query": about("Oslo").query, "tools": TOOLS.to_schemas()}, {"query": "a" * 10**6}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    outcome = cli("plan", "--input", tmp_path / "in.jsonl")
    first, second = map(json.loads, outcome.out.splitlines())
    assert (outcome.status, first["plan"][0]["tool_name"], second["plan"]) == (0, "weather", None)
    assert 0 < first["confidence"] < 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--min-confidence", "80"], "between 0 and 1"),
        (["--time-zone", "Mars/Olympus"], "unknown time zone"),
        (["--model", "no such folder"], "cannot load the model"),
        (["--fallback", "missing.yaml"], "no such file"),
    ],
)
def test_wrong_options_name_their_cause(cli, flags, message):
    outcome = cli("plan", "Who am I?", *flags)
    assert outcome.status
    assert message in outcome.err
