"""Notices when a candidate saves one of their files."""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

import watchfiles

from kata.errors import KataError

_QUIET_MS = 20
_POLL_MS = 80
# Folders below, which may hold a whole virtual environment, send no events.
_SUBFOLDERS_MS = 400
_LONGEST_REPLACEMENT = 0.3


class Saves:
    """Watches files for saves, through their folder, since many editors save by replacing them.

    `files` is asked again at each look, as a save may bring in a helper. The solution comes first.
    """

    def __init__(self, files: Callable[[], list[Path]], poll: bool) -> None:
        self._files, self._poll = files, poll
        self._saved, self._finished = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._error: OSError | None = None

    def __enter__(self) -> Self:
        self._seen = self._stamps()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._thread.join()

    def pending(self) -> bool:
        return self._saved.is_set()

    def wait(self, seconds: float) -> bool:
        """Waits up to `seconds` for a save that is not yet reported. Returns whether one came."""
        if self._error:
            raise KataError(f"cannot watch this folder ({self._error}); try --poll")
        if saved := self._saved.wait(seconds):
            self._saved.clear()
        return saved

    def _watch(self) -> None:
        try:
            for _ in watchfiles.watch(
                self._files()[0].parent,
                watch_filter=None,
                debounce=200,
                step=_QUIET_MS,
                stop_event=self._finished,
                rust_timeout=_POLL_MS if self._poll else _SUBFOLDERS_MS,
                yield_on_timeout=True,
                force_polling=self._poll or None,
                recursive=False,
            ):
                self._look()
        except OSError as error:
            self._error = error

    def _look(self) -> None:
        """Signals a save if the files have changed, allowing time to replace the solution."""
        deadline = time.monotonic() + _LONGEST_REPLACEMENT
        while (stamps := self._stamps()) != self._seen:
            if stamps[0] or time.monotonic() > deadline:
                self._seen = stamps
                self._saved.set()
            time.sleep(_QUIET_MS / 1000)

    def _stamps(self) -> list[tuple[int, int, int] | None]:
        stamps: list[tuple[int, int, int] | None] = []
        for file in self._files():
            try:
                status = file.stat()
                stamps.append((status.st_ino, status.st_mtime_ns, status.st_size))
            except OSError:
                stamps.append(None)
        return stamps
