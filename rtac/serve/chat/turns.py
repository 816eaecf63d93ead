"""A client's earlier exchanges as the turns of a chat, and the replies that the server words."""

import json
from collections.abc import Sequence

from rtac.agent import Attempt, Turn
from rtac.agent.transcript import MAX_PLAN_TURNS
from rtac.agent.turn import Status
from rtac.data.references import LoggedCall, write_program
from rtac.errors import RtacError
from rtac.plan import ASK_USER, UNANSWERABLE
from rtac.serve.chat.transcript import Exchange

CANNOT_ANSWER = "The tools cannot answer this request."
GAVE_UP = "The request could not be completed."
DONE = "Done."
# A long reply, as another model may have written, would leave no room for the other turns.
_MAX_PROGRAM_CHARACTERS = 4000


def earlier_turns(exchanges: Sequence[Exchange]) -> list[Turn]:
    """Those that still count: the latest few, and all that an unfinished job goes back to."""
    turns: list[Turn] = []
    is_same_job = True
    for exchange in reversed(exchanges):
        status = _status(exchange)
        turn = Turn(exchange.request, status=status, calls=[x.call for x in exchange.calls])
        is_same_job = is_same_job and turn.is_unfinished
        if len(turns) < MAX_PLAN_TURNS:
            turn.attempts = [Attempt(_program(exchange, status)[:_MAX_PROGRAM_CHARACTERS])]
        elif not is_same_job:
            break
        turns.append(turn)
    return turns[::-1]


def _status(exchange: Exchange) -> Status:
    if exchange.reply is None:
        return "interrupted"
    if exchange.reply.startswith(GAVE_UP):
        return "failed"
    if exchange.reply.startswith(CANNOT_ANSWER):
        return "unanswerable"
    return "question" if _is_question(exchange.reply, exchange) else "done"


def _is_question(reply: str, exchange: Exchange) -> bool:
    if exchange.calls and _asking(reply) in (exchange.program(exchange.calls[-1].plan) or ""):
        return True
    # A plan that asks before its first call leaves no program behind.
    return reply.rstrip().endswith("?") and all(call.output != reply for call in exchange.calls)


def _asking(question: str) -> str:
    return f"{ASK_USER.name}(question={json.dumps(question, ensure_ascii=False)})"


def _program(exchange: Exchange, status: Status) -> str:
    if exchange.calls:
        return exchange.program(exchange.calls[0].plan) or _program_from_calls(exchange)
    reply = exchange.reply or ""
    if status == "question":
        return f"var_1 = {_asking(reply)}"
    return UNANSWERABLE if status in ("unanswerable", "failed") else reply


def _program_from_calls(exchange: Exchange) -> str:
    """For an exchange that another model answered."""
    calls = [LoggedCall(each.call.tool, each.call.arguments) for each in exchange.calls]
    try:
        return write_program([calls], said="")
    except RtacError:
        return UNANSWERABLE
