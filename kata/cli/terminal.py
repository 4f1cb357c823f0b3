"""Prints to the terminal. There is no colour in a pipe, or with NO_COLOR."""

import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from math import ceil

import click

from kata.reports.plain import inert, one_line, wrapped

# The progress line, while there is one. Whatever is printed goes above it.
_status = ""
# How many rows have been printed since the screen was last begun.
_rows_used = 0


def is_screen() -> bool:
    return sys.stdout.isatty()


def is_plain() -> bool:
    dumb = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return bool(dumb) or not is_screen()


def show(text: str | Iterable[str] = "") -> None:
    """Prints text or lines as they are. Untrusted text must have been through `inert`."""
    global _rows_used
    status, whole = _status, text if isinstance(text, str) else "\n".join(text)
    _set_status("")
    click.echo(whole, color=not is_plain())
    width = shutil.get_terminal_size().columns
    _rows_used += sum(ceil(len(line) / width) or 1 for line in click.unstyle(whole).split("\n"))
    _set_status(status)


def begin_screen(clears: bool) -> None:
    global _rows_used
    _rows_used = 0
    if clears and not is_plain():
        click.clear()


def rows_left() -> int:
    """How many more rows fit above the cursor before the first scrolls out of sight."""
    return shutil.get_terminal_size().lines - 1 - _rows_used


def erase(rows: int) -> bool:
    """Erases the last rows that were printed. Returns False if this terminal cannot."""
    global _rows_used
    if is_plain() or rows >= shutil.get_terminal_size().lines:
        return False
    click.echo(f"\r\x1b[{rows}A\x1b[J", nl=False)
    _rows_used -= rows
    return True


def say(text: str) -> None:
    """Prints a sentence, wrapped, and with any control characters made harmless."""
    show(wrapped(text))


def warn(text: str) -> None:
    _set_status("")
    click.echo(f"kata: {inert(text)}", err=True)


def plugins_muted() -> AbstractContextManager[object]:
    """Sends what a plugin's piece prints to stderr, so that it cannot spoil a result."""
    return redirect_stdout(sys.stderr)


def show_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


class Progress:
    """A progress bar on stderr, if that is a terminal. Call it when one more step is done."""

    def __init__(self, label: str, total: int) -> None:
        self.total = total
        self._label, self._done, self._news = label, 0, ""

    def __call__(self, news: str = "") -> None:
        """Counts one more step. The first `news` that is not empty stays beside the bar."""
        self._done, self._news = self._done + 1, self._news or one_line(news)
        self.draw()

    def draw(self) -> None:
        if not sys.stderr.isatty():
            return
        filled = 12 * min(self._done, self.total) // max(self.total, 1)
        bar = f"[{'#' * filled:<12}] {self._done}/{self.total}" if self.total else "..."
        line = f"{self._label} {bar}  {self._news}".rstrip()
        # A line that wraps could not be rubbed out.
        _set_status(line[: shutil.get_terminal_size().columns - 1])


@contextmanager
def progress(label: str, total: int = 0) -> Iterator[Progress]:
    """Shows a progress bar, and removes it when the work is done."""
    shown = Progress(label, total)
    try:
        shown.draw()
        yield shown
    finally:
        _set_status("")


def _set_status(line: str) -> None:
    global _status
    if line or _status:
        click.echo(f"\r{' ' * len(_status)}\r{line}", err=True, nl=False)
    _status = line


def show_markdown(text: str) -> None:
    if is_plain():
        show(text)
        return
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console()
    console.print(Markdown(text, "ansi_dark", hyperlinks=False), width=min(console.width, 80))
