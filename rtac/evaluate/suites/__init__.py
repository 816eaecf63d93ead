"""The suites that `rtac eval` knows by name, and a user's file as a suite."""

import os
from pathlib import Path

from rtac.errors import RtacError, UsageError
from rtac.evaluate.suites import bfcl, datasets, nestful, original, seal_tools
from rtac.evaluate.suites.suite import Suite
from rtac.files import STDIN
from rtac.tools import Toolset

__all__ = ["NAMES", "Suite", "load_suite"]

# Each module has NAMES, `load(name, folder)`, and MARKER: a file by which its folder is known.
_OUTSIDE = (original, bfcl, nestful, seal_tools)
NAMES = (*datasets.OWN_NAMES, *(name for module in _OUTSIDE for name in module.NAMES))


def load_suite(name: str, data: Path | None = None, tools: Toolset | None = None) -> Suite:
    """`data` holds an outside suite (by default, RTAC_DATA); `tools` are those of a file."""
    if name not in NAMES:
        if name != STDIN and not Path(name).exists():
            raise RtacError(f"{name} is neither a file nor a suite; there are {', '.join(NAMES)}")
        return datasets.load_path(name, Toolset.load("devrev") if tools is None else tools)
    if tools is not None:
        raise UsageError(f"{name} has its own tools; --tools is for a file of yours")
    if name in datasets.OWN_NAMES:
        return datasets.load_own(name)
    module = next(module for module in _OUTSIDE if name in module.NAMES)
    suite: Suite = module.load(name, _find_folder(name, data, module.MARKER))
    if not suite.examples:
        raise RtacError(f"the files of {name} hold no rows")
    return suite


def _find_folder(name: str, data: Path | None, marker: str) -> Path:
    """The data may be the source's whole checkout, or one folder among several suites."""
    root = data or os.environ.get("RTAC_DATA")
    where = "docs/evaluation.md says where to get it"
    if not root:
        raise UsageError(f"{name} is not shipped with rtac: pass --data DIR; {where}")
    found = min(Path(root).rglob(marker), key=lambda path: (len(path.parts), path), default=None)
    if found is None:
        raise RtacError(f"found no {marker} under {root}, which {name} needs; {where}")
    return found.parent
