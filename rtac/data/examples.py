"""One row as examples, whatever its shape, and an example as a row of ours."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rtac.data.cells import list_cell, text_cell
from rtac.data.conversations import from_conversation, from_xlam, is_conversation, last_request
from rtac.data.original import from_original, is_original
from rtac.data.toolsets import row_toolset, tool_cells
from rtac.errors import RtacError
from rtac.prompts import Example, Message
from rtac.rows import Row, tidy_columns, write_rows
from rtac.tools import Toolset

KINDS = ("static", "dynamic", "bonus")
_ROLES = ("system", "user", "assistant")
_WANTED = (
    "`query` and `code`, `Query` or `Prompt` and `Output`, `messages`, `conversations`, "
    "or `query` and `answers`"
)


def example_from_row(
    row: Mapping[str, Any], tools: Toolset, place: str, answers: bool = True
) -> Example:
    """The row's example; of a conversation, the last one."""
    return examples_from_row(tidy_columns(row), tools, place, answers)[-1]


def examples_from_row(row: Row, tools: Toolset, place: str, answers: bool = True) -> list[Example]:
    """A logged conversation gives one example for each request that was answered with calls."""
    with _at(place):
        return [_example(own, tools, place, answers) for own in _own_rows(row, answers)]


def example_to_row(example: Example, tools: Toolset, compact: bool = False) -> Row:
    """A compact row leans on `tools`, so it can be read only where those are known."""
    optional = {"messages": list(example.messages), "context": example.context}
    return {
        "query": example.query,
        "code": example.code,
        **{name: value for name, value in optional.items() if value},
        **({"kind": example.kind} if example.kind else {}),
        **tool_cells(example.tools, tools, compact),
    }


def write_examples(path: str | Path, examples: Iterable[Example], tools: Toolset) -> None:
    """Writes atomically, in the format that the suffix names; `-` is standard output."""
    write_rows(path, (example_to_row(example, tools) for example in examples))


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except RtacError as error:
        raise RtacError(f"{place}: {error}") from error
    except RecursionError:
        raise RtacError(f"{place}: nested too deeply") from None


def _own_rows(row: Row, answers: bool) -> list[Row]:
    if is_conversation(row):
        has_log = answers and "code" not in row
        return from_conversation(row) if has_log else [last_request(row)]
    if "query" in row and "answers" in row and "code" not in row:
        return [from_xlam(row)]
    own = from_original(row) if is_original(row) and row.keys() & {"query", "prompt"} else row
    if "query" not in own or (answers and "code" not in own):
        wanted = _WANTED if answers else "`query` or `messages`"
        raise RtacError(f"found the columns {', '.join(row) or '(none)'}; wanted {wanted}")
    return [own]


def _example(row: Row, tools: Toolset, place: str, answers: bool) -> Example:
    query, code = text_cell(row, "query"), text_cell(row, "code")
    if not query.strip():
        raise RtacError("the request is empty")
    if answers and not code.strip():
        raise RtacError("the answer is empty")
    kind = str(row.get("kind")).strip().lower()
    return Example(
        query=query,
        code=code,
        tools=row_toolset(row, tools),
        messages=tuple(map(_message, list_cell(row, "messages") or ())),
        context=text_cell(row, "context"),
        kind=kind if kind in KINDS else "",  # people's own files use the name too
        source=place,
    )


def _message(message: Any) -> Message:
    if not isinstance(message, dict) or message.get("role") not in _ROLES:
        raise RtacError(f"each of `messages` needs `content` and a `role`: {', '.join(_ROLES)}")
    return Message(role=message["role"], content=text_cell(message, "content"))
