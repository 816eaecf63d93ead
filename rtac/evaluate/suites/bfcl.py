"""The single-turn Python sets of the Berkeley Function Calling Leaderboard, version 4."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rtac.data.references import LoggedCall, write_program
from rtac.errors import RtacError
from rtac.evaluate.records import Grade, Prediction
from rtac.evaluate.runs import BFCL_RESULTS
from rtac.evaluate.scoring import Reading, asks, is_empty, read_answer
from rtac.evaluate.suites.bfcl_rules import OPTIONAL, Call, find_fault
from rtac.evaluate.suites.suite import Suite, layout_of
from rtac.files import write_text
from rtac.plan import UNANSWERABLE, Plan, PlanError, parse_plan
from rtac.prompts import Example, Message
from rtac.rows import Row, read_rows
from rtac.tools import Toolset

_NON_LIVE = ("simple", "multiple", "parallel", "parallel-multiple", "irrelevance")
_LIVE = tuple(f"live-{name}" for name in (*_NON_LIVE, "relevance"))
_SETS = {"bfcl": _NON_LIVE, "bfcl-live": _LIVE} | {f"bfcl-{s}": (s,) for s in _NON_LIVE + _LIVE}
NAMES = tuple(_SETS)
MARKER = "BFCL_v4_*.json"


@dataclass(frozen=True)
class Case:
    """A row as BFCL has it. The relevance and irrelevance sets have no gold calls."""

    id: str
    parameters: dict[str, Any]
    gold: list[Call] | None


@dataclass(frozen=True)
class BfclSuite(Suite):
    cases: dict[str, Case] = field(default_factory=dict)  # by the example's `source`

    has_references = False

    def grade(self, example: Example, prediction: Prediction) -> Grade:
        case, answer = self.cases[example.source], self._read(example, prediction)
        calls = _calls(answer.written)
        cause = _fault(calls, case, example.kind)
        as_written = None if answer.written is None else _calls_as_written(prediction.code)
        scores = answer.validity() | {
            "accuracy": float(not cause),
            "accuracy_as_written": float(not _fault(as_written, case, example.kind)),
        }
        refuses, should_refuse = is_empty(answer.checked), _is_irrelevance(example.kind)
        if refuses:
            scores["refusal_precision"] = float(should_refuse)
        if should_refuse:
            scores["strict_irrelevance"] = float(refuses)
        if answer.written is None:
            cause = answer.faults[0].kind
        return Grade(
            scores,
            cause,
            detail=str(answer.faults[0]) if answer.faults else "",
            gold_tools=sorted({call.name for call in case.gold or ()}),
            predicted_tools=sorted({call.name for call in calls or ()}),
        )

    def export(self, folder: Path, predictions: Sequence[Prediction]) -> None:
        """Result files as `bfcl-eval` keeps those of a function-calling model."""
        lines = defaultdict(list)
        for example, prediction in zip(self.examples, predictions, strict=True):
            calls = _calls(self._read(example, prediction).written)
            # Text in the place of calls is how that scorer knows an answer that does not parse.
            result = [{call.name: json.dumps(call.arguments)} for call in calls or ()]
            entry = {
                "id": self.cases[example.source].id,
                "result": (prediction.code or "no answer") if calls is None else result,
                "input_token_count": prediction.prompt_tokens,
                "output_token_count": prediction.completion_tokens,
                "latency": prediction.seconds,
            }
            lines[example.kind].append(json.dumps(entry) + "\n")
        for kind, entries in lines.items():
            group = folder / BFCL_RESULTS / ("live" if kind in _LIVE else "non_live")
            write_text(group / f"{_stem(kind)}_result.json", "".join(entries))

    def gold(self, example: Example) -> Any:
        return self.cases[example.source].gold

    def _read(self, example: Example, prediction: Prediction) -> Reading:
        return read_answer(prediction, example.toolset(self.tools), self.knows_asking)


def load(name: str, folder: Path) -> BfclSuite:
    examples, cases = [], {}
    for kind in _SETS[name]:
        for place, row, gold in _rows(folder, kind):
            with layout_of("BFCL", place):
                schemas = {each["name"]: each["parameters"] for each in row["function"]}
                cases[place] = Case(row["id"], schemas, gold)
                examples.append(_example(row, cases[place], kind, place))
    return BfclSuite(name, examples, Toolset(), cases=cases)


def _stem(kind: str) -> str:
    return f"BFCL_v4_{'simple_python' if kind == 'simple' else kind.replace('-', '_')}"


def _is_irrelevance(kind: str) -> bool:
    return kind.endswith("irrelevance")


def _rows(folder: Path, kind: str) -> Iterator[tuple[str, Row, list[Call] | None]]:
    path = folder / f"{_stem(kind)}.json"
    rows = list(read_rows(path))
    if kind.endswith("relevance"):
        yield from ((place, row, None) for place, row in rows)
        return
    # By position, as BFCL pairs them: a few answers spell their id differently.
    answers = list(read_rows(folder / "possible_answer" / path.name))
    if len(answers) != len(rows):
        raise RtacError(f"{path} has {len(rows)} rows, but {len(answers)} possible answers")
    for (place, row), (answer_place, answer) in zip(rows, answers, strict=True):
        with layout_of("BFCL", answer_place):
            gold = [Call(*call) for calls in answer["ground_truth"] for call in calls.items()]
        yield place, row, gold


def _example(row: Row, case: Case, kind: str, place: str) -> Example:
    (messages,) = row["question"]
    *earlier, request = (message for message in messages if message["role"] != "system")
    return Example(
        query=request["content"],
        code=_gold_program(case, kind),
        tools=Toolset.from_schemas(row["function"]),
        messages=tuple(Message(role=each["role"], content=each["content"]) for each in earlier),
        context="\n".join(each["content"] for each in messages if each["role"] == "system"),
        kind=kind,
        source=place,
    )


def _gold_program(case: Case, kind: str) -> str:
    """One accepted answer, to show beside a prediction. Grading uses all of them."""
    if case.gold is None:
        return UNANSWERABLE if _is_irrelevance(kind) else "# any call"
    calls = []
    for name, accepted in case.gold:
        required = case.parameters[name].get("required", ())
        calls.append(LoggedCall(name, _first_accepted(accepted, required)))
    return write_program([calls], said="")


def _first_accepted(accepted: dict[str, Any], required: Sequence[str] = ()) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(plain, value))
        is_choice = isinstance(value, dict) and all(isinstance(v, list) for v in value.values())
        return _first_accepted(value) if is_choice else value

    return {
        name: plain(next((value for value in values if value != OPTIONAL), OPTIONAL))
        for name, values in accepted.items()
        if name in required or OPTIONAL not in values
    }


def _calls(plan: Plan | None) -> list[Call] | None:
    """The top-level steps. A reference stays text, and `if` or `for` is a call that no gold has."""
    if plan is None:
        return None
    calls = []
    for step in plan.to_json():
        given = {a["argument_name"]: a["argument_value"] for a in step.get("arguments", ())}
        # Positional arguments, which an unchecked plan names #1, #2 and so on, do not count.
        calls.append(Call(step["tool_name"], {k: v for k, v in given.items() if k[0] != "#"}))
    return calls


def _calls_as_written(code: str) -> list[Call] | None:
    with suppress(PlanError):
        plan = parse_plan(code)
        return [] if asks(plan) else _calls(plan)
    return None


def _fault(calls: list[Call] | None, case: Case, kind: str) -> str:
    if _is_irrelevance(kind):
        return "missed refusal" if calls else ""
    if not calls:
        return "wrong refusal"
    return "" if case.gold is None else find_fault(calls, case.gold, case.parameters)
