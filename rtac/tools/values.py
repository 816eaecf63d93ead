"""Python's objects as the JSON values that plans work with."""

import dataclasses
import datetime
import enum
import json
from collections.abc import Generator, Mapping
from decimal import Decimal
from pathlib import PurePath
from typing import Any
from uuid import UUID

from rtac.errors import RtacError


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


def as_plain_json(value: Any) -> Any:
    """A result as it is shown: an object with no JSON form becomes its text."""
    from pydantic_core import to_json as dump

    try:
        return json.loads(dump(value, fallback=str, inf_nan_mode="null", bytes_mode="base64"))
    except ValueError as error:
        raise RtacError(f"the plan ran, but a result cannot be written as JSON: {error}") from error
