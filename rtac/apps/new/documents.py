"""Reading and writing the YAML files of `rtac new`: specs, domains and plans."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from rtac.errors import RtacError, field_faults
from rtac.files import read_text
from rtac.tools.documents import parse_yaml

FORMAT_VERSION = 1
MAX_DEPTH = 20
_MAX_BYTES = 4 * 2**20


Shape = TypeVar("Shape", bound=BaseModel)


def read_document(path: str | Path, max_bytes: int = _MAX_BYTES) -> Any:
    too_deep = RtacError(f"{path}: nested more than {MAX_DEPTH} levels deep")
    try:
        found = [value for _, value in parse_yaml(read_text(path, max_bytes), str(path))]
        if _depth(found) > MAX_DEPTH + 1:
            raise too_deep
    except RecursionError:
        raise too_deep from None
    if len(found) != 1:
        raise RtacError(f"{path}: {'holds several documents' if found else 'is empty'}")
    version = found[0].get("format_version") if isinstance(found[0], dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise RtacError(f"{path} was written by a newer rtac; upgrade to open it")
    return found[0]


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def validated(shape: type[Shape], document: Any, place: str | Path) -> Shape:
    try:
        return shape.model_validate(document)
    except ValidationError as error:
        raise RtacError(f"{place}: {'; '.join(field_faults(error))}") from error


def yaml_text(value: Any) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=100)
