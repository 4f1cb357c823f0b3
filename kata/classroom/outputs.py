"""Writes a graded class into the output folder."""

import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

from kata.classroom import page, tables
from kata.classroom.book import Book
from kata.classroom.copies import Copies
from kata.classroom.standing import Standing
from kata.classroom.storage import replacing, writing
from kata.reports.plain import one_line

GRADEBOOK = "gradebook.csv"
FEEDBACK = "feedback"

_LONGEST_NAME_BYTES = 200
_MOST_PAIRS_SHOWN = 50


def write(book: Book, folder: Path) -> int:
    """Returns how many pairs of answers look alike."""
    for name, table in tables.of_class(book).items():
        tables.write(folder / name, table)
    copies = Copies(book)
    pair_count = len(pairs := copies.pairs())
    tables.write(folder / "similar.csv", tables.of_pairs(pairs))
    del pairs[_MOST_PAIRS_SHOWN:]
    if book.filled:
        with replacing(folder / GRADEBOOK) as stream:
            stream.write(book.filled.content)
    with replacing(folder / "report.html") as stream:
        stream.writelines(part.encode() for part in page.report(book, copies, pairs, pair_count))
    _write_feedback(book, folder / FEEDBACK)
    book.roster.write(folder)
    return pair_count


def _write_feedback(book: Book, folder: Path) -> None:
    names = _page_names(book.standings)
    with replacing(folder.with_suffix(".zip")) as stream, zipfile.ZipFile(stream, "w") as archive:
        folder.mkdir(exist_ok=True)
        for stale in set(book.roster.pages).difference(names):
            (folder / Path(stale).name).unlink(missing_ok=True)
        for name, standing in zip(names, book.standings, strict=True):
            content = page.feedback(book, standing).encode()
            archive.writestr(name, content, zipfile.ZIP_DEFLATED)
            with writing(folder / name):
                (folder / name).write_bytes(content)
    book.roster.pages = names


def _page_names(standings: Sequence[Standing]) -> list[str]:
    """Distinct on any file system. A platform finds the student by the end of the prefix."""
    names: dict[str, str] = {}
    for standing in standings:
        prefix = standing.entry.prefix
        wanted = f"{prefix}feedback" if prefix else standing.student.name
        safe = re.sub(r'[<>:"/\\|?*]', "-", one_line(wanted)).encode()[-_LONGEST_NAME_BYTES:]
        stem = safe.decode(errors="ignore")
        name, number = f"{stem}.html", 1
        while name.casefold() in names:
            name = f"{stem} ({(number := number + 1)}).html"
        names[name.casefold()] = name
    return list(names.values())
