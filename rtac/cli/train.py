"""`rtac train`."""

import argparse
import logging
import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rtac.cli.options import add_overwrite_option, add_tools_option, given_tools
from rtac.errors import UsageError
from rtac.train import processes
from rtac.train.settings import Settings

if TYPE_CHECKING:
    from rtac.workflows import Trained


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", metavar="FILE", help="a YAML file of the settings below")
    parser.add_argument("--output_dir", metavar="DIR", help="default: outputs/p3, or outputs/p2")
    parser.add_argument(
        "--seeds", type=_seeds, metavar="0,1,2", help="train once with each, into DIR/seed-N"
    )
    parser.add_argument(
        "--push_to_hub",
        nargs="?",
        const="",
        metavar="NAME",
        help="upload to this private Hugging Face repository (default: the folder's name)",
    )
    parser.add_argument("--public", action="store_true", help="let that repository be public")
    add_overwrite_option(parser)
    settings = parser.add_argument_group(
        "settings",
        "Flags beat --config, which beats the recipes of the method and the base model in "
        "configs/, which beat the defaults shown. A final 1 or 2 names the stage.",
    )
    for name, field in Settings.model_fields.items():
        default = "" if field.default is None else f" (default {field.default})"
        switch: dict[str, Any] = {"nargs": "?", "const": "true"} if field.annotation is bool else {}
        summary = f"{field.description}{default}"
        settings.add_argument(f"--{name}", metavar="VALUE", help=summary, **switch)
    add_tools_option(parser)


def run(args: argparse.Namespace) -> None:
    from rtac.workflows import train, train_seeds

    if not processes.is_first():
        logging.getLogger("rtac").setLevel(logging.ERROR)
    if args.seeds and (args.seed or args.push_to_hub is not None):
        raise UsageError("--seeds makes several models; leave out --seed and --push_to_hub")
    if args.public and args.push_to_hub is None:
        raise UsageError("--public needs --push_to_hub")
    tools = given_tools(args)
    given = {name: getattr(args, name) for name in Settings.model_fields}
    flags = {name: value for name, value in given.items() if value is not None}
    flags |= {"config": args.config, "overwrite": args.overwrite}
    if args.seeds:
        runs = train_seeds(args.seeds, tools, args.output_dir, **flags)
    else:
        flags |= {"push_to_hub": args.push_to_hub, "public": args.public}
        runs = [train(tools, args.output_dir, **flags)]
    if processes.is_first():
        _report(runs, "YOUR REQUEST" if args.tools else "Summarize the p0 issues")


def _report(runs: "list[Trained]", request: str) -> None:
    from rtac.workflows.training_seeds import spread

    for trained in runs:
        for title, report in trained.scores.items():
            which = f" of {trained.folder}" if len(runs) > 1 else ""
            print(f"Scores{which} on {title}\n{report}\n")
    if len(runs) > 1:
        print(spread(runs))
    folder = runs[-1].folder
    command = shlex.join([_program(), "plan", request, "--model", str(folder)])
    print(f"The model is in {folder}. Try next:\n  {command}")


def _seeds(text: str) -> list[int]:
    seeds = [part.strip() for part in text.split(",")]
    if not all(map(str.isdecimal, seeds)):
        raise argparse.ArgumentTypeError("write whole numbers with commas between, as in 0,1,2")
    return list(dict.fromkeys(map(int, seeds)))


def _program() -> str:
    """`make run` does not activate its environment, so `rtac` may not be on the PATH."""
    beside_python = Path(sys.executable).with_name("rtac")
    return "rtac" if shutil.which("rtac") else os.path.relpath(beside_python)
