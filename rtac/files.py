"""Reading and writing files, the same way everywhere."""

import errno
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rtac.errors import RtacError

STDIN = "-"
MAX_TEXT_BYTES = 64 * 2**20
BUNDLED_ADAPTER = Path(__file__).parent / "adapter"


def read_text(path: str | Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """The text of a UTF-8, -16 or -32 file (`-` is standard input), with `\\n` line ends."""
    return decode_text(read_bytes(path, max_bytes), path)


def read_bytes(path: str | Path, max_bytes: int) -> bytes:
    too_large = RtacError(f"{path}: larger than the limit of {max_bytes:,} bytes")
    try:
        if path == STDIN:
            data = sys.stdin.buffer.read(max_bytes + 1)
        elif Path(path).stat().st_size > max_bytes:  # without reading it; a pipe has no size
            raise too_large
        else:
            with Path(path).open("rb") as file:
                data = file.read(max_bytes + 1)
    except OSError as error:
        raise RtacError(f"{path}: {error.strerror}") from error
    if len(data) > max_bytes:
        raise too_large
    return data


def decode_text(data: bytes, path: str | Path) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RtacError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_yaml(path: str | Path) -> Any:
    """None for an empty file."""
    from rtac.yaml_text import parse_documents

    document, *others = parse_documents(read_text(path), str(path)) or [None]
    if others:
        raise RtacError(f"{path}: holds several documents; take away the `---` between them")
    return document


def json_fault(error: Exception) -> str:
    """What `json` raised, as a message. It quotes the text, which may be a comment or a fence."""
    if not isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error}"
    found = error.doc[error.pos : error.pos + 20].partition("\n")[0].rstrip("\r")
    if found.startswith(("]", "}")) and error.doc[: error.pos].rstrip().endswith(","):
        return f"not valid JSON: take away the comma before {found[0]}"
    where = repr(found) if found else "the end of the line"
    return f"not valid JSON: {error.msg.removesuffix(' at')} at {where}"


def refuse_overwrite(path: Path, overwrite: bool) -> None:
    """Call before the work starts, so that a long job does not fail at its end."""
    if path.exists() and not overwrite:
        raise RtacError(f"{path} exists; choose another path, or pass --overwrite")


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """A temporary path to write to, which becomes `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.urandom(4).hex()}.{path.name}")
    try:
        yield temporary
        temporary.replace(path)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            error.filename = str(path)  # a failed write names no file
        raise
    finally:
        temporary.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic_path(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def resource(folder: str) -> Path:
    """The project's `configs` or `datasets`: inside an installed wheel, or else in the checkout."""
    package = Path(__file__).parent
    installed = package / "resources" / folder
    return installed if installed.is_dir() else package.parent / folder
