"""Grading answers against gold plans. No row is ever left out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rtac.data.grounding import ungrounded_values
from rtac.errors import RtacError
from rtac.evaluate.equivalence import arguments, same_plan
from rtac.evaluate.metrics import json_similarity, overlap
from rtac.evaluate.parallel import map_on_all_cores
from rtac.evaluate.records import GoldState, Grade, Prediction
from rtac.evaluate.report import Report
from rtac.plan import ASK_USER, Note, Plan, PlanError, compile_plan, parse_plan
from rtac.prompts import Example
from rtac.tools import Toolset

if TYPE_CHECKING:
    from rtac.infer import Answer

NO_ANSWER = "no answer"
# The edit distance of two unrelated plans of this size takes seconds, and grows as its square.
MAX_GOLD_CHARS = 20_000
MAX_ANSWER_CHARS = 2 * MAX_GOLD_CHARS

_AGREEMENT = ("precision", "recall", "f1", "json_similarity", "exact_match", "argument_f1")


@dataclass(frozen=True)
class Reading:
    """What the compiler makes of an answer. Either plan is None where it cannot be had."""

    checked: Plan | None
    # The checked plan or, where the checker rejects it, the plan as it was written.
    written: Plan | None
    faults: tuple[Note, ...] = ()

    def validity(self) -> dict[str, float]:
        return {
            "compiles": float(self.checked is not None),
            "invented_tools": float(any(fault.kind == "unknown tool" for fault in self.faults)),
        }


def score_answers(
    examples: Sequence[Example], answers: "Iterable[Answer | Prediction]", tools: Toolset
) -> Report:
    """One answer for each example, in order. `tools` serves the examples that have none."""
    predictions = [a if isinstance(a, Prediction) else Prediction.of(a) for a in answers]
    knows_asking = any_gold_asks(examples)
    rows = list(zip(examples, predictions, strict=True))
    grades = map_on_all_cores(lambda row: grade_row(*row, tools, knows_asking), rows)
    return Report.build([example.kind for example in examples], predictions, grades)


def any_gold_asks(examples: Iterable[Example]) -> bool:
    return any(ASK_USER.name in example.code for example in examples)


def grade_row(
    example: Example, prediction: Prediction, tools: Toolset, knows_asking: bool
) -> Grade:
    tools = example.toolset(tools)
    if len(example.code) > MAX_GOLD_CHARS:
        raise RtacError(f"{example.source}: the gold answer has over {MAX_GOLD_CHARS:,} characters")
    gold = _read(example.code, tools)
    if prediction.code == example.code and not prediction.error:
        answer = gold
    else:
        answer = read_answer(prediction, tools, knows_asking)
    gold_steps, steps = _steps(gold.written), _steps(answer.written)

    scores = dict.fromkeys((*_AGREEMENT, "f1_as_written"), 0.0) | answer.validity()
    if gold.written is not None and answer.written is not None:
        names = overlap(_top_level(steps), _top_level(gold_steps))
        scores["f1_as_written"] = names.f1
        if answer.checked is not None and bool(steps) == bool(gold_steps):
            scores |= names._asdict() | _likeness(answer.checked, gold.written, steps, gold_steps)
    if example.query and gold.checked is not None:
        invents = not scores["exact_match"] and _invents(
            answer.checked, gold.checked, example, tools
        )
        scores["invented_values"] = float(invents)
    refuses, should_refuse = is_empty(answer.checked), is_empty(gold.written)
    if refuses:
        scores["refusal_precision"] = float(should_refuse)
    if should_refuse:
        scores["refusal_recall"] = float(refuses)

    cause, detail = ("", "") if scores["exact_match"] else _cause(answer, gold, scores)
    called = _called(gold.written), _called(answer.checked)
    return Grade(scores, cause, detail, _gold_state(gold), *called)


def read_answer(prediction: Prediction, tools: Toolset, knows_asking: bool) -> Reading:
    if len(prediction.code) > MAX_ANSWER_CHARS:
        fault = Note("limit", f"the answer has over {MAX_ANSWER_CHARS:,} characters")
        return Reading(None, None, (fault,))
    reading = _read(prediction.code, tools)
    if prediction.error and not (reading.faults and reading.faults[0].message in prediction.error):
        # An error other than the compiler's own, such as a cut-off reply, outranks the text.
        return Reading(None, None, (Note(NO_ANSWER, prediction.error),))
    if not knows_asking and ASK_USER.name not in tools and asks(reading.written):
        empty = Plan(())
        return Reading(reading.checked and empty, empty, reading.faults)
    return reading


def asks(plan: Plan | None) -> bool:
    return plan is not None and any(call.tool == ASK_USER.name for call in plan.calls())


def is_empty(plan: Plan | None) -> bool:
    return plan is not None and not plan.steps


def _read(text: str, tools: Toolset) -> Reading:
    try:
        plan = compile_plan(text, tools)
    except PlanError as rejection:
        try:
            return Reading(None, parse_plan(text), rejection.faults)
        except PlanError:
            return Reading(None, None, rejection.faults)
    return Reading(plan, plan)


def _steps(plan: Plan | None) -> list[dict[str, Any]]:
    """With every value a string, as the published JSON similarity has them."""
    return [] if plan is None else plan.to_json("devrev")


def _top_level(steps: list[dict[str, Any]]) -> set[str]:
    return {step["tool_name"] for step in steps}


def _called(plan: Plan | None) -> list[str]:
    return [] if plan is None else sorted({call.tool for call in plan.calls()})


def _likeness(plan: Plan, gold: Plan, steps: list[Any], gold_steps: list[Any]) -> dict[str, float]:
    exact = (steps == gold_steps and plan == gold) or same_plan(plan.steps, gold.steps)
    return {
        "json_similarity": json_similarity(steps, gold_steps),
        "exact_match": float(exact),
        "argument_f1": 1.0 if exact else overlap(arguments(plan.steps), arguments(gold.steps)).f1,
    }


def _invents(plan: Plan | None, gold: Plan, example: Example, tools: Toolset) -> bool:
    """Whether a value follows from no words of the request, and gold does not have it either."""
    found = ungrounded_values(plan, tools, example.said, example.context) if plan else []
    implied = ungrounded_values(gold, tools, example.said, example.context) if found else []
    return any(value not in implied for value in found)


def _gold_state(gold: Reading) -> GoldState:
    if gold.written is None:
        return "unreadable"
    return "rejected" if gold.checked is None else "valid"


def _cause(answer: Reading, gold: Reading, scores: dict[str, float]) -> tuple[str, str]:
    gold_fault = "\n".join(f"gold: {fault}" for fault in gold.faults)
    if gold.written is None:
        return "unreadable gold", gold_fault
    if answer.checked is None:
        return answer.faults[0].kind, str(answer.faults[0])
    if is_empty(answer.checked):
        cause = "wrong refusal"
    elif is_empty(gold.written):
        cause = "missed refusal"
    elif scores["f1"] < 1:
        cause = "wrong tools"
    else:
        cause = "wrong arguments" if scores["argument_f1"] < 1 else "wrong structure"
    return cause, gold_fault
