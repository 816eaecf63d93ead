"""Errors whose message is written for the user; the command line shows them without a traceback."""


class RtacError(Exception):
    """Bad input or a failed job (exit status 1). The message names the cause and the place."""


class UsageError(RtacError):
    """Options that are wrong or contradict each other (exit status 2)."""
