"""Names, texts and IDs, from the lists in `values.yaml`."""

import re
from random import Random
from typing import Any
from uuid import UUID

from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.values.sample import Sample, as_written, checked
from rtac.data.synthesize.words import lexicon
from rtac.tools import Schema


def string(kind: str, chance: Chance, description: str = "") -> Sample:
    """A value of that kind, in the letter case and spacing that the description asks for."""
    rule = lexicon("values")["strings"][kind]
    is_rare = "rare" in rule and chance.maybe(0.06)
    literal, _, spoken = _one_of(rule["rare" if is_rare else "values"], chance).partition("|")
    said = spoken if spoken and chance.maybe(0.8) else literal
    quoted = rule.get("quoted")
    if quoted is True:
        return _quoted(literal, chance)
    literal = _in_form(literal, description.lower())
    if said == literal and chance.maybe(0.3 if quoted else 0.04):
        return _quoted(literal, chance)
    return Sample(literal, verbatim(said))


def _in_form(text: str, description: str) -> str:
    if re.search("digits only|only digits", description) and re.search(r"\d{3}", text):
        return re.sub(r"\D", "", text)
    if re.search("(no|without) spaces?", description):
        text = text.replace(" ", "")
    if re.search("upper.?case|capitals", description):
        return text.upper()
    return text.lower() if re.search("lower.?case", description) else text


def like(example: str, chance: Chance) -> str:
    """The example with other digits, as many as it has."""

    def other(digits: re.Match[str]) -> str:
        width = len(digits[0])
        if digits[0].startswith("0") and width > 1:
            return str(chance.own_number(1, 10 ** (width - 1) - 1)).zfill(width)
        return str(chance.own_number(10 ** (width - 1), 10 ** max(width, 1 + is_short) - 1))

    # One digit alone would give too few IDs.
    is_short = sum(map(str.isdigit, example)) == 1 and example[-1].isdigit()
    return re.sub(r"\d{1,12}", other, example)


def filled(pattern: str, chance: Chance) -> str:
    """Puts a value in the place of each `{kind}`, and a digit in that of each `#` not escaped."""

    def part(found: re.Match[str]) -> str:
        if found[0].endswith("#"):
            return str(chance.randint(1, 9)) if found[0] == "#" else "#"
        return _one_of(lexicon("values")["strings"][found[1]]["values"], chance).partition("|")[0]

    return re.sub(r"\\?#|\{(\w+)\}", part, pattern)


def _one_of(patterns: list[str], chance: Chance) -> str:
    # Patterns made of other values differ between the parts through those values.
    are_composed = all("{" in pattern for pattern in patterns)
    return filled(chance.choice(patterns) if are_composed else chance.own(patterns), chance)


def identifiers(shape: str, schema: Schema, count: int, chance: Chance) -> list[Sample]:
    """Different IDs of one shape."""
    samples = [_identifier(shape, schema, chance) for _ in range(count)]
    if len({sample.literal for sample in samples}) < count:
        raise Unusable
    return samples


def some_shape(noun: str, chance: Chance) -> str:
    """Where no tool tells what its IDs look like, they might look like anything."""
    words = noun.split()
    initials = "".join(word[0] for word in words) if len(words) > 1 else words[0][:3]
    stem = chance.choice(lexicon("values")["id_stems"].get(noun, [initials]))
    starts = {f"{stem.upper()}-": 5.0, f"{stem[:2].upper()}-": 2, f"{stem}-": 2, f"{stem}_": 2}
    starts |= {f"{stem[0].upper()}-": 2, stem[0].upper(): 2, "": 1.5}
    starts[f"{chance.choice(lexicon('values')['id_prefixes'])}-"] = 1
    return chance.weighted(starts) + "1" * chance.choice((2, 3, 3, 4, 4, 5))


def _identifier(shape: str, schema: Schema, chance: Chance) -> Sample:
    if schema.get("type") in ("integer", "number"):
        number = int(like(re.sub(r"\D", "", shape), chance)) + max(0, int(schema.get("minimum", 0)))
        literal = float(number) if schema["type"] == "number" else number
        return checked(Sample(literal, verbatim(str(number))), schema)
    if schema.get("type") == "object":
        raise Unusable  # only another tool can supply a whole record
    if "pattern" in schema:
        return matching(schema, chance)
    if schema.get("format") == "uuid":
        return as_written(str(UUID(int=chance.getrandbits(128), version=4)))
    return checked(as_written(like(shape, chance).ljust(schema.get("minLength", 0), "0")), schema)


class _InOrder(Random):
    """rstr picks from sets of characters, whose order differs from one process to the next."""

    def choice(self, seq: Any) -> Any:
        return super().choice(sorted(seq) if isinstance(seq[0], str) else seq)


def matching(schema: Schema, chance: Chance) -> Sample:
    """A string that fits the schema's regular expression."""
    from rstr.xeger import Xeger

    try:
        literal = Xeger(_InOrder(chance.random()), star_plus_limit=6).xeger(schema["pattern"])
    except (re.error, KeyError, ValueError) as error:
        raise Unusable from error  # JavaScript's syntax, or a construct that rstr lacks
    if not literal or not literal.isprintable() or literal != literal.strip():
        raise Unusable
    return checked(as_written(literal), schema)


def _quoted(literal: str, chance: Chance) -> Sample:
    pairs = [pair for pair in ('""', '""', '""', "''", "''", "“”") if pair[0] not in literal]
    pair = chance.choice(pairs or ["«»"])
    return Sample(literal, verbatim(f"{pair[0]}{literal}{pair[1]}"))
