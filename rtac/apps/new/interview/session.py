"""An interview that takes one reply at a time, and can be saved after each."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from rtac.agent import Model
from rtac.apps.new.documents import FORMAT_VERSION, read_document, validated, yaml_text
from rtac.apps.new.domain import GENERAL, Domain, Question, likeliest_domain, load_domains
from rtac.apps.new.interview.advisers import Doubt, ModelAdviser, Rules
from rtac.apps.new.interview.replies import change_in, command_in, is_vague, with_picks
from rtac.apps.new.spec import Spec
from rtac.errors import RtacError, UsageError
from rtac.files import write_text

MAX_REPLY_CHARACTERS = 10_000
_FIRST_CHOICES = ("tool_assistant", "data_processing", "web_development")

Stage = Literal["domain", "question", "follow_up", "check", "review", "done"]


@dataclass(frozen=True)
class Prompt:
    text: str
    options: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "\n".join([self.text, *(f"  {n}. {x}" for n, x in enumerate(self.options, 1))])


class _State(BaseModel, extra="forbid"):
    format_version: int = FORMAT_VERSION
    domain: Domain | None = None
    stage: Stage = "domain"
    # The question that is open, and the words that it was put in.
    key: str = ""
    asked: str = ""
    options: list[str] = []
    answers: dict[str, str] = {}
    skipped: list[str] = []
    # Gaps and contradictions: those still to be raised, and those that were.
    doubts: list[Doubt] = []
    raised: list[Doubt] = []


class Interview:
    """Show `prompt`, pass the user's words to `reply`, and repeat until `is_done`.

    With a `path`, it is saved there after each reply, and goes on from what is there.
    """

    def __init__(
        self, domain: Domain | None = None, model: Model | None = None, path: Path | None = None
    ) -> None:
        self._adviser = ModelAdviser(model) if model else Rules()
        self._path, self._notice = path, ""
        if path and path.exists():
            self._state = validated(_State, read_document(path), path)
            if domain and self._state.domain and domain.name != self._state.domain.name:
                raise UsageError(
                    f"{path} is an interview on {self._state.domain.name}; finish or delete it"
                )
            return
        self._state = _State(domain=domain)
        if domain:
            self._go_on()
        else:
            self._ask_domain()

    @property
    def prompt(self) -> Prompt:
        text = "\n".join(filter(None, [self._notice, self._state.asked]))
        return Prompt(text, tuple(self._state.options))

    @property
    def is_done(self) -> bool:
        return self._state.stage == "done"

    @property
    def spec(self) -> Spec:
        """Of the answers so far."""
        state, domain = self._state, self._domain
        answers = {x.key: state.answers[x.key] for x in domain.questions if x.key in state.answers}
        return Spec(domain, answers, open_points=[x.text for x in Rules().doubts(domain, answers)])

    def reply(self, text: str) -> Prompt:
        if self.is_done:
            raise RtacError("the interview is over")
        text, self._notice = text.strip(), ""
        if len(text) > MAX_REPLY_CHARACTERS:
            self._notice = f"A reply may have {MAX_REPLY_CHARACTERS:,} characters at most."
        elif not text:
            self._notice = "Give a number or your own words, or say skip, back or change."
        elif self._state.stage == "domain":
            self._choose_domain(text)
        elif not self._change(text):
            self._take(text)
        if self._path:
            write_text(self._path, yaml_text(self._state.model_dump()))
        return self.prompt

    @property
    def _domain(self) -> Domain:
        if self._state.domain is None:
            raise RtacError("the interview has not begun")
        return self._state.domain

    @property
    def _keys(self) -> list[str]:
        return [each.key for each in self._domain.questions]

    @property
    def _question(self) -> Question:
        return self._domain.questions[self._keys.index(self._state.key)]

    def _ask_domain(self) -> None:
        domains = load_domains()
        options = [domains[name].title for name in _FIRST_CHOICES]
        self._show(
            "domain", "What would you like to build? Choose, or describe your idea.", options
        )

    def _choose_domain(self, text: str) -> None:
        domains, state = load_domains(), self._state
        if command_in(text) not in (None, "skip"):
            self._notice = "This is the first question."
            return
        picked = with_picks(text, state.options) or text
        by_name = {x.casefold(): each for each in domains.values() for x in (each.name, each.title)}
        named = by_name.get(picked.casefold())
        state.domain = named or likeliest_domain(picked, domains.values()) or domains[GENERAL]
        state.answers, state.skipped, state.raised = {}, [], []
        self._notice = f"The domain is {state.domain.name.replace('_', ' ')}."
        if not (named or command_in(text) or is_vague(text)) and len(text.split()) > 2:
            state.answers[self._keys[0]] = text
        self._go_on()

    def _change(self, text: str) -> bool:
        """Obeys "change the design to dark", and in the review also "design" or "3" alone."""
        is_review = self._state.stage == "review"
        which, answer = change_in(text) or (text.partition(":")[::2] if is_review else ("", ""))
        by_number = {str(number): key for number, key in enumerate(self._keys, 1)}
        key = by_number.get(which) or self._domain.key_for(which)
        if key not in self._keys:
            return False
        if answer.strip():
            self._state.answers[key] = answer.strip()
            self._notice = f"The {key.replace('_', ' ')} is now: {answer.strip()}"
            self._go_on()
        else:
            self._ask(key)
        return True

    def _take(self, text: str) -> None:
        state = self._state
        command, picked = command_in(text), with_picks(text, state.options)
        reading = None if command or picked else self._adviser.read(state.asked, text)
        meaning = command or (reading.meaning if reading else "answer")
        if meaning == "back":
            self._go_back()
        elif state.stage == "review":
            self._finish(meaning == "confirm")
        elif meaning == "skip" or (meaning == "reject" and state.key not in state.answers):
            self._skip()
        elif meaning == "confirm" and (state.key in state.answers or state.stage == "check"):
            self._go_on()
        elif meaning in ("confirm", "reject") or (
            text.isdecimal() and len(text) < 3 and not picked
        ):
            self._notice = "Give the number of an option, or your own words."
        else:
            is_unclear = reading is not None and meaning == "vague" and state.stage == "question"
            state.answers[state.key] = self._joined(picked or text)
            if reading and is_unclear:
                self._show(
                    "follow_up", reading.follow_up or self._question.follow_up, state.options
                )
            else:
                self._go_on()

    def _joined(self, answer: str) -> str:
        """A follow-up adds to the answer before it, unless that said nothing."""
        before = self._state.answers.get(self._state.key, "")
        is_added = self._state.stage == "follow_up" and not is_vague(before)
        return f"{before}; {answer}" if is_added else answer

    def _skip(self) -> None:
        state = self._state
        if state.stage == "follow_up" and is_vague(state.answers[state.key]):
            del state.answers[state.key]
        state.skipped.append(state.key)
        self._go_on()

    def _go_back(self) -> None:
        state = self._state
        if state.stage == "question" and state.key == self._keys[0]:
            self._ask_domain()
        elif state.stage == "question":
            self._ask(self._keys[self._keys.index(state.key) - 1])
        else:
            self._ask(state.key if state.stage == "follow_up" else self._keys[-1])

    def _go_on(self) -> None:
        state = self._state
        unasked = [x for x in self._keys if x not in state.answers and x not in state.skipped]
        if unasked:
            self._ask(unasked[0])
            return
        # A model words the same doubt anew each time, so it is asked for them only once.
        adviser = Rules() if state.raised else self._adviser
        found = adviser.doubts(self._domain, state.answers)
        state.doubts = state.doubts or [each for each in found if each not in state.raised]
        if state.doubts:
            state.raised.append(doubt := state.doubts.pop(0))
            self._ask(doubt.key, doubt.text)
        else:
            self._review()

    def _ask(self, key: str, doubt: str = "") -> None:
        state = self._state
        state.key = key
        asked, options = self._adviser.word(self._question, state.answers)
        kept = (
            f"So far: {state.answers[key]} (say “keep it”, or answer anew)"
            if key in state.answers
            else ""
        )
        self._show(
            "check" if doubt else "question", "\n".join(filter(None, [doubt, asked, kept])), options
        )

    def _review(self) -> None:
        answers = self._state.answers
        lines = [
            f"  {n}. {key}: {answers.get(key, '(skipped)')}" for n, key in enumerate(self._keys, 1)
        ]
        limits = self._adviser.limits(self._domain, answers)
        closing = "Is this right? Say yes, or what to change, as in “change 2”."
        self._show("review", "\n".join(["Your answers:", *lines, *limits, closing]), [])

    def _finish(self, is_confirmed: bool) -> None:
        if is_confirmed and self._state.answers:
            self._show("done", "The interview is over.", [])
        else:
            self._notice = f"Which answer should change? Name one of: {', '.join(self._keys)}."

    def _show(self, stage: Stage, asked: str, options: list[str]) -> None:
        self._state.stage, self._state.asked, self._state.options = stage, asked, options
