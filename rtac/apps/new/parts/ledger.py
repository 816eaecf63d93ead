"""The account of what a spec asks for. A request counts as built only if each word is explained."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from rtac.apps.new.parts.blueprints import Blueprint
from rtac.apps.new.plan import Message, Request
from rtac.apps.new.wording import clauses, has, sentences, stem, stems, words

NO_PART = "no part does this"
FILLER = stems(
    """a an the and or of to in on at for from by with as into via it its them their they this that
    these those is are be been i we my our me us you your s can could should must will would shall
    want need like have has let lets allow able ability option also just please all any each every
    some new existing one user visitor people anyone everyone use using there which where so do
    simple small basic little quick easy easily nice site website web app application project
    feature support provide include make get work run way thing"""
)
# What people often ask for, and no part does. These are caught even within a description.
LACKING = (
    r"log[ -]?ins?|sign[ -]?(?:in|on)|auth\w{2,}ation|auth|oauth\d?|sso|user accounts?|passwords?|"
    r"permissions?|payments?|pay|checkout|stripe|paypal|cart|uploads?|notifications?|reminders?|"
    r"sends? (?:\w+ ){0,2}e-?mails?|sms|maps?|real[ -]?time|charts?|dashboards?|multiplayer|voice|"
    r"slack|discord|telegram|whatsapp|javascript|react|vue|django|flask|postgres\w*|mysql|mongo\w*|"
    r"docker|kubernetes|cloud|aws|scrap(?:e|es|ing|er)|streaming|kafka|spark|gpu"
)
NEGATION = r"no|not|never|without|don'?t|doesn'?t|cannot|can'?t|nobody"
_REASON = re.compile(r",? (?:so that|so|because|since|in order to) .*", re.IGNORECASE)
_ELABORATION = re.compile(r",|:| (?:with|that|which|where) ", re.IGNORECASE)


@dataclass(frozen=True)
class Ability:
    """Something that the parts do. `words` may stand in a request for it, besides the `trigger`."""

    trigger: str
    note: str
    words: str = ""

    def is_asked(self, clause: str) -> bool:
        return has(self.trigger, clause)


Match = Callable[[str], list[Ability]]


@dataclass
class Ledger:
    built: list[Request] = field(default_factory=list)
    not_built: list[Request] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    # Stems of the records, fields and columns, which any request may name.
    names: set[str] = field(default_factory=set)

    def build(self, asked: str, note: str) -> None:
        self.built.append(Request(asked=asked, note=note))

    def refuse(self, asked: str, note: str = NO_PART) -> None:
        if all(each.asked != asked for each in self.not_built):
            self.not_built.append(Request(asked=asked, note=note))

    def weigh(self, sentence: str, match: Match) -> None:
        """`match` switches on the parts that a clause asks for, and returns them."""
        verdicts = [(x, *self._verdict(x, match(x))) for x in self._requests(sentence)]
        if len({is_built for _, is_built, _ in verdicts}) == 1:
            notes = "; ".join(dict.fromkeys(note for *_, note in verdicts))
            verdicts = [(sentence, verdicts[0][1], notes)]
        for asked, is_built, note in verdicts:
            (self.build if is_built else self.refuse)(asked, note)

    def unexplained(self, text: str, abilities: Iterable[Ability] = ()) -> list[str]:
        known = FILLER | self.names
        for each in abilities:
            text = re.sub(rf"\b(?:{each.trigger})\b", " ", text, flags=re.IGNORECASE)
            known |= stems(each.words)
        return [word for word in words(text) if stem(word) not in known]

    def check_description(self, description: str) -> None:
        """A description says what the whole is, so only well-known wishes in it are requests."""
        for found in re.finditer(rf"\b(?:{LACKING})\b", description, re.IGNORECASE):
            if self.unexplained(found[0]) and not has(NEGATION, description[: found.start()]):
                self.refuse(f"{found[0]}, in “{description}”")

    def _requests(self, sentence: str) -> list[str]:
        """In "search by title and author", the second clause belongs to the first."""
        requests: list[str] = []
        for clause in clauses(sentence):
            if self.unexplained(clause):
                requests.append(clause)
            elif requests:
                requests[-1] += f" and {clause}"
        return requests

    def _verdict(self, clause: str, abilities: list[Ability]) -> tuple[bool, str]:
        if not abilities:
            absence = Ability(f"{NEGATION}|{LACKING}", "", "required needed necessary accounts")
            is_declined = has(NEGATION, clause) and not self.unexplained(clause, [absence])
            return (True, "left out, as asked") if is_declined else (False, NO_PART)
        notes = "; ".join(dict.fromkeys(each.note for each in abilities))
        if left := self.unexplained(clause, abilities):
            return False, f"only in part: {notes}. Nothing covers “{' '.join(left)}”"
        return True, notes


@dataclass
class Design:
    """What one kind of project makes of a spec."""

    parts: Blueprint
    config: dict[str, Any]
    packages: list[str]
    overview: list[str]
    sequence: list[Message]


def messages(*arrows: tuple[str, str, str]) -> list[Message]:
    return [Message(sender=one, receiver=other, text=text) for one, other, text in arrows]


def description_and_requests(purpose: str) -> tuple[str, list[str]]:
    """ "A shop with search, so that…" is described as "A shop", and requests "search"."""
    first, *others = [_REASON.sub("", each) for each in sentences(purpose)] or [""]
    description, *rest = _ELABORATION.split(first, maxsplit=1)
    return description, [each.strip() for each in (*rest, *others)]
