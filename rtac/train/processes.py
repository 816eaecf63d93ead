"""The processes that `accelerate launch` starts for one run. One alone imports no torch here."""

import atexit
import os
from datetime import timedelta

# The others wait this long for the first, which alone saves and scores a model.
_PATIENCE = timedelta(hours=2)
_LAUNCHER_FSDP = "ACCELERATE_USE_FSDP"
_FSDP = "RTAC_USE_FSDP"


def count() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def rank() -> int:
    return int(os.environ.get("RANK", 0)) if count() > 1 else 0


def is_first() -> bool:
    """The one that writes the run's files."""
    return rank() == 0


def shard_weights() -> bool:
    return count() > 1 and os.environ.get(_FSDP, os.environ.get(_LAUNCHER_FSDP)) == "true"


def join() -> None:
    """Connects this process to the others, if there are any."""
    # The launcher's config says how to spread the work; precision and sharding are done here.
    os.environ.pop("ACCELERATE_MIXED_PRECISION", None)
    if _LAUNCHER_FSDP in os.environ:
        os.environ[_FSDP] = os.environ.pop(_LAUNCHER_FSDP)
    if count() == 1:
        return
    import torch
    from torch import distributed

    if not distributed.is_initialized():
        if torch.cuda.is_available():
            torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
        backend = "nccl" if torch.cuda.is_available() else "gloo"
        distributed.init_process_group(backend, timeout=_PATIENCE)
        atexit.register(distributed.destroy_process_group)


def wait_for_all() -> None:
    if count() > 1:
        from torch import distributed

        distributed.barrier()
