"""Process-wide settings that keep memory steady when tensor shapes change from pass to pass."""

import ctypes
import os
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # glibc's numbers for these options
# One pass needs fewer kernels than this. The default, 1,024, comes to hold over a gigabyte.
_CACHED_KERNELS = "128"


def tune_memory() -> None:
    """Call before the first matrix product, which is when the kernel caches read their size."""
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", _CACHED_KERNELS)
    os.environ.setdefault("LRU_CACHE_CAPACITY", _CACHED_KERNELS)
    if _GLIBC:
        # Or each large tensor goes back to the system, only to be faulted in again.
        _GLIBC.mallopt(_TRIM_THRESHOLD, -1)
        _GLIBC.mallopt(_MMAP_MAX, 0)


def release_free_memory() -> None:
    """Call now and then: gaps between tensors shift, and each stays resident once it was used."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
