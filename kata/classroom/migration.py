"""Opens an output folder, and fills in what an earlier release did not store there.

No other module knows of an older format. Format 1 of class.json marked no regrades, and kept no
flags, digests, paths of katas or names of attachments. Its folder had no copy of the gradebook.

The roster is migrated in memory, and is stored only with the results of a finished run.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from kata.catalog.documents import read_yaml
from kata.classroom import rubric, storage
from kata.classroom.assignment import gradebook_of
from kata.classroom.book import Book
from kata.classroom.choice import Chooser
from kata.classroom.intake import Intake
from kata.classroom.journal import Journal
from kata.classroom.overrides import Overrides
from kata.classroom.roster import FORMAT, GradingFlags, Roster, RosterEntry, overlap
from kata.errors import KataError
from kata.grading.points import Rubric

_REMEDY = "delete it, and grade the whole class"
# The digest of a hand-in that format 1 stored. It matches no files, and stays in an entry's
# `replaces` until the download that holds that hand-in can be read.
_NO_DIGEST = ""


def read_roster(folder: Path, chooser: Chooser | None = None, paths: Sequence[Path] = ()) -> Roster:
    """The folder's roster in the current format, or an empty one.

    A run that is about to grade gives its `chooser` and `paths`.
    """
    if not (file := folder / storage.ROSTER).exists():
        return Roster()
    roster = _decode(file)
    if roster.format == 1:
        _upgrade_format_1(roster)
        if chooser:
            _assume_flags(roster, GradingFlags.of(chooser.options), paths)
    if chooser:
        _recover_replaced_digests(roster, folder, chooser, paths)
    return roster


def restore_gradebook_copy(roster: Roster, journal: Journal) -> None:
    """Writes the copy that edits are compared with, if the folder has a gradebook but no copy.

    The journal must be open, and neither it nor the roster changed since the last run.
    """
    folder = journal.folder
    copy = folder / storage.GRADEBOOK_SEEN
    if copy.exists() or not roster.gradebook or not (folder / storage.GRADEBOOK).exists():
        return
    gradebook, overrides = gradebook_of(roster, folder), Overrides.read(folder)
    book = Book(roster, journal, _rubric_of_weights(roster), gradebook, overrides)
    assert book.filled
    storage.write(copy, book.filled.content)


def _decode(file: Path) -> Roster:
    document = storage.read_json(file, dict[str, Any], FORMAT, _REMEDY)
    # Format 2 allows the strays `"flags": null`.
    if isinstance(strays := document.get("strays"), dict):
        strays.pop("flags", None)
    try:
        return msgspec.convert(document, Roster)
    except msgspec.ValidationError as error:
        raise KataError(f"{file}: {error}; {_REMEDY}") from None


def _upgrade_format_1(roster: Roster) -> None:
    """Infers the regrades, the attachments' names and the katas' references."""
    roster.format, roster.references = FORMAT, roster.katas
    for entry in roster.entries:
        if entry.student.platform and not _is_from_first_download(entry, roster):
            entry.regraded, entry.replaces = True, (_NO_DIGEST,)
        for name in *entry.passed_over, *entry.graded.values():
            if entry.prefix and entry.prefix in name:
                entry.attachment = name.partition(entry.prefix)[2].partition("/")[0]


def _assume_flags(roster: Roster, flags: GradingFlags, paths: Sequence[Path]) -> None:
    """Gives this run's flags to the students whom it grades again from their stored code."""
    given = [os.path.abspath(path) for path in paths]
    for entry in roster.entries:
        if not overlap(entry.origins, given):
            # One student's --entry is not another's.
            entry.flags = msgspec.structs.replace(flags, entry=None)


def _recover_replaced_digests(
    roster: Roster, folder: Path, chooser: Chooser, paths: Sequence[Path]
) -> None:
    """Looks up, in the first download, each hand-in that was replaced without a digest."""
    entries = [entry for entry in roster.entries if _NO_DIGEST in entry.replaces]
    digests = _digests_in_first_download(roster, folder, chooser, paths) if entries else {}
    for entry in entries:
        replaces = set(entry.replaces) - {_NO_DIGEST}
        if entry.regraded and not _is_from_first_download(entry, roster):
            replaces.add(digests.get(entry.student.key, _NO_DIGEST))
        entry.replaces = tuple(sorted(replaces))


def _digests_in_first_download(
    roster: Roster, folder: Path, chooser: Chooser, paths: Sequence[Path]
) -> dict[tuple[str, str], str]:
    """The digest of each hand-in by its student's key. Empty if the download cannot be read.

    If it has moved, this run's first path stands for it, provided that it has most of the class.
    """
    if roster.paths and os.path.exists(roster.paths[0]):
        return _digests_in(Path(roster.paths[0]), roster, folder, chooser)
    found = _digests_in(paths[0], roster, folder, chooser) if paths else {}
    return found if 2 * len(found) > len(roster.entries) else {}


def _digests_in(
    download: Path, roster: Roster, folder: Path, chooser: Chooser
) -> dict[tuple[str, str], str]:
    never = [folder, *(file for problem in chooser.problems for file in problem.own_files)]
    regraded = [entry for entry in roster.entries if entry.regraded]
    enrolled = {entry.student.id: entry.student.name for entry in roster.entries}
    with suppress(OSError), TemporaryDirectory(prefix="kata-class-") as scratch:
        intake = Intake(chooser, Path(scratch), never, regraded, enrolled)
        # Work that came by mail has no platform's label, and was in no download.
        uploads = (hand_in for hand_in in intake.take([download]) if hand_in.labels)
        return {hand_in.student.key: hand_in.digest() for hand_in in uploads}
    return {}


def _is_from_first_download(entry: RosterEntry, roster: Roster) -> bool:
    return overlap(entry.origins, roster.paths[:1])


def _rubric_of_weights(roster: Roster) -> Rubric:
    """The rubric's weights of the katas. Its other parts of that time are in the stored points."""
    if roster.rubric and len(roster.katas) > 1:
        node = read_yaml(Path(roster.rubric), rubric.FORMAT).entries().get("katas")
        if node and not node.is_blank:
            return Rubric(katas=rubric.read_kata_weights(node, roster.katas))
    return Rubric()
