"""The account of what a spec asks for. A request counts as built only if each word is explained."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from rtac.apps.new.parts.blueprints import Blueprint
from rtac.apps.new.plan import Message, Request
from rtac.apps.new.wording import clauses, has, mentions, sentences, stem, stems, words

NO_PART = "no part does this"
FILLER = stems(
    """a an the and or of to in on at for from by with as into via it its them their they this that
    these those is are be been i we my our me us you your s can could should must will would shall
    want need like have has let lets allow able ability option also just please all any each every
    some new existing one user visitor people anyone everyone use using there which where so do
    simple small basic little quick easy easily nice site website web app application project
    feature support provide include make get work run way thing family team club friend colleague"""
)
# What people often ask for, and no part does. These are caught even within a description.
LACKING = (
    r"log(?:ged)?[ -]?ins?|sign[ -]?(?:in|on)|auth\w{2,}ation|auth|oauth\d?|sso|user accounts?|"
    r"passwords?|permissions?|payments?|pay|checkout|stripe|paypal|cart|uploads?|notifications?|"
    r"reminders?|sends? (?:\w+ ){0,2}e-?mails?|e-?mail (?:the|an?|me|them|all|each|to|\w+[^s]s)|"
    r"sms|maps?|real[ -]?time|charts?|dashboards?|multiplayer|voice|slack|discord|telegram|"
    r"whatsapp|javascript|react|vue|django|flask|postgres\w*|mysql|mongo\w*|docker|kubernetes|"
    r"cloud|aws|scrap(?:e|es|ing|er)|streaming|kafka|spark|gpu"
)
NEGATION = r"no|not|never|without|cannot|nobody|(?:don|doesn|can)['\u2019]?t"
_NEEDLESS = rf"\b(?:{NEGATION}|{LACKING}|required|needed|necessary|accounts)\b"
_REASON = re.compile(r",? (?:so that|so|because|since|in order to) .*", re.IGNORECASE)
_ELABORATION = re.compile(
    r",|:| (?:with|that|where|and|(?<!predict )which|(?<!want )(?<!like )to) ", re.IGNORECASE
)


@dataclass(frozen=True)
class Ability:
    """Something that the parts do, and the phrases that ask for it, with commas between.

    `words` may also stand in such a request.
    """

    triggers: str
    note: str
    words: str = ""

    def is_asked(self, clause: str) -> bool:
        return any(mentions(clause, phrase) for phrase in self.triggers.split(","))

    def explains(self, clause: str) -> set[str]:
        found = (phrase for phrase in self.triggers.split(",") if mentions(clause, phrase))
        return stems(" ".join([self.words, *found]))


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
        known = FILLER.union(*(each.explains(text) for each in abilities))
        left = [x for x in words(text) if stem(x) not in known and stem(x) not in self.names]
        return left or list(self._lacking(text))

    def check_description(self, description: str) -> None:
        """A description says what the whole is, so only well-known wishes in it are requests."""
        if not has(NEGATION, description):
            for wish in self._lacking(description):
                self.refuse(f"{wish}, in “{description}”")

    def _lacking(self, text: str) -> list[str]:
        """A record may be called payments. But "log in" is not "log" and "in"."""
        found = re.findall(rf"\b(?:{LACKING})\b", text, re.IGNORECASE)
        return [each for each in found if stem(each.casefold()) not in self.names]

    def _requests(self, sentence: str) -> list[str]:
        """In "search by title and author", the second clause belongs to the first."""
        requests: list[str] = []
        for clause in clauses(sentence):
            if requests and not self.unexplained(clause):
                requests[-1] += f" and {clause}"
            elif stems(clause) - FILLER:
                requests.append(clause)
        return requests

    def _verdict(self, clause: str, abilities: list[Ability]) -> tuple[bool, str]:
        if not abilities:
            rest = re.sub(_NEEDLESS, "", clause, flags=re.IGNORECASE)
            is_declined = has(NEGATION, clause) and stems(rest) <= FILLER
            return (True, "left out, as asked") if is_declined else (False, NO_PART)
        notes = "; ".join(dict.fromkeys(each.note for each in abilities))
        if left := self.unexplained(clause, abilities):
            return False, in_part(notes, left)
        return True, notes


def in_part(made: str, left: list[str]) -> str:
    return f"nothing covers “{' '.join(left)}”; there is only: {made}"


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
    """In `A shop with search, so that…`, the description is `A shop`, and the request `search`."""
    first, *others = [_REASON.sub("", each) for each in sentences(purpose)] or [""]
    description, *rest = _ELABORATION.split(first, maxsplit=1)
    return description, [each.strip() for each in (*rest, *others)]
