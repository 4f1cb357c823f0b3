"""Writes a student's feedback in the format of the file that they handed in.

Canvas names a re-uploaded file after the student's own attachment, such as `solution.py`.
"""

import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from kata.classroom.feedback import Block, Sheet
from kata.classroom.marks import Mark
from kata.languages import with_ending
from kata.reports.plain import inert, one_line, reflowed
from kata.submission.submission import NOTEBOOK_ENDING

_PLAIN_ENDINGS = ("", ".txt", ".md")


def for_canvas(attachment: str, page: bytes, lines: Sequence[str]) -> bytes | None:
    """The feedback in the attachment's format, or None if that format cannot be written."""
    ending = PurePosixPath(attachment).suffix.lower()
    if ending == NOTEBOOK_ENDING:
        cell = {"cell_type": "raw", "metadata": {}, "source": "\n".join(lines)}
        notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
        return json.dumps(notebook).encode()
    if ending == ".zip":
        with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("feedback.html", page)
        return content.getvalue()
    if language := with_ending(ending):
        return "".join(f"{language.line_comment} {line}".rstrip() + "\n" for line in lines).encode()
    if attachment and ending in _PLAIN_ENDINGS:
        return "\n".join([*lines, ""]).encode()
    return page if ending in (".html", ".htm") else None


def as_lines(mark: Mark, overall: Sequence[str], sheets: Sequence[Sheet]) -> list[str]:
    """A student's feedback as lines of plain text."""
    total = "no grade" if mark.total is None else f"{mark.total:g} of 100 points"
    lines = [one_line(f"Feedback for {mark.name}: {total}")]
    lines += (line for said in overall for line in reflowed(said))
    for sheet in sheets:
        lines += ["", one_line(f"{sheet.title}: {sheet.verdict.replace('_', ' ')}"), ""]
        for row in sheet.rows:
            passed = f" (passed: {row.passed})" if row.passed else ""
            lines += reflowed(f"Points: {row.points}. {row.title}{passed}")
            lines += _blocks(row.causes, "    ")
        lines += [f"Points in all: {sheet.points:g} of 100"] if sheet.rows else []
        lines += _blocks(sheet.blocks, "")
        for name, source, marked in sheet.listings:
            lines += ["", one_line(name)]
            for number, line in enumerate(source, 1):
                lines.append(f"{'>' if number in marked else ' '}{number:4} | {inert(line)}")
    return lines


def _blocks(blocks: Sequence[Block], indent: str) -> Iterator[str]:
    for style, text in blocks:
        if style == "heading":
            yield ""
        if style in ("code", "board"):
            yield from (f"{indent}    {line}" for line in inert(text).split("\n"))
        else:
            yield from reflowed(text, indent)
