"""What a reply means. Only a whole reply is a command, so "skip empty rows" is an answer."""

import re
from collections.abc import Sequence
from typing import Literal

from rtac.apps.new.parts.ledger import FILLER
from rtac.apps.new.wording import stems, words

Command = Literal["confirm", "reject", "skip", "back"]

_COMMANDS: dict[Command, str] = {
    "skip": r"skip(?: (?:it|this|that))?(?: (?:one|question))?(?: for now)?|pass|later|move on|"
    r"next(?: question)?|no preference|(?:it )?doesn t matter|i don t (?:care|mind)|n a|none|"
    r"nothing|saltar|omitir|passer|überspringen|pular|跳过|スキップ",
    "back": r"(?:(?:go|take me|step) )?back(?: (?:up|one|a step|a question))?|undo|"
    r"(?:(?:go )?back to the )?(?:previous|last question)(?: question| one)?|"
    r"atrás|volver|retour|zurück|voltar|返回|戻る",
    "confirm": r"(?:(?:y|yes|yep|yeah|sure|ok|okay|fine|good|great|perfect|correct|right|confirm|"
    r"confirmed|done|all good|looks? (?:good|right|fine)(?: to me)?|sounds good|go ahead|go on|"
    r"continue|(?:that s|that is|it s|it is) (?:all|it|fine|right|correct|good)|build it|"
    r"(?:keep|leave) (?:it|that|both)(?: as it is)?|sí|si|oui|ja|sim|好|好的|はい) ?)+",
    "reject": r"no|n|nope|not quite|(?:that s )?wrong|(?:change|edit)(?: it| that)?|non|nein|não",
}
_COURTESY = re.compile(
    r"\b(?:please|thanks|thank you|let s|(?:can|could) (?:we|i|you)|i want to|i d like to|"
    r"just|wait|sorry|oh|actually)\b"
)
_CHANGE = re.compile(
    r"(?:(?:no|please|actually|wait|sorry|let's|can (?:we|i|you)|i want to|i'd like to),? )*"
    r"(?:change|edit|update|fix|redo|set|go back to|back to|cambiar|changer|ändern?) "
    r"(?:the |my |answer |question |number )*(?P<which>.+?)(?: answer| question)?"
    r"(?:(?: to |: ?)(?P<answer>.+)|\W*)",
    re.IGNORECASE | re.DOTALL,
)
_PLACES = {
    "1": 0, "first": 0,
    "2": 1, "second": 1, "two": 1,
    "3": 2, "third": 2, "three": 2, "last": 2,
}  # fmt: skip
_AROUND_A_PICK = words("the one option options number and i ll take pick choose go with")
_PICK_AND_MORE = re.compile(
    r"(?:option )?([123])(?:, ?| )(?:(?:but|and|plus|also|with) )+(.+)", re.I
)
_VAGUE = stems(
    "something stuff anything whatever good nice cool great usual normal maybe dunno idk know sure "
    "not don t kind sort etc idea really better pretty fine hmm"
)


def command_in(reply: str) -> Command | None:
    said = _bare(reply)
    return next((name for name, form in _COMMANDS.items() if re.fullmatch(form, said)), None)


def change_in(reply: str) -> tuple[str, str] | None:
    """What is to be changed, and to what, if the reply says so."""
    found = _CHANGE.fullmatch(reply)
    return (found["which"], found["answer"] or "") if found else None


def with_picks(reply: str, options: Sequence[str]) -> str | None:
    """The options that a reply such as "the second one" or "1, plus a logo" chooses."""
    if found := _PICK_AND_MORE.fullmatch(reply):
        picks, more = [found[1]], [found[2]]
    else:
        picks, more = [x for x in _bare(reply).split() if x not in _AROUND_A_PICK], []
    if picks and all(_PLACES.get(each, len(options)) < len(options) for each in picks):
        return "; ".join([*(options[_PLACES[each]] for each in picks), *more])
    return None


def is_vague(answer: str) -> bool:
    return not stems(answer) - FILLER - _VAGUE


def _bare(reply: str) -> str:
    return " ".join(_COURTESY.sub("", " ".join(words(reply))).split())
