"""Keeps what a teacher typed into gradebook.csv, before a run writes that file again."""

from pathlib import Path

from kata.classroom import storage
from kata.classroom.assignment import gradebook_of
from kata.classroom.book import Book
from kata.classroom.export import MAX_MB
from kata.classroom.gradebook import Gradebook
from kata.classroom.journal import Journal
from kata.classroom.overrides import Override, Overrides
from kata.classroom.roster import Roster
from kata.errors import KataError
from kata.files import read_bytes
from kata.grading.points import Rubric

_REASON = "edited by hand in the gradebook"


def keep_edits(out: Path, roster: Roster, journal: Journal, overrides: Overrides) -> list[str]:
    """Stores the gradebook's edits as overrides, and returns whose grades were edited.

    The roster and the journal must be as the last run left them.
    """
    file, seen = out / storage.GRADEBOOK, out / storage.GRADEBOOK_SEEN
    if not roster.gradebook or not file.exists():
        return []
    if (content := read_bytes(file, MAX_MB)) == read_bytes(seen, MAX_MB):
        return []
    try:
        edited = Gradebook(file, roster.column)
    except KataError as error:
        raise KataError(
            f"{error}. It was edited; mend it, or delete it to drop the edits"
        ) from None
    grades, cells = edited.changes_since(Gradebook(seen, roster.column))
    digests = {
        mark.row_id: mark.entry.digest
        for mark in Book(roster, journal, Rubric(), gradebook_of(roster, out), Overrides()).marks
    }
    overrides.grades += [
        Override(
            katas=roster.katas,
            row=row.id,
            points=edited.points(row),
            reason=_REASON,
            cell=edited.cell(row),
            digest=digests.get(row.id, ""),
        )
        for row in grades
    ]
    overrides.cells += cells
    overrides.write(out)
    storage.write(seen, content)
    return [row.name for row in grades]
