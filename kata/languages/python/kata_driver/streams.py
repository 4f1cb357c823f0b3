"""The standard streams of a Python submission, which its top level may replace or close."""

from __future__ import annotations

import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

_MOST_READS = 1000


class EmptyInput(io.RawIOBase):
    """An empty stdin that stops a loop which keeps reading, even one that catches every error."""

    def __init__(self, file: str) -> None:
        self.file, self.reads = file, 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        self.reads += 1
        if self.reads % _MOST_READS == 0:
            frame: FrameType | None = sys._getframe()
            while frame := frame and frame.f_back:
                if frame.f_code.co_filename == self.file:
                    frame.f_trace = _give_up
            sys.settrace(lambda *_: None)
        return 0


class EndlessReading(BaseException):
    pass


def _give_up(frame: FrameType, event: str, _: object) -> Any:
    """A trace function that raises between two lines, and so within an `except:` as well."""
    if event == "line":
        raise EndlessReading("it keeps asking for input, and there is none")
    return _give_up


class Streams:
    def __init__(self, file: str, is_program: bool) -> None:
        self.stdin = EmptyInput(file)
        if is_program:
            sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        else:
            sys.stdin = io.TextIOWrapper(io.BufferedReader(self.stdin), "utf-8")
        # Kept alive, since a wrapper that is collected closes what it wraps.
        self._opened: list[Any] = []
        self._open()

    def save(self) -> None:
        self._saved = [os.dup(number) for number in range(3)]

    def silence(self) -> None:
        for number in 1, 2:
            os.dup2(os.open(os.devnull, os.O_WRONLY), number)

    def restore(self) -> None:
        self.flush()
        for number, saved in enumerate(self._saved):
            os.dup2(saved, number)
            os.close(saved)
        self._opened += sys.stdout, sys.stderr
        self._open()

    def flush(self) -> None:
        for stream in [*self._opened, sys.stdout, sys.stderr]:
            try:
                stream.flush()
            except Exception:  # It was closed, detached, or replaced by who knows what.
                continue

    def _open(self) -> None:
        sys.stdout, sys.stderr = _line_buffered(1), _line_buffered(2)
        self._opened += sys.stdout, sys.stderr


def _line_buffered(descriptor: int) -> Any:
    return open(descriptor, "w", 1, "utf-8", "backslashreplace", closefd=False)
