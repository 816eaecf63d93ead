"""Running a model's Python in a subprocess, with limits, a temporary folder and no keys.

This guards against accidents, and is no sandbox: the code runs as the user, and can reach the
user's files and the network. Ask before calling it.
"""

import os
import signal
import site
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from rtac.errors import RtacError

MAX_FILE_BYTES = 64 * 2**20
_KEPT_OUTPUT_BYTES = 16_000
_PYTEST = ("-m", "pytest", "-q", "--tb=short", "--no-header", "-p", "no:cacheprovider")
# The child sets its own limits: `preexec_fn` can deadlock in a program with threads.
_LIMIT_AND_START = """
import os, resource, sys
for name, most in zip(("DATA", "FSIZE", "CPU", "CORE"), map(int, sys.argv[1:5])):
    kind = getattr(resource, f"RLIMIT_{name}")
    hard = resource.getrlimit(kind)[1]
    most = most if hard == resource.RLIM_INFINITY else min(most, hard)
    resource.setrlimit(kind, (most, most))
os.execv(sys.executable, [sys.executable, *sys.argv[5:]])
"""


@dataclass(frozen=True)
class Limits:
    seconds: int = 30
    # For each process.
    megabytes: int = 1024


@dataclass(frozen=True)
class Run:
    # None if it ran out of time, and negative if a signal ended it.
    status: int | None
    # The end of what it printed, with paths relative to its folder.
    output: str

    def check(self) -> str:
        """The output, or `RtacError` with it if the run failed."""
        if self.status != 0:
            raise RtacError(self.output or f"it ended with status {self.status} and no output")
        return self.output


def run_pytest(files: Mapping[str, str], *arguments: str, limits: Limits | None = None) -> Run:
    return run_python(files, [*_PYTEST, *arguments], limits)


def run_python(
    files: Mapping[str, str], arguments: Sequence[str], limits: Limits | None = None
) -> Run:
    """Runs `python ARGUMENTS` in a new folder that holds `files`, by their relative paths."""
    if os.name != "posix":
        raise OSError("running a model's code with limits needs Linux or macOS")
    limits = limits or Limits()
    with (
        tempfile.TemporaryDirectory(prefix="rtac-", ignore_cleanup_errors=True) as name,
        tempfile.TemporaryFile() as printed,
    ):
        folder = Path(name).resolve()
        _write(folder, files)
        status = _wait(_start(arguments, folder, printed, limits), limits.seconds)
        printed.seek(max(printed.seek(0, os.SEEK_END) - _KEPT_OUTPUT_BYTES, 0))
        output = printed.read().decode(errors="replace").replace(f"{folder}/", "")
    return Run(status, f"{output.rstrip()}\n{_ending(status, output, limits)}".strip())


def _write(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        try:
            path = (folder / name).resolve()
            if folder not in path.parents:
                raise ValueError("it lies outside the folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        except (OSError, ValueError) as error:
            raise RtacError(f"cannot write the file {name!r}: {error}") from error


def _start(
    arguments: Sequence[str], folder: Path, printed: IO[bytes], limits: Limits
) -> subprocess.Popen[bytes]:
    environment = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}",
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "PYTHONUSERBASE": site.getuserbase(),
        "PYTHONUTF8": "1",
        "PYTHONUNBUFFERED": "1",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        # Each thread of a numerical library reserves memory, which counts against the limit.
        "OMP_NUM_THREADS": "1",
    }
    # The limit on processor time ends a busy child even if this process is killed.
    most = (limits.megabytes * 2**20, MAX_FILE_BYTES, limits.seconds + 1, 0)
    return subprocess.Popen(
        [sys.executable, "-IS", "-c", _LIMIT_AND_START, *map(str, most), *arguments],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=printed,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )


def _wait(process: subprocess.Popen[bytes], seconds: int) -> int | None:
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)  # with whatever it started
        process.wait()


def _ending(status: int | None, output: str, limits: Limits) -> str:
    if status is None:
        return f"Stopped at the time limit of {limits.seconds} s."
    if status < 0:
        return f"Ended by a signal: {signal.strsignal(-status)}."
    if status and "MemoryError" in output:
        return f"The memory limit is {limits.megabytes:,} MB."
    return ""
