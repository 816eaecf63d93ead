"""The last touches to a request: manners, capitals and typos, none of which alters a value."""

import re
from functools import partial

from rtac.data.synthesize.chance import Chance

# A value travels between these marks until the request is finished.
_OPEN, _CLOSE = "\ue000", "\ue001"
_VALUE = re.compile(f"({_OPEN}[^{_CLOSE}]*{_CLOSE})")
# Frames are written for the usual value. These mend what an unusual one makes of them.
_MENDS = [
    (re.compile(pattern), mended)
    for pattern, mended in (
        (rf"\bon (?={_OPEN}(today|tomorrow|yesterday|this |a week|two weeks|\d+ days))", ""),
        (rf"\bin (?={_OPEN}(in|on) )", ""),
        (r" (up|off|out|down|back|away) (it|them)\b(?! all)", r" \2 \1"),
        (r"\bthat them owns\b", "that they own"),
        (r"\bthat them\b", "that they"),
        (r"\bthem is\b", "they are"),
        (r"\bthe (\w+) (?:of|on) it\b", r"its \1"),
        (r"\bme is\b", "I am"),
    )
]
# "I want to show me the list" is to be avoided.
_SPEAKER_ACTS = re.compile("I want to|I have to|we need to|let's|help me|time to")
_FOR_SPEAKER = re.compile(r"\b(\w+(?<!to)(?<!by) me|show|display|provide)\b")
_FILLER = re.compile(r"\b(the|an?) |\bthat are ")
_SENTENCE_START = re.compile(r"(?<=[.!?] )[a-z]")
_LONG_WORD = re.compile(r"\b[a-z]{5,}\b")


def verbatim(text: str) -> str:
    return f"{_OPEN}{text}{_CLOSE}"


def unmarked(text: str) -> str:
    return text.replace(_OPEN, "").replace(_CLOSE, "")


def as_request(command: str, chance: Chance) -> str:
    """A command as someone would put it: bare, polite, or as a question."""
    if ". " in _VALUE.sub("", command) or command.startswith("for ") or command.endswith("?"):
        return command
    wanted = re.fullmatch("(?:give|show|get) me (.*)", command)
    if wanted and not re.search(",|;| and ", command) and chance.maybe(0.35):
        return chance.frame("wish", wanted[1])
    request = command if chance.maybe(0.5) else chance.frame("command", command)
    return command if _SPEAKER_ACTS.match(request) and _FOR_SPEAKER.search(command) else request


def finish(text: str, chance: Chance, chatty: bool = True, is_open_ended: bool = False) -> str:
    """Adds what surrounds a request, then types it carefully or not."""
    for pattern, mended in _MENDS:
        text = pattern.sub(partial(_mend, mended), text)
    careful = chance.maybe(0.6)
    closes = chatty and not is_open_ended and chance.maybe(0.08)
    if (
        not is_open_ended
        and not text.endswith(("?", "!", "."))
        and (closes or (careful and chance.maybe(0.45)))
    ):
        text += "."
    if chatty and chance.maybe(0.13):
        text = f"{chance.frame('opener')} {text}"
    if closes:
        text = f"{text} {chance.frame('closer')}"
    parts = _VALUE.split(text)
    if careful:
        parts[0] = parts[0][:1].upper() + parts[0][1:]
        parts[::2] = [_SENTENCE_START.sub(lambda m: m[0].upper(), part) for part in parts[::2]]
    elif chance.maybe(0.5):
        parts[::2] = [part.lower() for part in parts[::2]]
    elif chance.maybe(0.5):
        parts[::2] = [_FILLER.sub("", part) for part in parts[::2]]
    if chance.maybe(0.03 if careful else 0.15):
        place = chance.randrange(0, len(parts), 2)
        parts[place] = _typo(parts[place], chance)
    return unmarked("".join(parts))


def _mend(mended: str, found: re.Match[str]) -> str:
    before = found.string[: found.start()]
    is_in_value = before.count(_OPEN) > before.count(_CLOSE)
    return found[0] if is_in_value else found.expand(mended)


def _typo(text: str, chance: Chance) -> str:
    words = list(_LONG_WORD.finditer(text))
    if not words:
        return text
    word = chance.choice(words)
    at = chance.randrange(word.start() + 1, word.end() - 1)
    dropped, doubled, swapped = text[at + 1], text[at] + text[at : at + 2], text[at + 1] + text[at]
    return text[:at] + chance.choice((dropped, doubled, swapped)) + text[at + 2 :]
