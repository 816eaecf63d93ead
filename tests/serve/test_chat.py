"""The official client against the server. Programs come from a script, except where it says."""

import base64
import json
import zlib
from contextlib import ExitStack

import openai
import pytest
from served import scripted_planner, service, serving
from servers import COMPLETION_TOKENS, PROMPT_TOKENS, ScriptedServer, status

from rtac.plan import UNANSWERABLE
from rtac.serve.chat.call_ids import CallId, PlanId, pack
from rtac.serve.limits import MAX_REPLANS


def tool(name, description="", **parameters):
    properties = {
        key: {"type": "array", "items": {"type": "string"}} if kind == "list" else {"type": kind}
        for key, kind in parameters.items()
    }
    schema = {"type": "object", "properties": properties, "required": list(parameters)}
    function = {"name": name, "description": description, "parameters": schema}
    return {"type": "function", "function": function}


TOOLS = [
    tool("list-orders", customer="string"),
    tool("get_order", id="string"),
    tool("refund", id="string"),
    tool("notify", to="list", text="string"),
]
SHOP = {
    "list-orders": lambda customer: [{"id": "A", "total": 5}, {"id": "B", "total": 50}],
    "get_order": lambda id: {"id": id, "email": f"{id}@shop.test"},
    "refund": lambda id: f"refunded {id}",
    "notify": lambda to, text: {"sent": len(to)},
}
BIG_REFUNDS = """\
var_1 = list-orders(customer="ana")
for loop_var in var_1:
    if loop_var.total > 10:
        temp_1 = refund(id=loop_var.id)
        temp_2 = notify(to=["ana"], text=temp_1)"""
TWO_LOOK_UPS = 'a = get_order(id="A")\nb = get_order(id="B")\n[a.email, b.email]'
REFUND_AND_NOTIFY = 'refund(id="A")\nnotify(to=["ana"], text="done")'


class Chat:
    """The loop that every agent has. It sends back the standard fields and no others."""

    def __init__(self, client, tools=TOOLS, functions=SHOP):
        self.client, self.tools, self.functions = client, tools, dict(functions)
        self.messages, self.made = [], []

    def send(self, **options):
        request = {"model": "rtac", "messages": self.messages, "tools": self.tools} | options
        self.completion = self.client.chat.completions.create(**request)
        message = self.completion.choices[0].message
        self.messages.append(message.model_dump(include={"role", "content", "tool_calls"}))
        return message

    def ask(self, text="go", **options):
        self.messages.append({"role": "user", "content": text})
        return self.send(**options)

    def answer(self, calls):
        for call in calls:
            arguments = json.loads(call.function.arguments)
            self.made.append((call.function.name, *arguments.values()))
            result = self.functions[call.function.name](**arguments)
            text = result if isinstance(result, str) else json.dumps(result)
            self.messages.append({"role": "tool", "tool_call_id": call.id, "content": text})

    def finish(self, text="go", **options):
        message = self.ask(text, **options)
        while message.tool_calls:
            self.answer(message.tool_calls)
            message = self.send(**options)
        return message.content


def client_of(url):
    return openai.OpenAI(base_url=f"{url}/v1", api_key="unused", max_retries=0)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with ScriptedServer() as model:
        served = service(tmp_path_factory.mktemp("state"), scripted_planner(model))
        with serving(served) as url, client_of(url) as client:
            yield model, client


@pytest.fixture
def model(running):
    running[0].requests.clear()
    return running[0]


@pytest.fixture
def chat(running):
    return Chat(running[1])


def prompt(model, number=-1):
    return [message["content"] for message in model.requests[number].body["messages"]]


def test_one_model_pass_serves_references_a_loop_and_a_condition(model, chat):
    model.steps = [BIG_REFUNDS]
    assert json.loads(chat.finish()) == {"sent": 1}
    assert chat.made == [("list-orders", "ana"), ("refund", "B"), ("notify", ["ana"], "refunded B")]
    assert len(model.requests) == 1
    assert chat.completion.choices[0].finish_reason == "stop"
    assert chat.completion.usage.total_tokens == 0


def test_a_new_server_takes_over_at_every_step(model, chat, tmp_path):
    model.steps = [BIG_REFUNDS]
    message = chat.ask()
    while message.tool_calls:
        chat.answer(message.tool_calls)
        with serving(service(tmp_path, scripted_planner(model))) as url:
            chat.client = client_of(url)
            message = chat.send()
    assert (message.content, len(chat.made), len(model.requests)) == ('{"sent": 1}', 3, 1)


def test_look_ups_go_out_together_and_come_back_in_any_order(model, chat):
    model.steps = [TWO_LOOK_UPS]
    first, second = chat.ask().tool_calls
    chat.answer([second, first, second])
    assert json.loads(chat.send().content) == ["A@shop.test", "B@shop.test"]


def test_other_calls_go_out_one_by_one(model, chat):
    model.steps = [REFUND_AND_NOTIFY]
    assert [call.function.name for call in chat.ask().tool_calls] == ["refund"]


def test_parallel_calls_can_be_turned_off(model, chat):
    model.steps = [TWO_LOOK_UPS]
    assert "B@shop.test" in chat.finish(parallel_tool_calls=False)
    assert [len(each["tool_calls"]) for each in chat.messages if each.get("tool_calls")] == [1, 1]


def test_missing_conflicting_and_stray_results_are_refused(model, chat):
    model.steps = [TWO_LOOK_UPS]
    first, second = chat.ask().tool_calls
    chat.answer([first])
    with pytest.raises(openai.BadRequestError, match=f"no tool message answers.*{second.id}"):
        chat.send()
    for id, cause in [(first.id, "another result"), ("call_9", "no earlier message")]:
        stray = {"role": "tool", "tool_call_id": id, "content": "other"}
        with pytest.raises(openai.BadRequestError, match=cause):
            chat.send(messages=[*chat.messages, stray])


def test_results_are_fitted_to_the_parameters_that_take_them(model, chat):
    model.steps = ['a = refund(id="A")\nnotify(to=a, text=a)']
    chat.functions["refund"] = lambda id: "1182"
    chat.finish()
    assert chat.made[-1] == ("notify", ["1182"], "1182")


def test_a_replan_is_told_the_error_and_repeats_no_effect(model, chat):
    model.steps = [REFUND_AND_NOTIFY, REFUND_AND_NOTIFY.replace("ana", "ana@shop.test")]
    chat.functions["notify"] = lambda to, text: (
        "sent" if "@" in to[0] else {"error": "no such address in /home/kofi/shop/book.db"}
    )
    assert chat.finish("Refund A and tell Ana") == "sent"
    assert [call[0] for call in chat.made] == ["refund", "notify", "notify"]
    request, program, feedback = prompt(model)[-3:]
    assert (request, program.count("\n")) == ("Refund A and tell Ana", 1)
    assert feedback == (
        'Result of refund: "refunded A"\nError in notify: no such address in .../book.db'
    )


def test_a_replan_may_not_reword_a_step_that_is_done(model, chat):
    model.steps = [REFUND_AND_NOTIFY, 'refund(id="order A")', UNANSWERABLE]
    chat.functions["notify"] = lambda to, text: "Error: no such address"
    assert chat.finish().endswith("Error in notify: Error: no such address")
    assert [call[0] for call in chat.made] == ["refund", "notify"]
    assert "do only what remains" in prompt(model)[-1]


def test_a_replan_goes_on_with_the_rest_of_a_loop(model, chat):
    loop = "for id in {}:\n    refund(id=id)"
    model.steps = [loop.format(["A", "B", "C"]), loop.format(["A", "C"])]
    chat.functions["refund"] = lambda id: "Error: not paid" if id == "B" else id
    assert chat.finish() == "C"
    assert [id for _, id in chat.made] == ["A", "B", "C"]


def test_a_replan_may_not_reword_a_loop_that_has_ended(model, chat):
    plan = 'for id in {}:\n    refund(id=id)\nnotify(to=["ana"], text="done")'
    model.steps = [plan.format(["A", "B"]), plan.format(["order A", "order B"]), UNANSWERABLE]
    chat.functions["notify"] = lambda to, text: "Error: no such address"
    chat.finish()
    assert [call[0] for call in chat.made] == ["refund", "refund", "notify"]


def test_a_third_plan_is_told_of_both_failures(model, chat):
    model.steps = [f'refund(id="{id}")' for id in "ABC"]
    chat.functions["refund"] = lambda id: id if id == "C" else f"Error: no {id}"
    assert chat.finish() == "C"
    assert prompt(model)[-4:] == [
        'var_1 = refund(id="A")',
        "Error in refund: Error: no A",
        'var_1 = refund(id="B")',
        "Error in refund: Error: no B",
    ]


def test_a_call_that_timed_out_may_have_had_its_effect(model, chat):
    model.steps = ['refund(id="A")']
    chat.functions["refund"] = lambda id: {"error": "the bank timed out"}
    assert chat.finish().endswith("the bank timed out")
    assert len(chat.made) == 1


def test_a_missing_field_goes_back_to_the_model(model, chat):
    model.steps = ['a = get_order(id="A")\nrefund(id=a.number)', 'refund(id="A")']
    assert chat.finish() == "refunded A"
    assert "Error: no field 'number'" in prompt(model)[-1]


@pytest.mark.parametrize(
    ("program", "calls"), [('refund(id="A")', 1 + MAX_REPLANS), ('get_order(id="A").number', 1)]
)
def test_replans_are_bounded(model, chat, program, calls):
    model.steps = [program]
    chat.functions["refund"] = lambda id: "Error: the bank is closed"
    assert chat.finish().startswith("The request could not be completed. Error")
    assert (len(model.requests), len(chat.made)) == (1 + MAX_REPLANS, calls)
    assert chat.completion.rtac["error"]


@pytest.mark.parametrize("question", ["Who is to know?", "Name someone."])
def test_a_question_is_a_message_and_its_answer_repeats_no_effect(model, chat, question):
    asks = f'refund(id="A")\nwho = ask_user(question="{question}")\nnotify(to=[who], text="x")'
    model.steps = [asks, REFUND_AND_NOTIFY]
    assert chat.finish() == question
    assert chat.finish("Ana") == '{"sent": 1}'
    assert [call[0] for call in chat.made] == ["refund", "notify"]
    assert "ask_user" in prompt(model)[-2]


def test_a_later_turn_sees_the_program_and_its_results_and_may_act_again(model, chat):
    model.steps = ['refund(id="A")']
    chat.messages = [
        {"role": "system", "content": "Be exact."},
        {"role": "developer", "content": [{"type": "text", "text": "The user is Ana."}]},
    ]
    chat.finish([{"type": "text", "text": "Refund"}, {"type": "text", "text": "order A"}])
    chat.finish("Again")
    assert chat.made == [("refund", "A")] * 2
    assert prompt(model)[1:] == [
        "Refund\norder A",
        'var_1 = refund(id="A")',
        'Be exact.\nThe user is Ana.\nResult of refund: "refunded A"\nAgain',
    ]


def test_a_client_that_rewrites_ids_still_gets_each_call_once(model, chat):
    model.steps = [BIG_REFUNDS]
    message = chat.ask()
    while message.tool_calls:
        (call,) = message.tool_calls
        call.id = chat.messages[-1]["tool_calls"][0]["id"] = call.id[:40]
        chat.answer([call])
        message = chat.send()
    assert (message.content, len(chat.made)) == ('{"sent": 1}', 3)


@pytest.mark.parametrize(
    "packed",
    [
        pack('get_order(id="A")\nerase_all()'),
        pack("import os"),
        base64.urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode().rstrip("="),
        "AAAA",
    ],
    ids=["unknown tool", "not a plan", "too large", "damaged"],
)
def test_a_program_that_comes_back_is_checked_again(model, chat, packed):
    model.steps = ['refund(id="A")']
    id = str(CallId(PlanId(), 0, packed))
    call = {"id": id, "type": "function", "function": {"name": "get_order", "arguments": "{}"}}
    chat.messages = [
        {"role": "user", "content": "go"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": id, "content": "{}"},
    ]
    assert [call.function.name for call in chat.send().tool_calls] == ["refund"]


def named(name):
    return {"type": "function", "function": {"name": name}}


@pytest.mark.parametrize(
    "choice",
    [
        named("refund"),
        {"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": [named("refund")]}},
    ],
)
def test_tool_choice_narrows_the_tools(model, chat, choice):
    model.steps = ['refund(id="A")']
    assert chat.finish(tool_choice=choice) == "refunded A"
    assert "refund(" in prompt(model)[0]
    assert "notify(" not in prompt(model)[0]


def test_a_tool_that_is_forced_later_gets_a_new_plan(model, chat):
    model.steps = ['get_order(id="A")', 'refund(id="A")']
    chat.answer(chat.ask().tool_calls)
    assert chat.send(tool_choice=named("refund")).tool_calls[0].function.name == "refund"
    assert "Result of get_order" in prompt(model)[-1]


def test_where_no_call_is_allowed_the_reply_is_the_program(model, chat):
    model.steps = ['var_1 = refund(id="A")', "var_1 = who_am_i()"]
    assert chat.finish(tool_choice="none") == model.steps[0]
    assert chat.finish(tools=openai.omit) == model.steps[1]
    assert not chat.made


def test_a_client_may_leave_the_tools_out_with_the_last_result(model, chat):
    model.steps = ['refund(id="A")']
    chat.answer(chat.ask().tool_calls)
    assert chat.send(tools=openai.omit).content == "refunded A"


def test_a_refusal_and_a_failure_read_differently(model, chat):
    model.steps = [UNANSWERABLE, "erase_all()"]
    assert chat.finish() == "The tools cannot answer this request."
    assert chat.completion.rtac["error"] is None
    assert "unknown tool 'erase_all'" in chat.finish()


def test_streams_hold_what_whole_replies_do(model, chat):
    model.steps = [TWO_LOOK_UPS]
    chat.messages = [{"role": "user", "content": "go"}]

    def streamed():
        request = {"model": "rtac", "messages": chat.messages, "tools": TOOLS, "n": 2}
        options = {"include_usage": True}
        with chat.client.chat.completions.stream(**request, stream_options=options) as stream:
            return stream.get_final_completion()

    completion = streamed()
    assert completion.usage.total_tokens == PROMPT_TOKENS + COMPLETION_TOKENS
    assert [choice.finish_reason for choice in completion.choices] == ["tool_calls"] * 2
    chat.messages.append(completion.choices[1].message)
    chat.answer(completion.choices[1].message.tool_calls)
    assert streamed().choices[0].message.content == '["A@shop.test", "B@shop.test"]'


IMAGE = {"type": "image_url", "image_url": {"url": "data:,"}}


@pytest.mark.parametrize(
    ("change", "error", "param"),
    [
        ({"model": "../outputs/p3"}, openai.NotFoundError, "model"),
        ({"messages": []}, openai.BadRequestError, "messages"),
        ({"messages": [{"role": "system", "content": "x"}]}, openai.BadRequestError, "messages"),
        (
            {"messages": [{"role": "user", "content": [IMAGE]}]},
            openai.BadRequestError,
            "messages.0.content.0.type",
        ),
        ({"tool_choice": named("erase_all")}, openai.BadRequestError, "tool_choice"),
        ({"tool_choice": "required", "tools": []}, openai.BadRequestError, "tool_choice"),
        ({"tool_choice": "always"}, openai.BadRequestError, "tool_choice"),
        ({"tools": [tool("a"), tool("a", x="string")]}, openai.BadRequestError, "tools"),
        (
            {"response_format": {"type": "json_object"}},
            openai.BadRequestError,
            "response_format.type",
        ),
    ],
)
def test_errors_have_openais_shape(chat, change, error, param):
    with pytest.raises(error) as raised:
        chat.ask(**change)
    assert (raised.value.type, raised.value.param) == ("invalid_request_error", param)


def test_a_model_that_fails_is_a_server_error(model, chat):
    model.steps = [status(400)]
    with pytest.raises(openai.InternalServerError) as raised:
        chat.ask()
    assert raised.value.code == "model_failed"


def test_models_are_listed_and_chosen_by_name(tmp_path):
    with ExitStack() as stack:
        served = service(tmp_path, scripted_planner(stack.enter_context(ScriptedServer("x = 1"))))
        served.planners["big/one"] = scripted_planner(stack.enter_context(ScriptedServer("x = 2")))
        chat = Chat(client_of(stack.enter_context(serving(served))))
        assert [each.id for each in chat.client.models.list()] == ["rtac", "big/one"]
        assert chat.client.models.retrieve("big/one").id == "big/one"
        assert [chat.finish(model=name) for name in served.planners] == ["1", "2"]


def test_the_bundled_adapter_calls_a_clients_tool(planner, tmp_path):
    weather = tool("get-weather", "Get the current weather in a city.", city="string")
    with serving(service(tmp_path, planner)) as url:
        chat = Chat(client_of(url), [weather], {"get-weather": lambda city: f"Rain in {city}"})
        assert chat.finish("What is the weather in Oslo?") == "Rain in Oslo"
        assert chat.ask("Tell me a joke", tool_choice="required").tool_calls
        with pytest.raises(openai.BadRequestError) as raised:
            Chat(chat.client).ask("word " * 200_000)
    assert raised.value.code == "context_length_exceeded"
