from typing import Literal

import pytest
from pydantic import BaseModel, Field
from servers import ScriptedServer, cut_off, status

from rtac.agent import Model, Stop
from rtac.errors import RtacError
from rtac.llm import ReplyError


class Order(BaseModel):
    size: Literal["small", "large"]
    count: int = Field(ge=1, le=9)


def last_message(request):
    return request.body["messages"][-1]["content"]


def test_a_local_model_is_held_to_the_type(planner):
    outcome = Model(planner).fill("Three large ones, please.", Order, cycles=0)
    assert isinstance(outcome.result(), Order)
    assert outcome.usage.cost == 0 and outcome.usage.completion_tokens > 5


def test_a_local_reply_stops_at_its_limit(planner):
    with pytest.raises(ReplyError, match="cut off") as caught:
        Model(planner, max_tokens=3).write("An order", Order.model_json_schema())
    assert caught.value.reply.completion_tokens == 3


def test_an_invalid_reply_goes_back_with_its_field():
    replies = '{"size": "huge", "count": 2}', 'Here:\n```json\n{"size": "large", "count": 2}\n```'
    with ScriptedServer(*replies) as server:
        outcome = Model(server.url).fill("Two huge ones", Order)
    assert outcome.result() == Order(size="large", count=2)
    assert server.requests[0].body["response_format"]["type"] == "json_schema"
    assert "size: Input should be 'small' or 'large'" in last_message(server.requests[1])
    assert (outcome.usage.prompt_tokens, outcome.usage.cost) == (200, None)


def test_a_server_that_refuses_schemas_is_asked_in_words():
    with ScriptedServer(status(400), '{"size": "small", "count": 1}') as server:
        assert Model(server.url).fill("One", Order).result().count == 1
    assert "response_format" not in server.requests[1].body
    assert '"enum": ["small", "large"]' in last_message(server.requests[1])


def failing(error):
    def check(text):
        raise error

    return check


@pytest.mark.parametrize(
    ("replies", "error", "attempts"),
    [
        ("abcdef", RtacError("no"), 4),
        ("abab", RtacError("no"), 3),
        ("abcdef", Stop("declined"), 1),
        ([status(400)], RtacError("no"), 1),
    ],
)
def test_when_the_loop_ends(replies, error, attempts):
    with ScriptedServer(*replies) as server:
        outcome = Model(server.url).solve("Write", failing(error))
    assert len(outcome.attempts) == len(server.requests) == attempts
    with pytest.raises(RtacError, match=f"attempt {attempts}, the last, failed"):
        outcome.result()


def test_a_cut_off_reply_is_never_checked():
    with ScriptedServer(cut_off("hal"), "whole") as server:
        assert Model(server.url).solve("Write", str.upper).result() == "WHOLE"
    assert "shorter" in last_message(server.requests[1])
