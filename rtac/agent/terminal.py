"""The chat in a terminal, or on a pipe. Replies go to standard output, and all else to error."""

import re
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from typing import cast

from rich.console import Console
from rich.markdown import Markdown

from rtac.agent.chat import Chat
from rtac.agent.console import ALL, NO, YES, ask_to_run, printable, read, tell
from rtac.agent.fences import fenced
from rtac.agent.markdown import reply_markdown
from rtac.agent.supervisor import Proposal
from rtac.agent.templates import read_values, templates
from rtac.agent.turn import Mode, Turn
from rtac.errors import RtacError, UsageError

_COMMANDS = {
    "fix": ("ERROR", "send an error that the last answer led to"),
    "mode": ("plan|python|text", "change what the model writes"),
    "template": ("[NAME [KEY=VALUE]...]", "set the prompt, or list the templates"),
    "attach": ("FILE", "show the model your code"),
    "reset": ("", "forget the turns, and keep the prompt"),
    "branch": ("[TURNS]", "go on in a copy, with all turns or the first few"),
    "switch": ("NUMBER", "go back to another conversation"),
    "save": ("[FILE]", "write the conversation to a new file"),
    "load": ("FILE", "open a saved conversation beside this one"),
    "export": ("FILE", "write a transcript (.md), the Python (.py) or training rows (.jsonl)"),
    "usage": ("", "total tokens, time and cost"),
    "help": ("", "list these; /quit or Ctrl-D leaves"),
}


class Terminal:
    def __init__(self, chat: Chat) -> None:
        chat.confirm = self._confirm
        self.chat = chat
        self.failures = 0
        self._chats = [chat]
        self._next_request = ""
        self._shown_code = ""
        self._shown_error: str | None = None
        self._yes_to_all = False

    def converse(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  # gives `input` editing and history
            tell("Type a request, or /help.")
        for line in self._lines():
            try:
                self.handle(line)
            except (RtacError, OSError) as error:
                if isinstance(error, BrokenPipeError):
                    raise
                self.failures += 1
                tell(f"rtac: {error}")

    def handle(self, line: str) -> None:
        if command := re.fullmatch(r"/(\w+)(?:\s+(.*))?", line, re.DOTALL):
            self._obey(command[1].lower(), command[2] or "")
        else:
            self._take(self.chat.ask, line)

    def _lines(self) -> Iterator[str]:
        while True:
            line, self._next_request = self._next_request, ""
            try:
                line = line or read("> ")
                while line.endswith("\\"):
                    line = f"{line[:-1]}\n{read('. ')}"
            except EOFError:
                return
            except KeyboardInterrupt:
                if not sys.stdin.isatty():
                    raise
                tell("\nCtrl-D leaves.")
                continue
            if line.strip().lower() in ("/quit", "/exit"):
                return
            if line.strip():
                yield line.strip()

    def _take(self, ask: Callable[[str], Turn], request: str) -> None:
        self._shown_code, self._yes_to_all = "", False
        taken = len(self.chat.turns)
        try:
            with redirect_stdout(sys.stderr):  # what a tool prints is no part of the reply
                ask(request)
        except KeyboardInterrupt:
            if not sys.stdin.isatty():
                raise
        finally:
            for turn in self.chat.turns[taken:]:
                self.failures += turn.error is not None
                self._show_reply(reply_markdown(turn))

    def _show_reply(self, text: str) -> None:
        if self._shown_code and sys.stdout.isatty():  # it stands just above, at the question
            text = text.replace(fenced(self._shown_code, "python"), "")
        _show(text, Console())

    def _confirm(self, proposal: Proposal) -> bool:
        if self._yes_to_all:
            return True
        if (proposal.code, proposal.error) != (self._shown_code, self._shown_error):
            self._shown_code, self._shown_error = proposal.code, proposal.error
            if proposal.error:
                tell(f"{proposal.error}\nThe repair:")
            _show(fenced(proposal.code, "python"), Console(stderr=True))
        line = ask_to_run(proposal, "this turn")
        if line.lower() not in (*YES, *ALL, *NO):
            self._next_request = line  # such as "no, the next sprint"
        self._yes_to_all = line.lower() in ALL
        return line.lower() in (*YES, *ALL)

    def _obey(self, command: str, text: str) -> None:
        chat = self.chat
        match command, text:
            case "fix", error if error:
                self._take(chat.fix, error)
            case "mode", mode if mode:
                chat.set_mode(cast(Mode, mode.lower()))
            case "template", "":
                tell("\n".join(f"{name}: {prompt}" for name, prompt in templates().items()))
            case "template", _:
                name, *pairs = _words(text)
                chat.use_template(name, **read_values(pairs))
            case "attach", path if path:
                chat.attach(_unquoted(path))
            case "reset", "":
                chat.reset()
            case "branch", number if number.isdecimal() or not number:
                self._open(chat.branch(int(number) if number else None))
            case "switch", number if number.isdecimal() and 0 < int(number) <= len(self._chats):
                self.chat = self._chats[int(number) - 1]
            case "save", path:
                tell(f"Saved {chat.save(_unquoted(path))}")
            case "load", path if path:
                self._open(chat.load(_unquoted(path)))
            case "export", path if path:
                tell(f"Wrote {chat.export(_unquoted(path))}")
            case "usage", "":
                tell(f"Turns: {len(chat.turns)}; {chat.usage}")
            case "help", _:
                tell("\n".join(map(_help, _COMMANDS)))
            case _ if command in _COMMANDS:
                raise UsageError(f"write /{command} {_COMMANDS[command][0]}")
            case _:
                raise UsageError(f"there is no /{command}; see /help")

    def _open(self, chat: Chat) -> None:
        before = self._chats.index(self.chat) + 1
        self._chats.append(chat)
        self.chat = chat
        tell(f"Now in conversation {len(self._chats)}; /switch {before} goes back.")


def _help(command: str) -> str:
    arguments, summary = _COMMANDS[command]
    return f"{f'/{command} {arguments}':<32} {summary}"


def _words(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise UsageError(str(error)) from error


def _unquoted(path: str) -> str:
    return path.strip("'\"")


def _show(markdown: str, console: Console) -> None:
    if console.is_terminal:
        console.print(Markdown(printable(markdown), hyperlinks=False))
    else:
        print(printable(markdown), end="\n\n", file=console.file, flush=True)
