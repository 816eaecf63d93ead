"""A turn as Markdown, for the terminal, notebooks and exports."""

import json
from collections.abc import Iterator

from rtac.agent.fences import fenced
from rtac.agent.turn import Turn

MAX_SHOWN_CHARACTERS = 4000
_VERDICTS = {
    "checked": "Checked, and not run.",
    "unanswerable": "The tools cannot answer this request.",
    "interrupted": "Interrupted. A call that was under way may have had its effect.",
}


def reply_markdown(turn: Turn) -> str:
    return "\n\n".join([*_attempts(turn), *_ending(turn), _footer(turn)])


def _attempts(turn: Turn) -> Iterator[str]:
    """Every plan, since each may have had effects; of other answers, the last."""
    for number, attempt in enumerate(turn.attempts):
        is_last = number == len(turn.attempts) - 1
        if turn.mode == "plan" and attempt.text and turn.status != "unanswerable":
            yield fenced(attempt.text, "python")
        elif turn.mode != "plan" and is_last:
            is_bare_code = turn.mode == "python" and "```" not in attempt.text
            yield fenced(attempt.text, "python") if is_bare_code else attempt.text
        if not is_last:
            yield from _report(f"Attempt {number + 1} failed", attempt.error or "")


def _ending(turn: Turn) -> Iterator[str]:
    answered = [call for call in turn.calls if call.error is None]
    if reused := [str(call) for call in answered if call.reused]:
        yield from _report("Already done, and not repeated", "\n".join(reused))
    if turn.is_unfinished and (ran := [str(call) for call in answered if not call.reused]):
        yield from _report("These calls ran", "\n".join(ran))
    if turn.status in _VERDICTS:
        yield _VERDICTS[turn.status]
    elif turn.status == "question":
        yield turn.result
    elif turn.error:
        yield from _report(turn.status.capitalize(), turn.error)
    elif turn.mode == "python":
        yield f"Its own tests: {turn.result}."
    elif turn.mode == "plan":
        yield _result(turn.result)


def _result(result: object) -> str:
    if result is None:
        return "Done."
    if isinstance(result, str):
        return fenced(_cut(result))
    return fenced(_cut(json.dumps(result, ensure_ascii=False, default=str)), "json")


def _report(title: str, text: str) -> list[str]:
    return [f"**{title}:**", fenced(_cut(text))]


def _cut(text: str) -> str:
    left_out = len(text) - MAX_SHOWN_CHARACTERS
    return (
        f"{text[:MAX_SHOWN_CHARACTERS]}\n({left_out:,} more characters)" if left_out > 0 else text
    )


def _footer(turn: Turn) -> str:
    confidence = "" if turn.confidence is None else f", confidence {turn.confidence:.2f}"
    return f"*{turn.usage}{confidence}*"
