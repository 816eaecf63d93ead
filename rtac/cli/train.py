"""`rtac train`."""

import argparse
import os
import shlex
import shutil
import sys
from pathlib import Path

from rtac.cli.options import add_overwrite_option, add_tools_option, load_tools
from rtac.train.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", metavar="FILE", help="a YAML file of the settings below")
    parser.add_argument("--output_dir", metavar="DIR", help="default: outputs/p3, or outputs/p2")
    add_overwrite_option(parser)
    settings = parser.add_argument_group(
        "settings",
        "Flags beat --config, which beats the base model's recipe in configs/, which beats the "
        "defaults shown. A final 1 or 2 names the stage.",
    )
    for name, field in Settings.model_fields.items():
        default = "" if field.default is None else f" (default {field.default})"
        settings.add_argument(f"--{name}", metavar="VALUE", help=f"{field.description}{default}")
    add_tools_option(parser)


def run(args: argparse.Namespace) -> None:
    from rtac.workflows import train

    given = {name: getattr(args, name) for name in Settings.model_fields}
    trained = train(
        load_tools(args) if args.tools or args.bind else None,
        args.output_dir,
        config=args.config,
        overwrite=args.overwrite,
        **{name: value for name, value in given.items() if value is not None},
    )
    for title, report in trained.scores.items():
        print(f"Scores on {title}\n{report}\n")
    request = "YOUR REQUEST" if args.tools else "Summarize the p0 issues"
    command = shlex.join([_program(), "plan", request, "--model", str(trained.folder)])
    print(f"The model is in {trained.folder}. Try next:\n  {command}")


def _program() -> str:
    """`make run` does not activate its environment, so `rtac` may not be on the PATH."""
    beside_python = Path(sys.executable).with_name("rtac")
    return "rtac" if shutil.which("rtac") else os.path.relpath(beside_python)
