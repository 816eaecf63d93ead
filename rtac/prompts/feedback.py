"""What came of an earlier plan, in the words that a planner is trained to read.

These lines open the next user turn. After an error they are the whole turn, and the answer is a
plan for what remains.
"""

import json
from typing import Any

MAX_RESULT_CHARACTERS = 600


def result_line(tool: str, result: Any) -> str:
    text = json.dumps(result, ensure_ascii=False, default=str)
    if len(text) > MAX_RESULT_CHARACTERS:
        text = f"{text[:MAX_RESULT_CHARACTERS]}..."
    return f"Result of {tool}: {text}"


def error_line(message: str, tool: str | None = None) -> str:
    return f"Error in {tool}: {message}" if tool else f"Error: {message}"
