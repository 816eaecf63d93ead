"""A plan as a file, and running it again on other files."""

import logging
import re
from collections.abc import Mapping

from rapidfuzz import fuzz

from rtac.apps.tables.table import Table
from rtac.apps.tables.toolset import compile_pipeline, run_pipeline
from rtac.errors import RtacError
from rtac.plan import Plan

FORMAT_VERSION = 1
_HEADING = re.compile(r"# rtac prep plan, format (\d{1,9})")

_log = logging.getLogger(__name__)


def plan_file_text(result: Table) -> str:
    return f"# rtac prep plan, format {FORMAT_VERSION}\n{result.code()}\n"


def run_saved(text: str, inputs: Mapping[str, Table]) -> Table:
    """Runs a program or a JSON plan. Its tables may have come under other names this time."""
    if (heading := _HEADING.match(text)) and int(heading[1]) > FORMAT_VERSION:
        raise RtacError("the plan was written by a newer rtac; upgrade to run it")
    wanted = _input_names(compile_pipeline(text, inputs))
    return run_pipeline(compile_pipeline(text, _matched(wanted, inputs)))


def _input_names(plan: Plan) -> list[str]:
    given = (call.arguments.get(key) for call in plan.calls() for key in ("table", "other"))
    return list(dict.fromkeys(name for name in given if isinstance(name, str)))


def _matched(wanted: list[str], inputs: Mapping[str, Table]) -> dict[str, Table]:
    """A name that no input has goes to the only input left, or to the one named most like it."""
    matched = {name: inputs[name] for name in wanted if name in inputs}
    missing = [name for name in wanted if name not in inputs]
    spare = [name for name in inputs if name not in wanted]
    for name in missing:
        found = _most_like(name, spare)
        if found is None or _most_like(found, missing) != name:
            raise RtacError(f"the plan needs a table named {name!r}; give it as {name}=FILE")
        _log.info("using %s as the plan's %s", found, name)
        matched[name] = inputs[found]
    return matched


def _most_like(name: str, names: list[str]) -> str | None:
    if len(names) == 1:
        return names[0]
    ranked = sorted(
        ((fuzz.ratio(name.lower(), each.lower()), each) for each in names), reverse=True
    )
    return ranked[0][1] if ranked and ranked[0][0] > max(50, ranked[1][0]) else None
