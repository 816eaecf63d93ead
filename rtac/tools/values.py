"""Python's objects as the JSON values that plans work with."""

import dataclasses
import datetime
import enum
from collections.abc import Generator, Mapping
from decimal import Decimal
from pathlib import PurePath
from typing import Any
from uuid import UUID


def to_json(value: Any) -> Any:
    """An object with no JSON form is left as it is: a plan can still pass it to another tool."""
    if isinstance(value, enum.Enum):
        return to_json(value.value)
    if value is None or isinstance(value, str | int | float | type):
        return value
    if dataclasses.is_dataclass(value):
        value = {each.name: getattr(value, each.name) for each in dataclasses.fields(value)}
    elif hasattr(type(value), "model_dump"):
        value = value.model_dump(by_alias=True)
    elif hasattr(type(value), "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {to_json(key): to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset | Generator):
        return [to_json(item) for item in value]
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, Decimal):
        return float(value)
    return str(value) if isinstance(value, UUID | PurePath) else value
