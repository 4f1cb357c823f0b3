"""One run of `kata batch`: which hand-ins it covers, and with what settings."""

import os
from collections import deque
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

from kata.catalog import loader
from kata.catalog.problem import Problem
from kata.classroom import storage
from kata.classroom.choice import Chooser
from kata.classroom.gradebook import Gradebook
from kata.classroom.handin import HandIn
from kata.classroom.intake import Intake
from kata.classroom.names import Student
from kata.classroom.roster import GradingFlags, Roster, RosterEntry, overlap
from kata.classroom.rubric import read_rubric
from kata.errors import KataError
from kata.files import display_name
from kata.grading.exam import check_answers
from kata.grading.points import Rubric
from kata.plugins import registry


def load_katas(listed: str) -> list[Problem]:
    """Loads one kata, or several with commas between them."""
    references = [listed] if os.path.exists(listed) else filter(str.strip, listed.split(","))
    problems = [loader.load(reference.strip()) for reference in references] or [loader.load(listed)]
    if len({problem.name for problem in problems}) < len(problems):
        raise KataError(f"{listed} names a kata twice")
    for problem in problems:
        check_answers(problem.cases)
    return problems


def rubric_of(roster: Roster, problems: Sequence[Problem]) -> Rubric:
    if roster.rubric and not os.path.lexists(roster.rubric):
        raise KataError(f"{roster.rubric}: no such file; give the rubric with --rubric")
    return read_rubric(Path(roster.rubric), problems) if roster.rubric else Rubric()


def gradebook_of(roster: Roster, out: Path) -> Gradebook | None:
    """Reads the class's export or, if that has been deleted, the gradebook filled from it."""
    if not roster.gradebook:
        return None
    export, filled = Path(roster.gradebook), out / storage.GRADEBOOK
    return Gradebook(filled if filled.exists() and not export.exists() else export, roster.column)


class Assignment:
    """The settings and hand-ins of one run, merged with those of earlier runs."""

    def __init__(
        self,
        out: Path,
        earlier: Roster,
        chooser: Chooser,
        rubric: Path | None,
        export: Path | None,
        column: str | None,
    ) -> None:
        self.out, self.earlier, self.chooser = out, earlier, chooser
        problems = chooser.problems
        katas = sorted(problem.name for problem in problems)
        is_same = self.earlier.katas == katas
        self.roster = deepcopy(self.earlier) if is_same else Roster(pages=self.earlier.pages)
        self.roster.katas, self.roster.references = katas, list(map(_reference, problems))
        if rubric:
            self.roster.rubric = display_name(rubric.absolute())
        self._choose_gradebook(export, column)
        self.rubric = rubric_of(self.roster, problems)
        self.gradebook = Gradebook(export, column) if export else gradebook_of(self.roster, out)
        self.hand_ins: deque[HandIn] = deque()
        # The entries that this run leaves in the class as they are.
        self.others: list[RosterEntry] = []
        # Those of them whose older hand-in was given again.
        self.regrades_kept: list[RosterEntry] = []

    def take(self, paths: Sequence[Path], scratch: Path) -> None:
        """Finds the hand-ins to grade. Zips are unpacked in `scratch`."""
        for path in paths:
            if not os.path.lexists(path):
                raise KataError(f"{path}: no such file or folder")
        given = list(dict.fromkeys(Path(os.path.abspath(path)) for path in paths))
        roster = self.roster
        never = [self.out, *(file for each in self.chooser.problems for file in each.own_files)]
        elsewhere = [
            entry
            for entry in roster.entries
            if not any(set(Path(origin).parents).intersection(given) for origin in entry.origins)
            or entry.regraded
        ]
        # A file means what it meant in its whole class: it keeps its name, and its helpers.
        wider = roster.paths_around(given)
        enrolled = {row.id: row.name for row in self.gradebook.rows} if self.gradebook else {}
        intake = Intake(self.chooser, scratch, never, elsewhere, enrolled)
        found = [each for each in intake.take(wider or given) if overlap(each.origins, given)]
        self.others = roster.untouched(given, (each.student for each in found))
        self._compare(found, is_partial=len(self.others) >= len(found))
        earlier_paths = roster.paths if self.others else []
        roster.paths = list(dict.fromkeys([*earlier_paths, *map(display_name, wider or given)]))
        if wider or len(self.others) == len(self.regrades_kept):
            roster.strays = RosterEntry(student=Student(""))
        roster.strays.passed_over |= intake.passed_over
        roster.strays.refused |= intake.refused
        roster.strays.failed |= intake.failed

    def _choose_gradebook(self, export: Path | None, column: str | None) -> None:
        roster, filled = self.roster, self.out / storage.GRADEBOOK
        if not export:
            if column and not roster.gradebook:
                raise KataError("--column names a column of the file given with --gradebook")
            roster.column = column or roster.column
            return
        if export.resolve() == filled.resolve():
            raise KataError(f"{export} would be overwritten; keep your export outside {self.out}")
        is_ours = self.earlier.gradebook or (self.out / storage.GRADEBOOK_SEEN).exists()
        if filled.exists() and not is_ours:
            raise storage.not_ours(filled)
        roster.gradebook, roster.column = display_name(export.absolute()), column

    def _compare(self, found: list[HandIn], is_partial: bool) -> None:
        """Decides for each student whether the hand-in just found or their earlier one counts.

        A hand-in that was replaced stays replaced, unless it is given on its own. A run is partial
        if it covers at most half of the class.
        """
        entries = {entry.student.key: entry for entry in self.roster.entries}
        is_alone = is_partial and len(found) == 1
        for hand_in in found:
            entry = entries.get(hand_in.student.key)
            if entry and not is_alone and self._was_replaced(hand_in, entry):
                attachments = {label.prefix: label.attachment for label in hand_in.labels}
                entry.attachment = display_name(attachments.get(entry.prefix, entry.attachment))
                self.others.append(entry)
                self.regrades_kept.append(entry)
                continue
            if entry:
                self._succeed(hand_in, entry, is_partial, is_alone)
            self.hand_ins.append(hand_in)

    def _was_replaced(self, hand_in: HandIn, entry: RosterEntry) -> bool:
        if overlap(entry.origins, hand_in.origins):
            return entry.digest in entry.replaces and hand_in.digest() == entry.digest
        return hand_in.digest() in entry.replaces

    def _succeed(
        self, hand_in: HandIn, entry: RosterEntry, is_partial: bool, is_alone: bool
    ) -> None:
        """Records in the hand-in which earlier ones it replaces, and whether it is a regrade."""
        digest, has_moved = hand_in.digest(), not overlap(entry.origins, hand_in.origins)
        hand_in.regraded = is_partial if has_moved else entry.regraded
        hand_in.replaces = set(entry.replaces)
        if has_moved:
            hand_in.replaces.add(entry.digest)
        flags = GradingFlags.of(self.chooser.options)
        if is_alone and (flags != entry.flags or entry.digest in entry.replaces):
            # The same files, given with the whole class, must not lose these flags.
            hand_in.replaces.add(digest)
        else:
            hand_in.replaces.discard(digest)
        if has_moved and entry.regraded and not is_partial and digest != entry.digest:
            hand_in.doubts.append(f"the download has new work, which replaces {entry.origins[0]}")


def _reference(problem: Problem) -> str:
    is_installed = registry().problem(problem.name) in (problem.path, problem.path.parent)
    return problem.name if is_installed else display_name(problem.path.absolute())
