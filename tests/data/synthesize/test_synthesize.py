import re
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from rtac.data.synthesize import synthesize
from rtac.data.synthesize.reading.slots import read_slot
from rtac.data.synthesize.rows import BLOCK_ROWS
from rtac.data.synthesize.words import lexicon, split_name
from rtac.errors import RtacError
from rtac.plan import UNANSWERABLE, compile_plan, parse_plan
from rtac.prompts import Example
from rtac.tools import Toolset

TOOLSETS = Path(__file__).with_name("toolsets")
SOURCES = ["devrev", "devrev devrev-extra", "shop", "office", "bare", "awkward", "theatre"]
STRINGS = lexicon("values")["strings"]
DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d")


@cache
def load(source):
    path = TOOLSETS / f"{source}.yaml"
    return Toolset.load(path) if path.exists() else Toolset.load(*source.split())


@cache
def rows(source, **options):
    return list(synthesize(load(source), 600, seed=1, **options))


def plain(source):
    return [row for row in rows(source) if row.tools is None and not row.messages]


def said(row):
    earlier = [message["content"] for message in row.messages if message["role"] == "user"]
    return " ".join([*earlier, row.query, *re.findall("Result of .*", row.context)])


def leaves(value):
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    elif isinstance(value, str | int | float) and not isinstance(value, bool):
        yield value


def assert_sound(examples, tools):
    """Each plan is canonical, needs no repair, and holds no value that the request lacks."""
    for row in examples:
        plan = compile_plan(row.code, row.toolset(tools))
        assert (plan.code, plan.repairs) == (row.code, ()), row
        words = said(row)
        for call in plan.calls():
            if call.tool == "ask_user":
                continue
            parameters = {p.name: p for p in row.toolset(tools)[call.tool].parameters}
            for name, value in call.arguments.items():
                slot = read_slot(parameters[name])
                if slot.unit or slot.meanings or slot.layout or "|" in str(STRINGS.get(slot.kind)):
                    continue  # said in everyday form, which test_values.py checks
                is_allowed_value = "enum" in str(parameters[name].schema)
                for leaf in leaves(value):
                    assert is_stated(leaf, words, is_allowed_value), (leaf, row)


def is_stated(value, words, is_allowed_value):
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if str(value) in words or DATE.match(str(value)):
        return True
    if isinstance(value, int) and 0 <= value <= 10:
        return lexicon("values")["spelt"][value] in words
    # A kind is said in the plural, whose last letter may differ.
    start = " ".join(split_name(str(value)))[:-1]
    others = lexicon("synonyms")["allowed"].get(str(value).lower(), [])
    return is_allowed_value and any(one.lower() in words.lower() for one in (start, *others))


@pytest.mark.parametrize("source", SOURCES)
def test_plans_compile_unrepaired_and_take_their_values_from_the_request(source):
    assert_sound(rows(source), load(source))


@pytest.mark.parametrize("path", ["seal-tools/tool.jsonl", "rtac/toolsets/dynamic_toolList.txt"])
def test_so_do_plans_for_outside_toolsets(outside_data, path):
    tools = Toolset.load(outside_data / path)
    examples = list(synthesize(tools, 800))
    assert_sound(examples, tools)
    assert all(len(row.tools) <= 30 for row in examples)


@pytest.mark.parametrize("source", SOURCES)
def test_rows_cover_the_tools_and_every_kind_of_request(source):
    examples = rows(source)
    plans = [parse_plan(row.code) for row in examples]
    called = {call.tool for plan in plans for call in plan.calls()}
    assert called >= {*load(source), "ask_user"}
    assert sum(plan.has_control_flow for plan in plans) >= len(plans) / 10
    assert 0.05 < sum(row.code == UNANSWERABLE for row in examples) / len(examples) < 0.2
    assert sum(len(plan.calls()) <= 4 for plan in plans) > 0.85 * len(plans)
    assert any(row.messages for row in examples)
    assert len({said(row) for row in examples}) == len(examples)


def test_every_parameter_of_a_large_tool_is_taught():
    calls = [call for row in plain("devrev") for call in parse_plan(row.code).calls()]
    used = {name for call in calls if call.tool == "works_list" for name in call.arguments}
    assert used == {parameter.name for parameter in load("devrev")["works_list"].parameters}


def test_look_ups_are_implied_by_the_words():
    for row in plain("devrev"):
        if row.code == UNANSWERABLE:
            continue
        if re.search(r"\bmy (\S+ )?(issues|tickets|tasks|work items)", row.query):
            assert "who_am_i()" in row.code, row
        if "current sprint" in row.query:
            assert "get_sprint_id()" in row.code, row
        # A name is looked up and an ID is not.
        for sought in re.findall(r'search_object_by_name\(query="(.*?)"\)', row.code):
            assert not re.search(r"\d\d", sought), row
        for given in re.findall(r'(?:owned_by|created_by)=\["(.*?)"', row.code):
            assert re.search(r"\d", given), row
        assert not re.search(r"works_list|issue\.priority|_id\b", row.query), row


def test_chains_follow_entities_and_not_just_types():
    """Every ID here is a string, but a user is never put in a sprint."""
    sources = {
        "sprint_id": {"get_sprint_id", "search_object_by_name", "ask_user"},
        "user_id": {"who_am_i", "search_object_by_name", "find_team_members", "ask_user"},
    }
    seen = set()
    for row in plain("devrev devrev-extra"):
        made_by = dict(re.findall(r"(var_\d+) = (\w+)", row.code))
        for name, variable in re.findall(r"(\w+)=(var_\d+)", row.code):
            if name in sources:
                assert made_by[variable] in sources[name], row
                seen.add(name)
            if name in ("work_ids", "task_id"):
                assert made_by[variable] not in ("find_team_members", "who_am_i"), row
    assert seen == set(sources)


def test_records_are_passed_on_by_their_id_and_tested_by_their_fields():
    code = "\n".join(row.code for row in plain("shop"))
    assert "customer_id=var_1.id" in code
    assert "order_id=loop_var.id" in code
    assert re.search(r'if \w+\.status == "(pending|shipped|delivered)"', code)
    assert not re.search(r"for loop_var in var_\d:\n.*_id=loop_var[,)]", code)


@pytest.mark.parametrize(("word", "days"), [("tomorrow", 1), ("a week from today", 7)])
def test_relative_dates_follow_from_the_context(word, days):
    dated = [row for row in rows("office") if word in row.query and DATE.search(row.code)]
    assert dated
    for row in dated:
        today = date.fromisoformat(DATE.search(row.context)[0])
        given = map(date.fromisoformat, re.findall(r"\d{4}-\d\d-\d\d", row.code))
        assert days in [(day - today).days for day in given], row
    assert any(row.context and not DATE.search(row.code) for row in rows("office"))


def test_varied_lists_come_in_blocks_and_most_rows_have_none():
    examples = list(synthesize(load("shop"), 64 * BLOCK_ROWS))
    blocks = [examples[start : start + BLOCK_ROWS] for start in range(0, len(examples), BLOCK_ROWS)]
    assert all(row.tools is block[0].tools for block in blocks for row in block)
    lists = [block[0].tools for block in blocks if block[0].tools is not None]
    assert len(lists) == 12
    own = load("shop")
    described = {tool.description for tool in own.values()}
    listed = [tool for tools in lists for tool in tools.values()]
    assert any(tool.description not in described for tool in listed), "a distractor"
    assert any(t.description in described and t.name not in own for t in listed), "renamed"
    forms = [[p.schema for p in tool.parameters] for tool in own.values()]
    mine = [tool for tool in listed if tool.description in described]
    assert any([p.schema for p in tool.parameters] not in forms for tool in mine), "changed"
    assert any(described - {t.description for t in tools.values()} for tools in lists), "removed"


def test_fixed_tools_are_never_varied():
    assert all(row.tools is None for row in rows("shop", vary_tools=False))


def test_a_request_is_refused_only_while_its_tool_is_missing():
    extra = load("devrev devrev-extra")

    def deletions(tools):
        examples = synthesize(tools, 600, vary_tools=False, unlisted=[extra["delete_object_by_id"]])
        return [row for row in examples if re.match(r"(please )?delete \w", row.query.lower())]

    assert {row.code for row in deletions(load("devrev"))} == {UNANSWERABLE}
    assert all("delete_object_by_id" in row.code for row in deletions(extra))
    assert deletions(extra)


def test_the_test_part_has_its_own_frames_and_values():
    def values(examples):
        calls = [call for row in examples for call in parse_plan(row.code).calls()]
        names = ("query", "text", "work_id", "work_ids", "sprint_id")
        return {v for call in calls for name in names for v in leaves(call.arguments.get(name))}

    train, test = rows("devrev"), rows("devrev", part="test")
    assert values(train).isdisjoint(values(test))
    for frame, used, unused in (("any chance you could", test, train), ("go ahead", train, test)):
        assert any(frame in row.query.lower() for row in used)
        assert not any(frame in row.query.lower() for row in unused)


def test_seeds_keep_their_words_and_get_new_values():
    seed = Example(
        "yo whats burning for Halcyon, p0 only",
        'a = search_object_by_name("Halcyon")\n'
        'b = works_list(issue.rev_orgs=[a], issue.priority=["p0"], type=["issue"])',
    )
    examples = list(synthesize(load("devrev"), 200, seeds=[seed], vary_tools=False))
    seeded = [row for row in examples if "yo whats burning for" in row.query.lower()]
    assert len({row.code for row in seeded}) > 5
    companies = lexicon("values")["strings"]["company"]["values"]
    for row in seeded:
        found, listed = parse_plan(row.code).calls()
        assert found.arguments["query"] in companies
        assert f"{found.arguments['query']}, {listed.arguments['issue.priority'][0]}" in row.query
    held_out = synthesize(load("devrev"), 200, part="test", seeds=[seed])
    assert not any("burning" in row.query for row in held_out)


@pytest.mark.parametrize(
    "schema",
    [
        {"name": "f"},
        {"name": "天气", "parameters": {"城市": {}}},
        {"name": "get", "parameters": {"id": "int"}, "required": ["id"]},
        {"name": "roll_dice", "parameters": {"sides": {"type": "int", "minimum": 4}}},
    ],
)
def test_one_tool_is_enough(schema):
    tools = Toolset.from_schemas([schema])
    examples = list(synthesize(tools, 100))
    assert len(examples) == 100
    assert_sound(examples, tools)
    assert sum(schema["name"] in row.code for row in examples) > 40


def test_no_tools_is_an_error():
    with pytest.raises(RtacError, match="no tools"):
        synthesize(Toolset(), 10)
