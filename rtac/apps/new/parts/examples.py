"""What the templates need to know of a field: its Python type, and values for the tests."""

from typing import Any

from rtac.apps.new.parts.blueprints import FieldType, RecordField

_PYTHON: dict[FieldType, str] = {
    "integer": "int", "link": "int", "number": "float", "yes_no": "bool", "date": "dt.date",
    "datetime": "dt.datetime", "time": "dt.time",
}  # fmt: skip
_EXAMPLES: dict[FieldType, tuple[Any, Any]] = {
    "text": ("Amber", "Birch"),
    "long_text": ("Amber, at length", "Birch, at length"),
    "yes_no": (False, True),
    "date": ("2030-01-15", "2030-02-20"),
    "datetime": ("2030-01-15T09:30:00", "2030-02-20T14:45:00"),
    "time": ("09:30:00", "14:45:00"),
    "email": ("amber@example.com", "birch@example.com"),
    "url": ("https://example.com/amber", "https://example.com/birch"),
    "link": (1, 2),
}


def python_type(field: RecordField) -> str:
    if field.type == "choice":
        return f"typing.Literal[{', '.join(map(repr, field.choices))}]"
    return _PYTHON.get(field.type, "str")


def example(field: RecordField, which: int) -> Any:
    """Two valid values, which differ where the field allows it."""
    if field.type == "choice":
        return field.choices[-which]
    if field.type in ("integer", "number"):
        least = field.least if field.least is not None else min(1, (field.most or 0) - 1)
        return (least, field.most if field.most is not None else least + 1)[which]
    return _EXAMPLES[field.type][which]


def wrong_value(field: RecordField) -> Any:
    if field.most is not None:
        return field.most + 1
    if field.least is not None:
        return field.least - 1
    return ["a list"] if field.type in ("text", "long_text") else "not valid"


def default(field: RecordField) -> Any:
    return False if field.type == "yes_no" and field.default is None else field.default
