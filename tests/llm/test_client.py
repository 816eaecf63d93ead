import logging
import sqlite3
import traceback

import pytest
from servers import Response, ScriptedServer, cut_off, reply, slow, status, tool_calls

from rtac.errors import RtacError, UsageError
from rtac.llm import BudgetError, Client, Endpoint, EndpointError, Prices, ReplyError

HELLO = [{"role": "user", "content": "Hello"}]
KEY = "sk-first/0123456789"
# Prompts are free here, so a scripted reply costs $0.01 and at most $0.02 is set aside for it.
PRICED = {"prices": Prices(0, 1000), "max_tokens": 20}


@pytest.fixture(autouse=True)
def keys_and_short_pauses(monkeypatch):
    monkeypatch.setenv("FIRST", KEY)
    monkeypatch.setenv("SECOND", "sk-second-0123456789\n")
    monkeypatch.setattr("rtac.llm.client._FIRST_PAUSE", 0.001)


def connect(server, cache=None, budget=None, **settings):
    return Client(Endpoint(server.url, **settings), cache=cache, budget=budget)


def test_reply_holds_text_tokens_cost_and_latency():
    with ScriptedServer(slow(0.05, "Hi")) as server:
        answer = connect(server, prices=Prices(30, 60)).chat(HELLO, seed=7)
    assert (answer.text, answer.finish_reason) == ("Hi", "stop")
    assert (answer.prompt_tokens, answer.completion_tokens) == (100, 10)
    assert answer.cost == pytest.approx(0.0036)
    assert answer.seconds >= 0.05
    assert server.requests[0].body == {
        "model": "scripted",
        "messages": HELLO,
        "max_tokens": 1024,
        "temperature": 0,
        "seed": 7,
    }


def test_reasoning_models_get_their_own_fields():
    with ScriptedServer("Hi") as server:
        connect(server, reasoning=True, extra={"reasoning_effort": "low"}).chat(HELLO)
    sent = server.requests[0].body
    assert set(sent) == {"model", "messages", "max_completion_tokens", "reasoning_effort"}


def test_bare_url_is_sent_no_credentials(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    with ScriptedServer("Hi") as server:
        Client(Endpoint.load(server.url.removesuffix("/v1"))).chat(HELLO)
    (request,) = server.requests
    assert request.path == "/v1/chat/completions"
    assert "Authorization" not in request.headers
    assert KEY not in str(request.headers)


def test_a_server_with_several_models_needs_one_named():
    with ScriptedServer(models=["a", "b"]) as server, pytest.raises(EndpointError, match="a, b"):
        connect(server)


def test_azure_gets_deployment_version_and_key():
    with ScriptedServer("Hi") as server:
        url = server.url.removesuffix("/v1")
        Client(Endpoint(url, "mine", "FIRST", azure_api_version="2024-10-21")).chat(HELLO)
    (request,) = server.requests
    assert request.path == "/openai/deployments/mine/chat/completions?api-version=2024-10-21"
    assert request.headers["Api-Key"] == KEY


def test_a_rate_limit_is_waited_out_and_retried_with_the_next_key(caplog):
    with ScriptedServer(status(429, retry_after=0.05), "Hi") as server:
        assert connect(server, key_env=("FIRST", "SECOND")).chat(HELLO).text == "Hi"
    sent = [request.headers["Authorization"] for request in server.requests]
    assert sent == [f"Bearer {KEY}", "Bearer sk-second-0123456789"]
    assert "trying again in 0.05 s" in caplog.text


@pytest.mark.parametrize(
    ("step", "error", "message", "tries"),
    [
        (status(429), EndpointError, "429", 3),
        (status(401), EndpointError, "401", 1),
        (status(400, "too long"), ReplyError, "bad request.*too long", 1),
        (status(503), ReplyError, "server error", 3),
        (slow(5), ReplyError, "timeout", 3),
        (Response(None), EndpointError, "lost", 3),
        (Response('{"choices": [{"mess'), ReplyError, "no chat completion", 3),
        (reply(" \n"), ReplyError, "empty reply", 1),
        (reply(None), ReplyError, "empty reply", 1),
        (Response({"choices": []}), ReplyError, "empty reply", 1),
        (cut_off("var_1 = who_am_i()"), ReplyError, "cut off", 1),
        (reply("Well", "content_filter"), ReplyError, "filtered", 1),
    ],
)
def test_failures(step, error, message, tries):
    with ScriptedServer(step) as server, pytest.raises(error, match=message):
        connect(server, model="m", retries=2, timeout=0.3).chat(HELLO)
    assert len(server.requests) == tries


def test_a_stopped_server_is_named_and_costs_nothing():
    with ScriptedServer("Hi") as server:
        client = connect(server, retries=0, **PRICED)
    with pytest.raises(EndpointError, match=f"cannot reach {server.url}"):
        client.chat(HELLO)
    assert client.usage.unconfirmed == 0


def test_echoed_keys_reach_no_log_error_or_cache(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    escaped = KEY.replace("/", "\\/")
    steps = [
        status(500, f"Bad {KEY}"),
        Response(f"<html>{KEY}"),
        Response(f'{{"choices": [{{"message": {{"content": "Yours is {escaped}"}}}}]}}'),
        status(401, f"Wrong key {KEY}"),
    ]
    with ScriptedServer(*steps) as server:
        client = connect(server, tmp_path / "cache", key_env="FIRST")
        assert client.chat(HELLO).text == "Yours is [key]"
        with pytest.raises(EndpointError, match=r"Wrong key \[key\].*FIRST") as caught:
            client.chat(HELLO, seed=1)
    client.close()
    written = (tmp_path / "cache").read_text(errors="ignore")
    assert "0123456789" not in caplog.text + written + "".join(
        traceback.format_exception(caught.value)
    )


def test_dotted_names_are_mapped_and_restored():
    names = ["math.sum", "math_sum", "x" * 70, "x" * 71]
    tools = [{"type": "function", "function": {"name": name}} for name in names]

    def call_all(body):
        return tool_calls(*[(tool["function"]["name"], {"a": 1}) for tool in body["tools"]])

    earlier = {"role": "assistant", "tool_calls": [{"function": {"name": "math.sum"}}]}
    with ScriptedServer(call_all) as server:
        answer = connect(server).chat([earlier, *HELLO], tools=tools)
    sent = server.requests[0].body
    safe = [tool["function"]["name"] for tool in sent["tools"]]
    assert safe == ["math_sum_2", "math_sum", "x" * 64, "x" * 62 + "_2"]
    assert sent["messages"][0]["tool_calls"][0]["function"]["name"] == "math_sum_2"
    assert [call.name for call in answer.tool_calls] == names
    assert answer.tool_calls[0].arguments == '{"a": 1}'


def test_map_is_concurrent_and_ordered():
    def echo(body):
        return slow(0.3 if body["seed"] == 0 else 0.1, str(body["seed"]))

    with ScriptedServer(echo) as server:
        client = connect(server, concurrency=3)
        texts = list(client.map(lambda seed: client.chat(HELLO, seed=seed).text, range(7)))
    assert texts == list("0123456")
    assert server.most_at_once == 3


def test_cache_outlives_the_client_and_keeps_cut_off_replies_cut_off(tmp_path):
    with ScriptedServer("Hi", cut_off("H")) as server:
        for cached in (False, True):
            with connect(server, tmp_path / "cache", **PRICED) as client:
                assert client.chat(HELLO).cached is cached
                with pytest.raises(ReplyError, match="cut off"):
                    client.chat(HELLO, seed=1)
                assert str(client.usage) == "2 calls, 200 prompt and 20 completion tokens, $0.0200"
    assert len(server.requests) == 2


def test_budget_holds_under_concurrency_and_across_runs(tmp_path):
    with ScriptedServer(slow(0.02)) as server:
        for seeds in (range(50), range(50, 100)):
            with connect(server, tmp_path / "cache", 0.105, concurrency=16, **PRICED) as client:
                with pytest.raises(BudgetError):
                    list(client.map(lambda seed: client.chat(HELLO, seed=seed), seeds))
                assert client.usage.cost == pytest.approx(0.09)
    assert len(server.requests) == 9


@pytest.mark.parametrize("step", [slow(5), Response({"choices": [{"message": {"content": "a"}}]})])
def test_calls_of_unknown_cost_count_at_their_most(step):
    with ScriptedServer(step) as server, pytest.raises(BudgetError):
        client = connect(server, budget=0.05, model="m", timeout=0.3, **PRICED)
        for _ in range(5):
            client.chat(HELLO)
    assert len(server.requests) == 2
    assert client.usage.unconfirmed == pytest.approx(0.04)


def test_a_budget_needs_prices():
    with ScriptedServer() as server, pytest.raises(UsageError, match="needs prices"):
        connect(server, budget=5)


def test_a_cache_in_use_newer_or_damaged_is_refused(tmp_path):
    cache = tmp_path / "cache"
    with ScriptedServer() as server:
        with connect(server, cache), pytest.raises(RtacError, match="another run"):
            connect(server, cache)
        database = sqlite3.connect(cache)
        database.execute("PRAGMA user_version = 2")
        database.close()
        with pytest.raises(RtacError, match="newer rtac"):
            connect(server, cache)
        (tmp_path / "text").write_text("not a cache " * 20)
        with pytest.raises(RtacError, match="not a database"):
            connect(server, tmp_path / "text")


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    cache = tmp_path / "cache"
    with ScriptedServer("Hi" * 10_000) as server, connect(server, cache) as client:
        client._ledger._database.run("PRAGMA max_page_count = 1")  # as on a full disk
        with pytest.raises(RtacError, match="cache: database or disk is full"):
            client.chat(HELLO)


def test_what_is_set_for_openai_reaches_no_other_server(monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "x-gateway: private\nauthorization: private")
    with ScriptedServer("Hi") as server:
        connect(server, key_env="FIRST").chat(HELLO)
    (request,) = server.requests
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert "private" not in str(request.headers)
