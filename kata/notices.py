"""Warnings: what went wrong without stopping the work. They go to the `kata` logger."""

import logging
from functools import cache

LOGGER = logging.getLogger("kata")


def warn(text: str) -> None:
    LOGGER.warning("%s", text)


@cache
def warn_once(text: str) -> None:
    warn(text)
