"""Who words the questions and judges the answers: rules, or a model that falls back on them."""

import logging
from typing import Literal, TypeVar

from pydantic import BaseModel, Field

from rtac.agent import Model
from rtac.apps.new.documents import yaml_text
from rtac.apps.new.domain import OPTIONS, Domain, Question
from rtac.apps.new.interview.replies import is_vague
from rtac.apps.new.parts.assembly import plan_from_parts
from rtac.apps.new.parts.records import likely_things
from rtac.apps.new.plan import Switches
from rtac.apps.new.spec import Spec
from rtac.apps.new.wording import has, mentions, plural
from rtac.errors import RtacError

logger = logging.getLogger(__name__)

Answers = dict[str, str]
Shape = TypeVar("Shape", bound=BaseModel)


class Wording(BaseModel):
    question: str
    options: list[str] = Field(min_length=OPTIONS, max_length=OPTIONS)


class Reading(BaseModel):
    meaning: Literal["answer", "vague", "confirm", "skip", "back"]
    follow_up: str = ""


class Doubt(BaseModel):
    """A gap or a contradiction, and the question whose answer would settle it."""

    key: str
    text: str


class Doubts(BaseModel):
    doubts: list[Doubt] = Field(max_length=3)


class Rules:
    def word(self, question: Question, answers: Answers) -> tuple[str, list[str]]:
        earlier = [text for key, text in answers.items() if key != question.key]
        things = plural(next(likely_things(earlier), "item"))
        said = " ".join(earlier)
        fitting = [x for x in question.options if any(mentions(said, word) for word in x.when)]
        options = [*fitting, *(each for each in question.options if not each.when)][:OPTIONS]
        return question.ask, [each.text.replace("{things}", things) for each in options]

    def read(self, asked: str, reply: str) -> Reading:
        return Reading(meaning="vague" if is_vague(reply) else "answer")

    def doubts(self, domain: Domain, answers: Answers) -> list[Doubt]:
        gaps = [
            Doubt(key=each.key, text=f"There is no answer on {each.key.replace('_', ' ')} yet.")
            for each in domain.questions
            if each.required and each.key not in answers
        ]
        return [*gaps, *_contradictions(domain, answers)]

    def limits(self, domain: Domain, answers: Answers) -> list[str]:
        """What would not be built, so that the user hears of it while answers can still change."""
        try:
            plan = plan_from_parts(Spec(domain, dict(answers)), Switches())
        except RtacError as error:
            return [str(error)]
        return [f"Will not be built: {each.asked} ({each.note})" for each in plan.not_built]


class ModelAdviser(Rules):
    def __init__(self, model: Model) -> None:
        self._model = model

    def word(self, question: Question, answers: Answers) -> tuple[str, list[str]]:
        task = f"Next, ask this, and offer three short answers that fit theirs: {question.ask}"
        found = self._ask(f"{_so_far(answers)}{task}", Wording) if answers else None
        return (found.question, found.options) if found else super().word(question, answers)

    def read(self, asked: str, reply: str) -> Reading:
        task = (
            f"{yaml_text({'You asked': asked, 'They replied': reply})}"
            "Is that an answer, too vague to build on, or a wish to confirm, skip or go back? "
            "If it is vague, write one follow-up question."
        )
        return self._ask(task, Reading) or super().read(asked, reply)

    def doubts(self, domain: Domain, answers: Answers) -> list[Doubt]:
        keys = [each.key for each in domain.questions]
        task = (
            "List what is missing or contradictory, if anything is, each as a question to them "
            f"with the key that it concerns: {', '.join(keys)}."
        )
        found = self._ask(f"{_so_far(answers)}{task}", Doubts) or Doubts(doubts=[])
        doubts = [*super().doubts(domain, answers), *found.doubts]
        return list({each.key: each for each in doubts if each.key in keys}.values())

    def limits(self, domain: Domain, answers: Answers) -> list[str]:
        return []  # the model writes the project, and its plan says what it leaves out

    def _ask(self, task: str, shape: type[Shape]) -> Shape | None:
        role = "You interview someone about the software that they want. Write in their language."
        outcome = self._model.fill(f"{role}\n{task}", shape, cycles=1)
        if outcome.error:
            logger.warning("the model gave no usable reply, so rules stand in: %s", outcome.error)
        return outcome.value


def _so_far(answers: Answers) -> str:
    return f"Their answers so far:\n{yaml_text(answers)}"


def _contradictions(domain: Domain, answers: Answers) -> list[Doubt]:
    def first(phrases: list[str]) -> tuple[str, str] | None:
        stated = (
            (key, phrase)
            for phrase in phrases
            for key, text in answers.items()
            if mentions(text, phrase) and not _is_denied(phrase, text)
        )
        return next(stated, None)

    pairs = ((first(each.one), first(each.other)) for each in domain.conflicts)
    return [
        Doubt(key=one[0], text=f"“{one[1]}” ({one[0]}) contradicts “{other[1]}” ({other[0]}).")
        for one, other in pairs
        if one and other
    ]


def _is_denied(phrase: str, text: str) -> bool:
    return not has("no", phrase) and any(
        mentions(text, f"{x} {phrase}") for x in ("no", "not", "never", "without")
    )
