"""Cancelling a run that is under way."""

from collections.abc import Callable

# Asked now and then while waiting. Once it is true, the wait ends in Cancelled.
Stop = Callable[[], bool]


def never() -> bool:
    return False


class Cancelled(Exception):
    """The caller no longer wants the result."""
