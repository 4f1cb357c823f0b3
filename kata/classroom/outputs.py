"""Writes a graded class into the output folder."""

import re
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from kata.catalog.problem import Problem
from kata.classroom import feedback, handback, page, storage, tables
from kata.classroom.book import Book
from kata.classroom.copies import Copies
from kata.classroom.marks import Mark
from kata.reports.plain import one_line

_LONGEST_NAME_BYTES = 200
_MOST_PAIRS_SHOWN = 50


class Written(NamedTuple):
    # How many pairs of answers look alike.
    pairs: int
    # The students whose feedback Canvas could not hand back, and which is left out of the zip.
    not_handed_back: list[str]


def write(book: Book, problems: Mapping[str, Problem], folder: Path) -> Written:
    for name, table in tables.of_class(book).items():
        tables.write(folder / name, table)
    copies = Copies(book, problems)
    pair_count = len(pairs := copies.pairs())
    tables.write(folder / storage.SIMILAR, tables.of_pairs(pairs))
    del pairs[_MOST_PAIRS_SHOWN:]
    with storage.replacing(folder / storage.REPORT) as stream:
        parts = page.report(book, problems, copies, pairs, pair_count)
        stream.writelines(part.encode() for part in parts)
    left_out = _write_feedback(book, list(problems.values()), folder)
    book.roster.write(folder)
    if book.filled:
        # The copy is replaced only once the gradebook is, or the difference would pass for edits.
        with storage.replacing(folder / storage.GRADEBOOK_SEEN) as stream:
            stream.write(book.filled.content)
            stream.flush()
            storage.write(folder / storage.GRADEBOOK, book.filled.content)
    return Written(pair_count, left_out)


def _write_feedback(book: Book, problems: Sequence[Problem], out: Path) -> list[str]:
    folder, names, left_out = out / storage.FEEDBACK, _page_names(book.marks), []
    with (
        storage.replacing(out / storage.FEEDBACK_ZIP) as stream,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        folder.mkdir(exist_ok=True)
        for stale in set(book.roster.pages).difference(names):
            (folder / Path(stale).name).unlink(missing_ok=True)
        for name, mark in zip(names, book.marks, strict=True):
            sheets = [feedback.sheet_of(book, mark, problem) for problem in problems]
            overall, entry = feedback.overall(book, mark), mark.entry
            storage.write(folder / name, content := page.feedback(mark, overall, sheets).encode())
            if mark.student.platform != "canvas":
                archive.writestr(name, content)
                continue
            lines = handback.as_lines(mark, overall, sheets)
            if in_kind := handback.for_canvas(entry.attachment, content, lines):
                archive.writestr(f"{entry.prefix}feedback{Path(entry.attachment).suffix}", in_kind)
            else:
                left_out.append(mark.name)
    book.roster.pages = names
    return left_out


def _page_names(marks: Sequence[Mark]) -> list[str]:
    """A file name for each student's page, distinct and valid on any file system."""
    names: dict[str, str] = {}
    for mark in marks:
        prefix = mark.entry.prefix
        wanted = f"{prefix}feedback" if prefix else mark.student.name
        safe = re.sub(r'[<>:"/\\|?*]', "-", one_line(wanted)).encode()[-_LONGEST_NAME_BYTES:]
        stem = safe.decode(errors="ignore")
        name, number = f"{stem}.html", 1
        while name.casefold() in names:
            name = f"{stem} ({(number := number + 1)}).html"
        names[name.casefold()] = name
    return list(names.values())
