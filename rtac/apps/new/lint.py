"""Ruff, with the rules that every generated project carries in its pyproject.toml."""

import subprocess
from functools import lru_cache

from ruff import find_ruff_bin  # type: ignore[import-untyped]

from rtac.errors import RtacError

RULES = ["E4", "E7", "E9", "F", "I", "B", "ANN001", "ANN201"]
LINE_LENGTH = 100
_FORMATTING = ["format", "--config=format.skip-magic-trailing-comma=true"]


@lru_cache(maxsize=256)  # planning and building render the same files
def tidied(code: str, path: str, package: str) -> str:
    """The code with ruff's safe fixes and layout. A fault that remains raises `RtacError`."""
    checking = [
        "check",
        "--fix",
        "--quiet",
        "--output-format=concise",
        f"--select={','.join(RULES)}",
        "--per-file-ignores=tests/*:ANN",
        "--config=src=[]",  # or the current folder's packages would pass for the project's own
        f"--config=lint.isort.known-first-party=['{package}']",
    ]
    return _ruff(_FORMATTING, _ruff(checking, code, path), path)


def _ruff(arguments: list[str], code: str, path: str) -> str:
    common = ["--isolated", "--no-cache", "--target-version=py311", f"--line-length={LINE_LENGTH}"]
    done = subprocess.run(
        [find_ruff_bin(), *arguments, *common, f"--stdin-filename={path}", "-"],
        input=code,
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise RtacError(done.stderr.strip())
    return done.stdout
