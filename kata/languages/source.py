"""Quotes a submission's lines in messages."""

import re
from itertools import groupby
from posixpath import basename

from kata.submission.submission import Submission

_SHOWN_FRAMES = 8
# A driver's trace has one such line for each of the candidate's calls, the outermost first: the
# line's number, the function and, after a tab, the file.
_FRAME = re.compile(r"@(\d{1,9}) ([^\t\n]*)\t?(.*)\n")


def located(submission: Submission, number: int, message: str, file: str = "") -> list[str]:
    """A compiler's message under the candidate's own file name, and then the line at fault."""
    name, quoted = _quote(submission, number, file)
    return [f"{name}:{number}: {message[:300]}", *quoted]


def with_trace(submission: Submission, message: str) -> str:
    """A driver's message, with the trace at its start written out as a traceback."""
    frames, at = [], 0
    while frame := _FRAME.match(message, at):
        frames.append((int(frame[1]), frame[2], frame[3]))
        at = frame.end()
    runs = [(frame, len(list(same)) > 1) for frame, same in groupby(frames)]
    lines = ["  ... more calls ..."] if len(runs) > _SHOWN_FRAMES else []
    for (number, function, file), repeats in runs[-_SHOWN_FRAMES:]:
        name, quoted = _quote(submission, number, file)
        place = f'  File "{name}", line {number}'
        if function:
            place += f", in {function}"
        lines += [f"{place} (repeated)" if repeats else place, *quoted]
    return "\n".join([*lines, message[at:]])


def helper_named(submission: Submission, file: str) -> str | None:
    """The helper that a tool's message means by `file`, which may be a longer or shorter path."""
    name = basename(file := file.replace("\\", "/"))
    alike = [path for path in submission.helpers if basename(path) == name]
    return max(alike, key=lambda path: (file.endswith(path), len(path)), default=None)


def _quote(submission: Submission, number: int, file: str) -> tuple[str, list[str]]:
    """The file's name and its line, indented. A file that is no helper is the submission's own."""
    helper = helper_named(submission, file)
    lines = (submission.helpers[helper] if helper else submission.source).decode().split("\n")
    line = lines[number - 1].strip() if 0 < number <= len(lines) else ""
    return helper or submission.file_name, [f"    {line[:200]}"] if line else []
