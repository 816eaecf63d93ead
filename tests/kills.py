"""What a kill would leave of a folder, at every moment at which its entries change."""

import os
import shutil
from contextlib import contextmanager

import pytest


@contextmanager
def remains(folder):
    """A list that gains a copy of `folder` before each rename and removal in the block."""
    copies = []

    def after_copying(change):
        def changing(*arguments, **options):
            copy = folder.with_name(f"{folder.name}-{len(copies)}")
            copies.append(shutil.copytree(folder, copy))
            return change(*arguments, **options)

        return changing

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "unlink", "rmdir"):
            patch.setattr(os, name, after_copying(getattr(os, name)))
        yield copies
    assert copies


def contents(folder):
    """Of all that is not hidden."""
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    shown = (path for path in files if not any(part.startswith(".") for part in path.parts))
    return {str(path): (folder / path).read_bytes() for path in shown}
