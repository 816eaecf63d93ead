"""`rtac data generate`: make examples with a teacher model."""

import argparse
import hashlib
from contextlib import closing
from pathlib import Path
from typing import Any

from rtac.cli.options import add_overwrite_option, add_tools_option, load_tools, positive_int
from rtac.data import read_examples
from rtac.data.teacher import Generator, Goal, Job, review
from rtac.data.teacher.generate import DEFAULT_MIX
from rtac.errors import RtacError, UsageError
from rtac.llm import Client, Endpoint
from rtac.prompts import Example
from rtac.tools import Toolset

MAX_COUNT = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_tools_option(parser)
    add(
        "--teacher",
        "--model",
        required=True,
        metavar="ENDPOINT",
        help="an endpoint's YAML file, a bundled one (gpt-4, llama-cpp), or a keyless server's URL",
    )
    add("--output", required=True, type=Path, metavar="FILE", help="run again to resume")
    add("--count", type=positive_int, default=200, help="rows to keep (default 200)")
    add(
        "--mix",
        type=_mix,
        default=DEFAULT_MIX,
        metavar="SET=SHARE,...",
        help=f"default {','.join(f'{name}={share}' for name, share in DEFAULT_MIX.items())}",
    )
    add("--examples", metavar="FILE", help="your own requests, with or without plans, as seeds")
    add("--judge", action="store_true", help="keep a row only if one more call agrees with it")
    add("--review", action="store_true", help="then accept, edit or drop each row yourself")
    add("--budget", type=float, metavar="DOLLARS", help="the most to spend, earlier runs included")
    add("--max-attempts", type=positive_int, metavar="N", help="earlier runs' attempts included")
    add(
        "--patience",
        type=positive_int,
        default=Goal.patience,
        metavar="N",
        help=f"give a set up after N rejects in a row (default {Goal.patience})",
    )
    add("--seed", type=int, default=0)
    add_overwrite_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.count > MAX_COUNT:
        raise UsageError(f"--count is limited to {MAX_COUNT:,}")
    tools = load_tools(args)
    seeds = (
        read_examples(args.examples, tools, split="train", answers=False) if args.examples else []
    )
    endpoint = Endpoint.load(args.teacher)
    with (
        closing(Job(args.output, args.overwrite)) as job,
        Client(endpoint, cache=job.cache, budget=args.budget) as client,
    ):
        job.start(_recipe(args, tools, seeds, client.model))
        generator = Generator(
            tools, client, job.journal, seeds=seeds, seed=args.seed, judge=args.judge
        )
        try:
            stopped = _generate(generator, args)
            if args.review:
                review(job.journal, tools)
        finally:
            job.save(tools)
            print(f"{job.report()}\nTeacher: {client.usage}")
    if stopped:
        raise RtacError(f"{stopped}. Nothing is lost: a run with the same --output goes on.")


def _generate(generator: Generator, args: argparse.Namespace) -> RtacError | None:
    """A run that stops short still has rows to review."""
    try:
        generator.run(Goal(args.count, args.mix, args.max_attempts, args.patience))
    except RtacError as error:
        return error
    return None


def _recipe(
    args: argparse.Namespace, tools: Toolset, seeds: list[Example], model: str
) -> dict[str, Any]:
    """What decides the rows. The count, mix, budget and limits may change on resuming."""
    examples = repr([(seed.query, seed.code, seed.context) for seed in seeds])
    return {
        "--tools": tools.fingerprint,
        "--teacher": model,
        "--examples": hashlib.sha256(examples.encode()).hexdigest(),
        "--judge": args.judge,
        "--seed": args.seed,
    }


def _mix(text: str) -> dict[str, int]:
    mix = {}
    for part in text.split(","):
        name, _, share = (word.strip() for word in part.lower().partition("="))
        if name not in DEFAULT_MIX or (share and not share.isdecimal()):
            raise argparse.ArgumentTypeError(
                f"{part!r} is not SET or SET=WHOLE_NUMBER; the sets are {', '.join(DEFAULT_MIX)}"
            )
        mix[name] = int(share) if share else DEFAULT_MIX[name]
    if not any(mix.values()):
        raise argparse.ArgumentTypeError("some set needs a share above 0")
    return mix
