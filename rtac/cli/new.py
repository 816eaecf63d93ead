"""`rtac new`."""

import argparse
import logging
from pathlib import Path
from typing import TYPE_CHECKING

from rtac.cli.options import positive_int
from rtac.errors import RtacError, UsageError, needs_extra
from rtac.files import STDIN

if TYPE_CHECKING:
    from rtac.agent import Model
    from rtac.apps.new.plan import Plan, Request
    from rtac.apps.new.project import Result
    from rtac.apps.new.spec import Spec

logger = logging.getLogger(__name__)

DEFAULT_OUTPUT = Path("new_project")
_TEST_KINDS = ("unit", "integration", "api")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("idea", nargs="?", help="one sentence to build from, in place of the interview")
    add("--spec", metavar="FILE", help="a spec, in place of the interview")
    add("--plan", metavar="FILE", help="a master_plan.yaml to build, edited or not")
    add = parser.add_argument
    add("--output", type=Path, metavar="DIR", help=f"default: {DEFAULT_OUTPUT}, or --plan's folder")
    add("--domain", metavar="NAME", help="web, data, assistant, general, or your own name or file")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--spec-only", action="store_true", help="stop after the interview")
    add("--plan-only", action="store_true", help="stop after planning")
    add = parser.add_argument_group(
        "tests", "All are on, unless the spec says otherwise."
    ).add_argument
    for kind in _TEST_KINDS:
        add(f"--{kind}-tests", action=argparse.BooleanOptionalAction)
    add = parser.add_argument_group("with a model").add_argument
    add("--model", help="a folder, a Hugging Face name or an endpoint that asks, plans and writes")
    add("-y", "--yes", action="store_true", help="run the model's code without asking")
    add("--cycles", type=int, choices=range(11), default=3, metavar="N", help="repairs (default 3)")
    add("--max-tokens", type=positive_int, default=3000, metavar="N", help="a reply (default 3000)")


def run(args: argparse.Namespace) -> int:
    with needs_extra("new"):
        from rtac.agent import Model
        from rtac.apps.new.plan import PLAN_FILE
        from rtac.apps.new.project import build, write_plan
        from rtac.apps.new.terminal import Consent

    if args.spec_only and (args.idea or args.spec or args.plan):
        raise UsageError("--spec-only goes with the interview")
    beside_plan = Path(args.plan).parent if args.plan not in (None, STDIN) else None
    output = args.output or beside_plan or DEFAULT_OUTPUT
    model = Model(args.model, args.max_tokens) if args.model else None
    if args.spec_only:
        _spec(args, output, model)
        return 0
    plan = _plan(args, output, model)
    if not (args.plan and Path(args.plan).resolve() == (output / PLAN_FILE).resolve()):
        write_plan(plan, output)
    if args.plan_only:
        _list_not_built(plan.not_built)
        print(f"The plan is in {output}. Build it with: rtac new --plan {output / PLAN_FILE}")
        return 0
    result = build(plan, output, model, Consent(args.yes), args.cycles)
    _report(plan, output, result)
    return 0 if result.succeeded else 1


def _spec(args: argparse.Namespace, output: Path, model: "Model | None") -> "Spec":
    from rtac.apps.new.domain import find_domain
    from rtac.apps.new.spec import Spec
    from rtac.apps.new.terminal import hold_interview

    domain = find_domain(args.domain) if args.domain else None
    if args.spec:
        return Spec.read(args.spec, domain)
    if args.idea is not None:
        return Spec.from_sentence(args.idea, domain)
    return hold_interview(output, domain, model)


def _plan(args: argparse.Namespace, output: Path, model: "Model | None") -> "Plan":
    from rtac.apps.new.plan import PLAN_FILE, Plan
    from rtac.apps.new.project import make_plan

    if args.plan:
        plan = Plan.read(args.plan)
    else:
        if (earlier := output / PLAN_FILE).exists():
            raise RtacError(
                f"{earlier} exists, and is never overwritten; use another --output, or go on "
                f"with `rtac new --plan {earlier}`"
            )
        plan = make_plan(_spec(args, output, model), model, args.cycles)
    flags = {kind: getattr(args, f"{kind}_tests") for kind in _TEST_KINDS}
    plan.tests = plan.tests.model_copy(update={k: v for k, v in flags.items() if v is not None})
    return plan


def _list_not_built(requests: "list[Request]") -> None:
    if requests:
        print("Not built:", *(f"  - {each.asked} ({each.note})" for each in requests), sep="\n")


def _report(plan: "Plan", output: Path, result: "Result") -> None:
    if result.run and result.run.status != 0:
        logger.error("%s", result.run.output)
    for assumption in plan.assumed:
        print(f"Assumed: {assumption}")
    _list_not_built(result.not_built)
    print(f"Tests: {result.verdict}")
    print(
        f"The project is in {output}; README.md there says how to run `python -m {plan.package}`."
    )
