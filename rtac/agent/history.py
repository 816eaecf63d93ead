"""What a conversation holds, and its files. None of them is ever overwritten."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count
from pathlib import Path

from rtac.agent.fences import fenced
from rtac.agent.markdown import reply_markdown
from rtac.agent.transcript import plan_prompt
from rtac.agent.turn import Mode, Turn
from rtac.data.examples import example_to_row
from rtac.errors import RtacError, UsageError, field_faults
from rtac.files import write_text
from rtac.records import load_record
from rtac.tools import Toolset

FORMAT_VERSION = 1
# Results are kept whole, so a history can be far larger than other text files.
MAX_FILE_BYTES = 2**30


@dataclass
class History:
    """It names no model, tool or permission, so opening a stranger's file runs nothing."""

    mode: Mode = "plan"
    prompt: str = ""
    # Source code, and descriptions of objects, by name.
    attachments: dict[str, str] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)

    @property
    def notes(self) -> str:
        """All that the model is told apart from the turns."""
        code = [f"The user's {name}:\n{fenced(text)}" for name, text in self.attachments.items()]
        objects = [f"`{name}` is {text}" for name, text in self.descriptions.items()]
        return "\n\n".join(filter(None, [self.prompt, *code, *objects]))

    @classmethod
    def load(cls, path: str | Path) -> "History":
        from pydantic import TypeAdapter, ValidationError

        record = load_record(Path(path).expanduser(), FORMAT_VERSION, ["turns"], MAX_FILE_BYTES)
        try:
            return TypeAdapter(cls).validate_python(record)
        except ValidationError as error:
            raise RtacError(f"{path} is damaged: {field_faults(error)[0]}") from error

    def save(self, path: str | Path | None = None) -> Path:
        record = {"format_version": FORMAT_VERSION, **vars(self)}
        return _create(path or _unused_name(), json.dumps(record, default=_plain) + "\n")

    def export(self, path: str | Path, tools: Toolset) -> Path:
        suffix = Path(path).suffix.lower()
        if suffix == ".md":
            parts = [_section(number, turn) for number, turn in enumerate(self.turns, 1)]
        elif suffix == ".py":
            parts = [f"{x.code}\n" for x in self.turns if x.mode == "python" and not x.error]
        elif suffix == ".jsonl":
            parts = list(self._training_rows(tools))
        else:
            raise UsageError(f"{path}: an export's name ends in .md, .py or .jsonl")
        if not parts:
            raise RtacError(f"no turn of this conversation belongs in a {suffix} file")
        return _create(path, "\n".join(parts).rstrip() + "\n")

    def _training_rows(self, tools: Toolset) -> Iterator[str]:
        for number, turn in enumerate(self.turns):
            fixed = any(later.is_fix for later in self.turns[number + 1 : number + 2])
            # A repair is only the rest of a plan, and so no answer to the request.
            if turn.mode == "plan" and len(turn.attempts) == 1 and not (turn.error or fixed):
                unanswered = replace(turn, attempts=[])
                asked = plan_prompt(unanswered, self.turns[:number], self.notes, tools)
                row = example_to_row(replace(asked, code=turn.code), Toolset())
                yield json.dumps(row, ensure_ascii=False)


def _plain(value: object) -> object:
    """Our own records as their fields, and a tool's result that has no JSON form as text."""
    return vars(value) if type(value).__module__.startswith(__package__) else str(value)


def _section(number: int, turn: Turn) -> str:
    return f"## Turn {number}\n\n{fenced(turn.request)}\n\n{reply_markdown(turn)}\n"


def _unused_name() -> Path:
    stem = datetime.now().strftime("chat-%Y%m%d-%H%M%S")
    paths = (Path(f"{stem}-{number}.json") for number in count(1))
    return next(path for path in paths if not path.exists())


def _create(name: str | Path, text: str) -> Path:
    path = Path(name).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(exist_ok=False)  # takes the name, even against another process
    except FileExistsError as error:
        raise RtacError(f"{path} exists, and a history is never overwritten") from error
    try:
        write_text(path, text)
    except OSError:
        path.unlink()  # or an empty file would pass for the history, and block a second try
        raise
    return path
