"""The `rtac` command. Each subcommand is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rtac import __version__
from rtac.errors import RtacError, UsageError

_COMMANDS = {
    "plan": "answer a request with a plan",
    "chat": "converse with a model that runs and repairs its answers",
    "compile": "turn a program into JSON, or JSON into a program",
    "run": "run a program or a JSON plan",
    "tools": "list the tools that were read, and what they lack",
    "serve": "serve an OpenAI-compatible API and a playground",
    "train": "fine-tune a planner",
    "export": "write merged weights, or GGUF for llama.cpp",
    "data synthesize": "make examples from tools alone",
    "data generate": "make examples with a teacher model",
    "data convert": "import or export examples in other formats",
    "data build": "split examples into P1, P2 and P3 datasets",
    "data audit": "find faults, duplicates and leaks in examples",
    "eval": "score a model on a suite",
    "score": "score a file of predictions",
    "leaderboard": "rank and compare saved runs",
    "prep": "prepare a table from an example or a description",
    "build": "search for a model from an intent, and package it",
    "predict": "predict for a table's rows with a built model",
    "new": "go from an interview or a spec to a working project",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    args = _parser(words).parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # whatever the locale
    logging.basicConfig(format="%(message)s")
    logging.getLogger("rtac").setLevel(logging.INFO)
    try:
        return args.run_command(args) or 0
    except BrokenPipeError:
        # The reader left, as `head` does; keep the interpreter's last flush from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (RtacError, OSError) as error:
        print(f"rtac: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        print("rtac: interrupted", file=sys.stderr)
        return 130


def _parser(words: list[str]) -> argparse.ArgumentParser:
    """Only the command that was asked for is imported, which keeps start-up short."""
    parser = argparse.ArgumentParser(
        prog="rtac", description="Answer requests with short programs of tool calls."
    )
    parser.add_argument("--version", action="version", version=f"rtac {__version__}")
    groups = {"": parser.add_subparsers(metavar="COMMAND", required=True)}
    for command, summary in _COMMANDS.items():
        group, _, name = command.rpartition(" ")
        if group not in groups:
            parent = groups[""].add_parser(group, help="make and check training data")
            groups[group] = parent.add_subparsers(metavar="COMMAND", required=True)
        subparser = groups[group].add_parser(name, help=summary, description=summary)
        path = command.split()
        if words[: len(path)] == path:
            module = import_module(f"rtac.cli.{'_'.join(path)}")
            module.add_arguments(subparser)
            subparser.set_defaults(run_command=module.run)
    return parser
