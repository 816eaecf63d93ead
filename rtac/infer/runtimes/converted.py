"""The cache of models that were converted for ONNX Runtime. It may be deleted at any time."""

import hashlib
import json
import logging
import os
from contextlib import suppress
from pathlib import Path
from shutil import rmtree

from platformdirs import user_cache_path

from rtac.errors import RtacError
from rtac.infer.runtimes.checkpoint import Checkpoint

logger = logging.getLogger(__name__)

GRAPH, EMBEDDINGS, HEAD = "model.onnx", "embeddings.npy", "head.npy"
MAX_CACHE_BYTES = 4 * 2**30
# Raised whenever the graph changes, so that older conversions are not used.
_VERSION = 2


def converted_folder(checkpoint: Checkpoint, quantised: bool, anew: bool = False) -> Path:
    stamps = [
        (str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns)
        for path in checkpoint.weight_files
    ]
    identity = json.dumps([_VERSION, quantised, checkpoint.config, checkpoint.lora, stamps])
    cache = Path(os.environ.get("RTAC_CACHE") or user_cache_path("rtac")) / "models"
    folder = cache / hashlib.sha256(identity.encode()).hexdigest()[:24]
    try:
        if anew or not folder.is_dir():
            _convert(checkpoint, folder, quantised, anew)
    except OSError as error:
        raise RtacError(
            f"cannot prepare the model in {cache}: {error}; RTAC_CACHE can name another folder"
        ) from error
    with suppress(OSError):  # a read-only cache serves what it holds
        os.utime(folder)
    return folder


def _convert(checkpoint: Checkpoint, folder: Path, quantised: bool, anew: bool) -> None:
    from filelock import FileLock

    from rtac.infer.runtimes.graph import write_graph

    cache, unfinished = folder.parent, folder.parent / ".unfinished"
    cache.mkdir(parents=True, exist_ok=True, mode=0o700)
    with FileLock(cache / ".lock"):
        if anew:
            rmtree(folder, ignore_errors=True)
        if folder.is_dir():  # another process was faster
            return
        logger.info("Preparing the model for this processor, once, in %s", cache)
        rmtree(unfinished, ignore_errors=True)
        _make_room(cache)
        unfinished.mkdir()
        write_graph(checkpoint, unfinished, quantised)
        unfinished.rename(folder)


def _make_room(cache: Path) -> None:
    """Keeps the most recently used models that fit the limit."""
    used = 0
    for folder in sorted(cache.glob("[!.]*/"), key=lambda path: -path.stat().st_mtime):
        used += sum(file.stat().st_size for file in folder.iterdir())
        if used > MAX_CACHE_BYTES:
            folder.rename(cache / ".unfinished")  # so that no half of it passes for the whole
            rmtree(cache / ".unfinished")
