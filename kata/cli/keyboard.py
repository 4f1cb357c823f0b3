"""Reads the terminal while other work goes on."""

import os
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread


class Keyboard:
    """Reads typed lines in a background thread, and queues them for `take`."""

    def __init__(self) -> None:
        self.quitting = Event()
        self._lines: SimpleQueue[str] = SimpleQueue()
        self.is_there = False
        # A job in the background would be suspended for reading the terminal.
        with suppress(OSError):
            self.is_there = os.isatty(0) and (
                sys.platform == "win32" or os.tcgetpgrp(0) == os.getpgrp()
            )
        if self.is_there:
            Thread(target=self._read, daemon=True).start()

    def take(self) -> str | None:
        return None if self._lines.empty() else self._lines.get()

    def _read(self) -> None:
        # Not sys.stdin: a thread that holds its lock would abort Python's exit.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stream:
            for typed in stream:
                line = typed.decode(errors="replace").strip()
                if line.lower() in ("q", "quit"):
                    self.quitting.set()
                elif line:
                    self._lines.put(line)
