"""Process-wide settings that keep memory steady when tensor shapes change from pass to pass."""

import ctypes
import os
import platform

_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # glibc's numbers for these options
# One pass needs fewer kernels than this. The default, 1,024, comes to hold over a gigabyte.
_CACHED_KERNELS = "128"


def tune_memory() -> None:
    """Call before the first matrix product, which is when the kernel caches read their size."""
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", _CACHED_KERNELS)
    os.environ.setdefault("LRU_CACHE_CAPACITY", _CACHED_KERNELS)
    if platform.libc_ver()[0] == "glibc":
        # Or each large tensor goes back to the system, only to be faulted in again.
        libc = ctypes.CDLL(None)
        libc.mallopt(_TRIM_THRESHOLD, -1)
        libc.mallopt(_MMAP_MAX, 0)
