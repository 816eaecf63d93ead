"""`%%rtac` in notebooks, after `%load_ext rtac`."""

import argparse
import shlex
from functools import partial
from typing import Any, NoReturn

from rtac.agent.chat import Chat
from rtac.agent.console import YES
from rtac.agent.supervisor import Proposal
from rtac.agent.templates import read_values
from rtac.agent.turn import MODES, Turn
from rtac.errors import RtacError, UsageError
from rtac.tools import Toolset


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}\n{self.format_usage()}")


def load_ipython_extension(shell: Any) -> None:
    from IPython.core.error import UsageError as ShownPlainly
    from IPython.core.magic import no_var_expand

    def rtac(line: str, cell: str = "") -> Turn | None:
        """Asks the cell's text, in the conversation `rtac_chat`. `%rtac --help` lists options."""
        try:
            return _run_cell(shell, _parser().parse_args(shlex.split(line)), cell)
        except (RtacError, ValueError) as error:
            raise ShownPlainly(str(error)) from None
        except SystemExit:  # argparse has printed the help
            return None

    shell.register_magic_function(no_var_expand(rtac), "line_cell")


def _parser() -> _Parser:
    parser = _Parser(prog="%%rtac")
    add = parser.add_argument
    add("--chat", default="rtac_chat", metavar="VARIABLE", help="holds the conversation")
    add("--model", help="a folder, a Hugging Face name or an endpoint")
    add("--mode", choices=MODES)
    add("--template", metavar="NAME")
    many = partial(add, nargs="+", action="extend", default=[])
    many("--set", metavar="KEY=VALUE", help="for the template")
    many("--tools", metavar="SOURCE", help="functions, toolsets, or what `rtac --tools` takes")
    many("--attach", metavar="CODE", help="files, modules, classes or functions")
    many("--describe", metavar="VARIABLE")
    add("--yes", action="store_true", help="run this cell's answer without asking")
    add("--fix", action="store_true", help="send the cell's text, or the last error, as an error")
    add("--reset", action="store_true", help="forget the turns first")
    return parser


def _run_cell(shell: Any, args: argparse.Namespace, cell: str) -> Turn | None:
    chat = shell.user_ns[args.chat] = _chat(args, shell.user_ns)
    _prepare(chat, args, shell.user_ns)
    if not (args.fix or cell.strip()):
        return None
    before = chat.yes, chat.confirm
    chat.yes, chat.confirm = chat.yes or args.yes, chat.confirm or _confirm
    try:
        turn = chat.fix(cell.strip()) if args.fix else chat.ask(cell.strip())
    finally:
        chat.yes, chat.confirm = before
    if turn.mode == "python" and turn.code:
        shell.set_next_input(turn.code)
    return turn


def _chat(args: argparse.Namespace, variables: dict[str, Any]) -> Chat:
    chat = variables.get(args.chat)
    tools = _toolset(args.tools, variables) if args.tools else None
    if chat is None:
        return Chat(tools, args.model)
    if not isinstance(chat, Chat):
        raise UsageError(f"{args.chat} is in use, and is no Chat")
    if args.model and args.model != chat.planner.model:
        chat.set_model(args.model)
    if tools is not None:
        chat.tools = tools
    return chat


def _prepare(chat: Chat, args: argparse.Namespace, variables: dict[str, Any]) -> None:
    if args.reset:
        chat.reset()
    if args.mode:
        chat.set_mode(args.mode)
    if args.template:
        chat.use_template(args.template, **read_values(args.set))
    for name in args.attach:
        chat.attach(variables.get(name, name))
    if unknown := [name for name in args.describe if name not in variables]:
        raise UsageError(f"--describe: there is no variable named {', '.join(unknown)}")
    chat.describe(**{name: variables[name] for name in args.describe})


def _toolset(names: list[str], variables: dict[str, Any]) -> Toolset:
    tools = Toolset()
    for name in names:
        source = variables.get(name)
        if callable(source):
            tools.add(source)
        else:
            tools.add(*(source if isinstance(source, Toolset) else Toolset.load(name)).values())
    return tools


def _confirm(proposal: Proposal) -> bool:
    if proposal.error:
        print(f"{proposal.error}\nThe repair:")
    print(proposal.code)
    try:
        return input(f"Run {proposal}? [y/N] ").strip().lower() in YES
    except (EOFError, NotImplementedError):  # a notebook that runs unattended cannot be asked
        return False
