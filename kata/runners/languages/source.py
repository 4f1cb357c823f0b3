"""A submission's text: decoding it, seeing past its comments, and quoting it in messages."""

import re
from itertools import groupby

from kata.runners.task import Submission

_SHOWN_FRAMES = 8
# A driver's trace has one such line for each of the candidate's calls, the outermost first.
_FRAME = re.compile(r"@(\d{1,9}) (.*)\n")
_NOT_CODE = re.compile(
    r"""
      //.* | /\*[\s\S]*?(?:\*/|\Z)
    | \"\"\"[\s\S]*?(?:\"\"\"|\Z) | `[^`]*`?
    | \bR"(\w{0,16})\([\s\S]*?(?:\)\1"|\Z)
    | \b\d[\w']*  # The apostrophes of 1'000 open no literal.
    | "(?:\\.|[^"\\\n])*"? | '(?:\\.|[^'\\\n])*'?
    """,
    re.VERBOSE,
)


def text_of(submission: Submission) -> str:
    """A stray byte is replaced, since it is most often in a comment."""
    text = submission.source.decode("utf-8-sig", "replace")
    return re.sub(r"\r\n?", "\n", text)


def blank(match: re.Match[str]) -> str:
    """Spaces in place of the match, so that what follows keeps its line and its offset."""
    return re.sub(r".", " ", match[0])


def bare_code(text: str) -> str:
    """The text of a language in C's family, with comments and literals blanked."""
    return _NOT_CODE.sub(blank, text)


def quoted_line(submission: Submission, number: int) -> list[str]:
    lines = text_of(submission).split("\n")
    line = lines[number - 1].strip() if 0 < number <= len(lines) else ""
    return [f"    {line[:200]}"] if line else []


def located(submission: Submission, number: int, message: str) -> list[str]:
    """A compiler's message under the candidate's own file name, and then the line at fault."""
    return [f"{submission.file_name}:{number}: {message[:300]}", *quoted_line(submission, number)]


def with_trace(submission: Submission, message: str) -> str:
    """A driver's message, with the calls that it starts with written out."""
    frames, at = [], 0
    while frame := _FRAME.match(message, at):
        frames.append((int(frame[1]), frame[2]))
        at = frame.end()
    runs = [(frame, len(list(same)) > 1) for frame, same in groupby(frames)]
    lines = ["  ... more calls ..."] if len(runs) > _SHOWN_FRAMES else []
    for (number, function), repeats in runs[-_SHOWN_FRAMES:]:
        place = f'  File "{submission.file_name}", line {number}'
        lines += [place + f", in {function}" * bool(function) + " (repeated)" * repeats]
        lines += quoted_line(submission, number)
    return "\n".join([*lines, message[at:]])
