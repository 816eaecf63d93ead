"""A record's fields, from words such as "rating (1-5, optional)" or from a mapping."""

import re
from collections.abc import Iterator
from typing import Any

from rtac.apps.new.parts.blueprints import FieldType, RecordField, Scalar
from rtac.apps.new.parts.ledger import Ledger, in_part
from rtac.apps.new.wording import (
    as_list,
    as_switch,
    as_text,
    clauses,
    has,
    singular,
    snake,
    stem,
    words,
)

# The first that a description holds is its type.
_TYPES: dict[FieldType, str] = {
    "long_text": "long text|longtext|textarea|multi-?line(?: text)?|paragraphs?",
    "datetime": "date ?(?:and )?time|timestamp",
    "date": "date",
    "time": "time",
    "email": "e-?mail(?: address)?",
    "url": "url|web address",
    "yes_no": "bool(?:ean)?|checkbox|flag|yes ?(?:/|or)? ?no|true ?(?:/|or) ?false",
    "integer": "int(?:eger)?|whole number",
    "number": "float|decimal|number|numeric|money|currency|double|real",
    "text": "str(?:ing)?|(?:short |free )?text|varchar|char|phone",
}
# With no description, the last word of the label tells.
_LABELS: dict[FieldType, str] = {
    "long_text": "notes description body content message comment instructions steps ingredients "
    "bio summary details review method",
    "date": "date deadline birthday due day",
    "time": "time",
    "email": "email mail",
    "url": "url website link homepage",
    "yes_no": "done completed finished paid active available published read returned favourite "
    "favorite vegetarian vegan urgent",
    "integer": "year count quantity qty age rating stars pages servings stock seats capacity "
    "minutes days guests",
    "number": "price amount cost total weight salary budget distance fee score hours",
    "text": "name title author category status phone address location genre subject type city "
    "priority tags owner isbn",
}
_UNSTORABLE = r"images?|photos?|pictures?|files?|attachments?|uploads?|passwords?|avatars?|videos?"
_NUMBER = r"(-?\d{1,15}(?:\.\d{1,15})?)"
_RANGE = re.compile(
    rf"(?:from |between )?{_NUMBER} ?(?:-|\u2013|\.\.|to|and) ?{_NUMBER}(?: stars)?"
)
_BOUNDS = {
    "least": re.compile(rf"(?:\bmin(?:imum)?|at least|>=):? ?{_NUMBER}"),
    "most": re.compile(rf"(?:\bmax(?:imum)?|at most|up to|<=):? ?{_NUMBER}"),
}
_DEFAULT = re.compile(r"\bdefaults?(?: to| is)?[:=]? ?([^,;]+)", re.IGNORECASE)
_MARKS = re.compile(r"\b(?:optional|required|mandatory|unique)\b", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:an?|the|its|their|some|whether (?:it is|it's|they are))\s+", re.I)
_CHOOSING = re.compile(r"^\W*(?:one of|either|enum|choices?|select|dropdown|options?)\b", re.I)
_CHOICE_KEYS = ("choices", "options", "values", "enum", "one_of", "allowed")
_NAME_KEYS = ("name", "field", "label", "column")


def named_items(given: Any) -> Iterator[tuple[str, Any]]:
    """Each name with what describes it, from a mapping, a list or a line of words."""
    if isinstance(given, dict):
        yield from given.items()
        return
    for item in clauses(given) if isinstance(given, str) else as_list(given):
        if not isinstance(item, dict):
            yield label_and_detail(as_text(item))
        elif len(item) > 1 and (key := next((x for x in _NAME_KEYS if x in item), None)):
            yield as_text(item[key]), {k: v for k, v in item.items() if k != key}
        elif list(item) == ["name"] and not _stated_type(as_text(item["name"])):
            yield as_text(item["name"]), ""
        else:
            yield from item.items()


def label_and_detail(text: str) -> tuple[str, str]:
    starts = [x.start() for x in (re.search(r"[(:\[]| - ", text), _RANGE.search(text)) if x]
    cut = min(starts, default=len(text))
    marks = _MARKS.findall(text[:cut])
    label = _ARTICLE.sub("", as_text(_MARKS.sub("", text[:cut])))
    return label, ", ".join(filter(None, [text[cut:].removeprefix(" - ").strip("():[] "), *marks]))


def is_usual_field(label: str) -> bool:
    return _usual_type(label) is not None


def read_fields(given: Any, owner: str, records: list[str], ledger: Ledger) -> list[RecordField]:
    """The first is required. So are all the others, if the spec marks only those that are not."""
    fields: dict[str, RecordField] = {}
    optional = set()
    for label, detail in named_items(given):
        said = _description(detail)
        if snake(label) in ("", "id"):  # every record has one
            continue
        if has(rf"(?:{_UNSTORABLE})$", label) or has(rf"^(?:{_UNSTORABLE})", said):
            ledger.refuse(f"{owner}: {label}", "files and passwords cannot be stored")
            continue
        field, left = _field(label, said, _listed_choices(detail), owner, records)
        if words(left):
            ledger.refuse(
                f"{owner}: {label} ({as_text(detail)})",
                in_part(f"a field of {field.type}", words(left)),
            )
        if has("optional", said):
            optional.add(field.name)
        fields.setdefault(field.name, field)
    marks_required = any(each.required for each in fields.values())
    for place, each in enumerate(fields.values()):
        if not marks_required and (place == 0 or optional) and each.name not in optional:
            each.required = each.type != "yes_no" and each.default is None
    return list(fields.values())


def _description(detail: Any) -> str:
    if not isinstance(detail, dict):
        return "" if isinstance(detail, list) else as_text(detail)
    said = []
    for key, value in detail.items():
        switch = None if key == "default" else as_switch(value)
        if key in ("required", "optional", "nullable") and switch is not None:
            said.append("required" if switch == (key == "required") else "optional")
        elif switch is not None:
            said.append(key if switch else "")
        elif key not in (*_CHOICE_KEYS, "description", "label", "help", "example"):
            said.append(as_text(value) if key == "type" else f"{key} {as_text(value)}")
    return ", ".join(said)


def _listed_choices(detail: Any) -> list[str]:
    if isinstance(detail, dict):
        detail = next((detail[key] for key in _CHOICE_KEYS if key in detail), None)
        detail = clauses(detail) if isinstance(detail, str) else detail
    return [as_text(each) for each in detail if as_text(each)] if isinstance(detail, list) else []


def _field(
    label: str, said: str, choices: list[str], owner: str, records: list[str]
) -> tuple[RecordField, str]:
    """The field, and the words of its description that it does not honour."""
    field = RecordField(label=as_text(label.replace("_", " ")))
    field.required, field.unique = has("required|mandatory", said), has("unique", said)
    default = _DEFAULT.search(said)
    rest = _CHOOSING.sub("", _DEFAULT.sub("", _MARKS.sub("", said)))
    unbounded = _take_bounds(field, rest)
    choices = choices or _written_choices(unbounded)
    link = _linked(label, rest, owner, records)
    if choices:
        field.type, field.choices, rest = "choice", list(dict.fromkeys(choices)), ""
    elif link:
        field.type, field.link, rest = "link", link, ""
        field.label = re.sub(r"(?i) id$", "", field.label)
    else:
        is_bounded = unbounded != rest
        numeric: FieldType = (
            "number" if "." in rest or _usual_type(label) == "number" else "integer"
        )
        field.type = _stated_type(rest) or (numeric if is_bounded else _usual_type(label)) or "text"
        rest = unbounded if field.type in ("integer", "number") else rest
        rest = re.sub(rf"(?i)\b(?:{_TYPES[field.type]}|an?|type)\b", "", rest)
    if field.type not in ("integer", "number"):
        field.least = field.most = None
    if default:
        field.default = _default(field, default[1].strip("'\" "))
        field.required &= field.default is None
        rest += default[0] if field.default is None else ""
    return field, rest


def _take_bounds(field: RecordField, text: str) -> str:
    if (found := _RANGE.search(text)) and number(found[1]) < number(found[2]):
        field.least, field.most = number(found[1]), number(found[2])
        return text.replace(found[0], "")
    for name, pattern in _BOUNDS.items():
        if found := pattern.search(text):
            setattr(field, name, number(found[1]))
            text = text.replace(found[0], "")
    return text


def number(text: str) -> int | float:
    return float(text) if "." in text else int(text)


def _written_choices(text: str) -> list[str]:
    parts = [x.strip(" :()[]'\"") for x in re.split(r"[,/|]| or ", text)]
    choices = [each for each in parts if words(each)]
    is_type = any(re.fullmatch(x, text.strip(" ,"), re.I) for x in _TYPES.values())
    starts_with_type = bool(choices) and has(
        r"^(?:str(?:ing)?|int(?:eger)?|float|text)$", choices[0]
    )
    is_short = all(len(words(each)) <= 3 for each in choices)
    return choices if len(choices) > 1 and is_short and not (is_type or starts_with_type) else []


def _linked(label: str, said: str, owner: str, records: list[str]) -> str:
    by_key = {snake(name): name for name in records}
    named = [by_key[key] for key in map(singular, words(said)) if key in by_key]
    key = snake(label).removesuffix("_id")
    is_plain = (key == snake(label) and _stated_type(said)) or by_key.get(key) == owner
    return named[0] if named else "" if is_plain else by_key.get(key, "")


def _stated_type(text: str) -> FieldType | None:
    return next((name for name, pattern in _TYPES.items() if has(pattern, text)), None)


def _usual_type(label: str) -> FieldType | None:
    said = snake(label).split("_")
    if said[0] in ("is", "has") or said == ["in", "stock"]:
        return "yes_no"
    if said[:2] == ["number", "of"]:
        return "integer"
    if said[0] == "date" or said[-1] == "on":
        return "date"
    if has("cook(?:ing)?|prep(?:aration)?|reading|lead", " ".join(said[:-1])):
        return "text"  # such a time is a length of time
    return next(
        (x for x, known in _LABELS.items() if stem(said[-1]) in map(stem, known.split())), None
    )


def _default(field: RecordField, text: str) -> Scalar | None:
    if field.type == "yes_no":
        return as_switch(text)
    if field.type in ("integer", "number"):
        return number(text) if re.fullmatch(_NUMBER, text) else None
    return text if field.type in ("text", "long_text") or text in field.choices else None
