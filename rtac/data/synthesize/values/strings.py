"""Names, texts and IDs, from the lists in `values.yaml`."""

import re
from random import Random
from typing import Any
from uuid import UUID

from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.reading.slots import string_kind
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.values.sample import Sample, as_written, checked
from rtac.data.synthesize.words import lexicon, word_class
from rtac.tools import Schema


def string(kind: str, chance: Chance) -> Sample:
    rule = lexicon("values")["strings"][kind]
    is_rare = "rare" in rule and chance.maybe(0.06)
    literal = _one_of(rule["rare" if is_rare else "values"], chance)
    quoted = rule.get("quoted")
    if quoted is True or chance.maybe(0.5 if quoted else 0.08):
        return _quoted(literal, chance)
    return as_written(literal)


def filled(pattern: str, chance: Chance) -> str:
    """Puts a value in the place of each `{kind}`, and a digit in that of each `#`."""

    def part(found: re.Match[str]) -> str:
        if found[0] == "#":
            return str(chance.randint(1, 9))
        return _one_of(lexicon("values")["strings"][found[1]]["values"], chance)

    return re.sub(r"#|\{(\w+)\}", part, pattern)


def _one_of(patterns: list[str], chance: Chance) -> str:
    # Patterns made of other values differ between the parts through those values.
    are_composed = all("{" in pattern for pattern in patterns)
    return filled(chance.choice(patterns) if are_composed else chance.own(patterns), chance)


def name(entity: str, schema: Schema, chance: Chance) -> Sample:
    """What a thing of this entity is called."""
    if entity in word_class("people") and (entity != "customer" or chance.maybe(0.5)):
        kind = "person"
    elif entity in word_class("companies") or entity == "customer":
        kind = "company"
    elif (kind := string_kind(f"{entity} name")) not in ("team", "product"):
        kind = "project"
    return checked(string(kind, chance), schema)


def identifiers(noun: str, schema: Schema, count: int, chance: Chance) -> list[Sample]:
    """Different IDs of one kind of thing, which look alike as real ones do."""
    form = _id_form(noun, chance)
    samples = [_identifier(form, schema, chance) for _ in range(count)]
    if len({sample.literal for sample in samples}) < count:
        raise Unusable
    if count == 1 and isinstance(samples[0].literal, str) and chance.maybe(0.07):
        return [_quoted(samples[0].literal, chance)]
    return samples


def _id_form(noun: str, chance: Chance) -> str:
    words = noun.split()
    initials = "".join(word[0] for word in words) if len(words) > 1 else words[0][:3]
    stem = chance.choice(lexicon("values")["id_stems"].get(noun, [initials]))
    forms = {
        f"{stem.upper()}-{{0}}": 7,
        f"{words[0].upper()}-{{0}}": 3,
        f"{chance.choice(lexicon('values')['id_prefixes'])}-{{0}}": 1.5,
        f"{stem}_{{1:x}}": 1.5,
        f"{stem[0].upper()}{{0}}": 1.5,
        "{0}": 2,
    }
    return chance.weighted(forms)


def _identifier(form: str, schema: Schema, chance: Chance) -> Sample:
    number = chance.own_number(10, chance.choice((99, 999, 999, 9999, 99999)))
    if schema.get("type") in ("integer", "number"):
        return checked(as_written(number + max(0, int(schema.get("minimum", 0)) - 10)), schema)
    if schema.get("type") == "object":
        raise Unusable  # only another tool can supply a whole record
    if "pattern" in schema:
        return matching(schema, chance)
    if schema.get("format") == "uuid":
        return as_written(str(UUID(int=chance.getrandbits(128), version=4)))
    literal = form.format(number, number * 7919)
    return checked(as_written(literal.ljust(schema.get("minLength", 0), "0")), schema)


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
