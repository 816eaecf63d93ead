"""`rtac chat`."""

import argparse
import logging
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path

from rtac.agent import Chat, Limits
from rtac.agent.loop import CYCLES
from rtac.agent.templates import read_values
from rtac.agent.turn import MODES
from rtac.cli.options import add_tools_option, given_tools, positive_int, whole_number
from rtac.errors import RtacError, needs_extra
from rtac.files import STDIN, read_text

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("request", nargs="?", help="answer this alone, and leave; - reads standard input")
    add("--model", help="a folder, a Hugging Face name or an endpoint (default: bundled adapter)")
    add("--mode", choices=MODES, help="what the model writes (default: plan)")
    consent = parser.add_mutually_exclusive_group().add_argument
    consent("-y", "--yes", action="store_true", help="run all tools and code without asking")
    consent("--check", action="store_true", help="check each answer, and run nothing")
    add(
        "--cycles",
        type=whole_number,
        default=CYCLES,
        help=f"most repairs of a turn (default {CYCLES})",
    )

    add = parser.add_argument_group("prompt").add_argument
    add("--template", metavar="NAME", help="a named prompt, or a file")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="fills in the template")
    add("--attach", action="append", default=[], metavar="FILE", help="show the model this code")
    add("--describe", action="append", default=[], metavar="TABLE", help="tell it these columns")

    add = parser.add_argument_group("history").add_argument
    add("--load", metavar="FILE", help="go on from a saved conversation")
    add("--save", type=Path, metavar="FILE", help="a new file, written on leaving")

    add = parser.add_argument_group("limits of Python mode").add_argument
    add("--seconds", type=positive_int, default=Limits.seconds, help="default %(default)s")
    add("--megabytes", type=positive_int, default=Limits.megabytes, help="default %(default)s")
    add_tools_option(parser)


def run(args: argparse.Namespace) -> int:
    with needs_extra("chat"):
        from rtac.agent.terminal import Terminal

    if args.save and args.save.exists():
        raise RtacError(f"{args.save} exists, and a history is never overwritten")
    terminal = Terminal(_chat(args))
    try:
        if args.request is None:
            terminal.converse()
        else:
            terminal.handle(read_text(STDIN).strip() if args.request == STDIN else args.request)
    finally:
        if args.save:
            logger.info("Saved %s", terminal.chat.save(args.save))
    was_watched = args.request is None and sys.stdin.isatty()
    return 1 if terminal.failures and not was_watched else 0


def _chat(args: argparse.Namespace) -> Chat:
    with redirect_stdout(sys.stderr):  # a tool file may print when it is imported
        tools = given_tools(args, runnable=not args.check)
    limits = Limits(args.seconds, args.megabytes)
    chat = Chat(
        tools, args.model, cycles=args.cycles, run=not args.check, yes=args.yes, limits=limits
    )
    if args.load:
        chat = chat.load(args.load)
    if args.mode:
        chat.set_mode(args.mode)
    if args.template:
        chat.use_template(args.template, **read_values(args.set))
    for path in args.attach:
        chat.attach(path)
    for path in args.describe:
        with needs_extra("prep"):
            from rtac.apps.tables.read import read_table

        chat.describe(**{re.sub(r"\W", "_", Path(path).stem): read_table(path)})
    return chat
