"""Plan mode. A scripted server writes the plans, so that each path is taken for certain."""

import asyncio
import threading

import pytest
from servers import status

from rtac import Chat, Toolset
from rtac.plan import UNANSWERABLE
from rtac.tools import read_only


class Shop:
    def __init__(self):
        self.refunded, self.mailed = [], []
        self.tools = Toolset.from_functions([self.late_orders, self.refund, self.mail])

    @read_only
    def late_orders(self) -> list[int]:
        return [1, 2, 3]

    def refund(self, order: int, reason: str = "late") -> str:
        if order == 404:
            raise TimeoutError("the bank is silent")
        self.refunded.append(order)
        return f"R{order}"

    def mail(self, to: str, text: str) -> None:
        if "@" not in to:
            raise ValueError(f"{to} is not in /home/ingrid/shop/people.csv (token=abc123)")
        self.mailed.append(text)


REFUND_AND_FAIL = 'a = refund(order=7)\nmail(to="Bo", text=a)'
MAIL = 'mail(to="bo@example.com", text=a)'


@pytest.fixture
def shop():
    return Shop()


@pytest.fixture
def scripted(shop, serve):
    def chat(*plans, tools=shop.tools, **options):
        server = serve(*plans)
        return Chat(tools, server.url, **options), server

    return chat


def test_the_bundled_adapter_answers_on_the_sample_tracker(planner):
    turn = Chat(model=planner).ask("Who am I?")
    assert (turn.status, turn.calls[0].tool) == ("done", "who_am_i")
    assert turn.usage.prompt_tokens > 100 and turn.usage.cost == 0


def test_a_later_turn_is_told_the_results(scripted):
    chat, server = scripted("late_orders()", prompt="The shop is S1.")
    assert chat.ask("Which are late?").result == [1, 2, 3]
    chat.ask("Refund those")
    assert server.said(1)[1:] == [
        "Which are late?",
        "late_orders()",
        "The shop is S1.\nResult of late_orders: [1, 2, 3]\nRefund those",
    ]


def test_a_repair_is_told_a_scrubbed_error_and_repeats_no_effect(scripted, shop):
    again = f'a = refund(order=7, reason="late")\n{MAIL}'
    chat, server = scripted(REFUND_AND_FAIL, again, yes=True, prompt="The shop is S1.")
    turn = chat.ask("Refund 7 and tell Bo")
    assert server.said(1)[1] == "The shop is S1.\nRefund 7 and tell Bo"
    assert server.said(1)[-1] == (
        'Result of refund: "R7"\n'
        "Error in mail: ValueError: Bo is not in .../people.csv (token=<key>)"
    )
    assert (turn.status, shop.refunded, shop.mailed) == ("done", [7], ["R7"])
    assert "not repeated" in str(turn) and turn.usage.prompt_tokens == 200


def test_a_finished_step_is_not_repeated_in_other_words(scripted, shop):
    reworded = f'a = refund(order=7, reason="it was late")\n{MAIL}'
    chat, server = scripted(REFUND_AND_FAIL, reworded, f'a = "R7"\n{MAIL}', yes=True)
    assert chat.ask("Refund 7 and tell Bo").status == "done"
    assert "already been done" in server.said(2)[-1]
    assert (shop.refunded, shop.mailed) == ([7], ["R7"])


def test_a_loop_goes_on_where_it_failed(scripted, shop):
    loop = 'for n in late_orders():\n    a = refund(order=n)\n    mail(to="{}", text=a)'
    chat, _ = scripted(loop.format("Bo"), loop.format("bo@example.com"), yes=True)
    chat.ask("Refund the late ones, and tell Bo of each")
    assert (shop.refunded, shop.mailed) == ([1, 2, 3], ["R1", "R2", "R3"])


def test_a_repair_spares_a_repeated_call_only_as_often_as_it_ran(scripted, shop):
    loop = "for to in {}:\n    a = refund(order=7)\n    mail(to=to, text=a)"
    chat, _ = scripted(loop.format(["Bo", "Al"]), loop.format(["bo@x", "al@x"]), yes=True)
    turn = chat.ask("Refund 7 once for Bo and once for Al")
    assert shop.refunded == [7, 7]
    assert [call.reused for call in turn.calls if call.tool == "refund"] == [False, True, False]


def test_a_finished_step_in_a_branch_is_not_repeated(scripted, shop):
    plan = 'if late_orders():\n    a = refund(order=7, reason="{}")\n    mail(to="{}", text=a)'
    chat, _ = scripted(plan.format("late", "Bo"), plan.format("slow", "bo@x"), yes=True)
    assert (chat.ask("Refund 7 and tell Bo").status, shop.refunded) == ("failed", [7])


def test_a_repair_may_look_up_something_else(scripted):
    def find_order(name: str) -> dict:
        return {"id": 1} if name == "Bo Li" else {}

    plans = [f'a = find_order(name="{name}")\nb = a.id' for name in ("Bo", "Bo Li")]
    chat, _ = scripted(*plans, tools=Toolset.from_functions([find_order]), yes=True)
    assert chat.ask("Find the order of Bo Li").result == 1


def test_a_change_that_timed_out_is_not_tried_again(scripted):
    chat, server = scripted("refund(order=404)", yes=True)
    turn = chat.ask("Refund 404")
    assert (turn.status, len(server.requests)) == ("failed", 1)
    assert "may have had its effect" in turn.error


def test_a_plan_that_does_not_compile_goes_back(scripted):
    chat, server = scripted("early_orders()", "late_orders()")
    assert chat.ask("Which are late?").status == "done"
    assert server.said(1)[-1].startswith("Error: line 1")


@pytest.mark.parametrize("ending", [UNANSWERABLE, status(401)])
def test_a_failed_repair_reports_what_ran_and_a_retry_spares_it(scripted, shop, ending):
    chat, _ = scripted(REFUND_AND_FAIL, ending, f"a = refund(order=7)\n{MAIL}", yes=True)
    turn = chat.ask("Refund 7 and tell Bo")
    assert turn.status == "failed" and "These calls ran:**\n\n```\nrefund(order=7)" in str(turn)
    assert (chat.ask("Try again").status, shop.refunded) == ("done", [7])
    chat.ask("Do all that a second time")
    assert shop.refunded == [7, 7]


def test_a_fix_spares_the_effects_of_the_turn_before(scripted, shop):
    chat, server = scripted("refund(order=7)", yes=True)
    chat.ask("Refund 7")
    chat.fix(KeyError("receipt"))
    assert server.said(1)[-1].endswith("Error: KeyError: 'receipt'") and shop.refunded == [7]


@pytest.mark.parametrize("confirm", [None, lambda _: False, lambda _: "no"])
def test_nothing_changes_without_a_yes(scripted, shop, confirm):
    chat, server = scripted("a = late_orders()\nrefund(order=a[0])", confirm=confirm)
    turn = chat.ask("Refund the first late one")
    assert (turn.status, shop.refunded, len(server.requests)) == ("declined", [], 1)
    assert turn.calls[0].result == [1, 2, 3]


def test_each_change_is_proposed_with_its_real_arguments(scripted, shop):
    def confirm(proposal):
        return proposal.call.arguments["order"] < 3

    chat, _ = scripted("for n in late_orders():\n    refund(order=n)", confirm=confirm)
    assert chat.ask("Refund the late ones").error.endswith("refund(order=3)")
    assert shop.refunded == [1, 2]


def test_a_question_ends_the_turn_and_the_reply_repeats_nothing(scripted, shop):
    asking = 'a = refund(order=7)\nb = ask_user(question="To whom?")\nmail(to=b, text=a)'
    chat, _ = scripted(asking, f"a = refund(order=7)\n{MAIL}", yes=True)
    turn = chat.ask("Refund 7 and send the receipt")
    assert (turn.status, turn.result, turn.error) == ("question", "To whom?", None)
    chat.ask("bo@example.com")
    assert (shop.refunded, shop.mailed) == ([7], ["R7"])


def test_checking_runs_nothing(scripted, shop):
    schemas = Toolset.from_schemas(shop.tools.to_schemas())
    for options in ({"run": False}, {"tools": schemas}):
        chat, _ = scripted("refund(order=7)", yes=True, **options)
        assert (chat.ask("Refund 7").status, shop.refunded) == ("checked", [])


def test_an_interrupted_turn_keeps_its_calls(scripted, shop):
    def confirm(proposal):
        if shop.refunded:
            raise KeyboardInterrupt
        return True

    chat, _ = scripted("refund(order=1)\nrefund(order=2)", confirm=confirm)
    with pytest.raises(KeyboardInterrupt):
        chat.ask("Refund 1 and 2")
    assert chat.turns[0].status == "interrupted" and "refund(order=1)" in str(chat.turns[0])


def test_conversations_overlap_with_async_tools_on_the_callers_loop(scripted):
    async def main():
        barrier = asyncio.Barrier(10)

        @read_only
        async def meet(name: str) -> str:
            await barrier.wait()
            return name

        def echo(body):
            return f'meet(name="{body["messages"][-1]["content"]}")'

        chat, _ = scripted(echo, tools=Toolset.from_functions([meet]))
        asked = (chat.branch().aask(f"n{number}") for number in range(10))
        return await asyncio.wait_for(asyncio.gather(*asked), 120)

    assert [turn.result for turn in asyncio.run(main())] == [f"n{n}" for n in range(10)]


def test_a_cancelled_turn_starts_no_more_steps(scripted, shop):
    asking, cancelled = threading.Event(), threading.Event()

    def confirm(_):
        asking.set()
        return cancelled.wait()

    chat, _ = scripted("refund(order=1)", "late_orders()", confirm=confirm)

    async def main():
        task = asyncio.create_task(chat.aask("Refund 1"))
        await asyncio.to_thread(asking.wait)
        task.cancel()
        await asyncio.wait([task])
        cancelled.set()
        await chat.aask("Which are late?")

    asyncio.run(main())
    assert ([turn.status for turn in chat.turns], shop.refunded) == (["interrupted", "done"], [])
