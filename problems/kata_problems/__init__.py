"""The built-in katas, one folder each."""

from pathlib import Path

import kata


@kata.hookimpl
def kata_problems() -> list[Path]:
    return [Path(__file__).parent]
