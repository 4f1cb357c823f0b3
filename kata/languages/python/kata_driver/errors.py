"""Explains a Python submission's exception."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

_SHOWN_FRAMES = 8


def explain_exception(error: BaseException, spec: dict[str, Any]) -> str:
    """A traceback of the candidate's own lines, then the error and any advice."""
    sources = {**spec["helpers"], spec["file"]: spec["source"]}
    places = [
        (call.tb_frame.f_code.co_filename, call.tb_lineno or 0, call.tb_frame.f_code.co_name)
        for call in _calls_behind(error)
    ]
    text = _text(error)
    if isinstance(error, SyntaxError) and helper_name(error.filename or "", spec) in sources:
        text = error.msg
        places += [(error.filename or "", error.lineno, "")] if error.lineno else []
    shown = {file: helper_name(file, spec) for file in {place[0] for place in places}}
    places = [(shown[file], line, name) for file, line, name in places if shown[file] in sources]
    advice = _advice(error, len(places), spec["python"])
    lines = [*_frames(places, sources), f"{type(error).__name__}: {text}".rstrip(": "), advice]
    return "\n".join(lines).strip("\n")


def helper_name(file: str, spec: dict[str, Any]) -> str:
    """A file's path from the submission's folder, if it lies there."""
    folder = os.path.join(spec["folder"], "")
    return file[len(folder) :].replace(os.sep, "/") if file.startswith(folder) else file


def _calls_behind(error: BaseException) -> list[TracebackType]:
    """The entries of the exception's traceback, outermost first."""
    calls, link = [], error.__traceback__
    while link:
        calls.append(link)
        link = link.tb_next
    return calls


def _text(error: BaseException) -> str:
    try:
        return str(error)[:1000]
    except Exception:
        return ""


def _frames(places: list[tuple[str, int, str]], sources: dict[str, bytes]) -> list[str]:
    lines = []
    half = _SHOWN_FRAMES // 2
    hidden = len(places) - _SHOWN_FRAMES
    for index, (file, number, function) in enumerate(places[:half] + places[half:][-half:]):
        if index == half and hidden > 0:
            lines.append(f"  ... {hidden:,} more calls ...")
        lines.append(f'  File "{file}", line {number}' + (f", in {function}" if function else ""))
        code = sources[file].splitlines()
        if 0 < number <= len(code):
            lines.append("    " + code[number - 1].decode().strip()[:200])
    return lines


def _advice(error: BaseException, depth: int, python: str | None) -> str:
    if isinstance(error, RecursionError):
        limit = sys.getrecursionlimit()
        if depth < limit // 4:
            return (
                f"This is the interpreter's own cap on calls that pass through C code, such as"
                f" min() or map(), hit at depth {depth:,}. sys.setrecursionlimit cannot raise it."
            )
        return (
            f"The calls reached the interpreter's recursion limit of {limit:,}. Does the recursion"
            " end? If it does, a loop with a queue has no such limit."
        )
    if isinstance(error, EOFError):
        return "There is no more input to read. A function gets its input as arguments."
    if type(error).__name__ == "BdbQuit":
        return "A breakpoint needs a terminal: use kata debug, or pytest --kata-debug."
    if isinstance(error, SystemExit):
        return "The code called exit(). Return the answer instead."
    if isinstance(error, ModuleNotFoundError):
        if python:
            return f"It is not among the files beside this one, and {python} has no such package."
        return (
            "Besides sortedcontainers and the files next to it that its imports name, a submission"
            " sees the standard library only, unless --python names an interpreter with more."
        )
    return ""
