"""One run of `kata batch`: which hand-ins it covers, and with what settings."""

import os
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from kata.catalog import loader
from kata.catalog.problem import Problem
from kata.classroom.choice import Chooser
from kata.classroom.gradebook import Gradebook
from kata.classroom.intake import Intake
from kata.classroom.names import Student
from kata.classroom.outputs import GRADEBOOK
from kata.classroom.roster import Entry, Roster, overlap
from kata.errors import KataError
from kata.files import display_name
from kata.grading.exam import check_answers
from kata.grading.points import Rubric


def load_katas(listed: str) -> list[Problem]:
    """One kata, or several with commas between them."""
    references = [listed] if os.path.exists(listed) else filter(str.strip, listed.split(","))
    problems = [loader.load(reference.strip()) for reference in references] or [loader.load(listed)]
    if len({problem.name for problem in problems}) < len(problems):
        raise KataError(f"{listed} names a kata twice")
    for problem in problems:
        check_answers(problem.cases)
    return problems


class Assignment:
    """Students whom an earlier run found elsewhere stay in the class, with that run's settings."""

    def __init__(self, chooser: Chooser, paths: Sequence[Path], out: Path, scratch: Path) -> None:
        for path in paths:
            if not os.path.lexists(path):
                raise KataError(f"{path}: no such file or folder")
        given = list(dict.fromkeys(Path(os.path.abspath(path)) for path in paths))
        self.problems, self.out = chooser.problems, out
        katas = sorted(problem.name for problem in self.problems)
        earlier = Roster.read(out)
        if earlier.katas != katas:
            earlier = Roster(katas=katas, pages=earlier.pages)
        self.earlier_rubric = earlier.rubric
        never = [out, *(file for problem in self.problems for file in problem.own_files)]
        elsewhere = [
            entry
            for entry in earlier.entries
            if not any(set(Path(origin).parents).intersection(given) for origin in entry.origins)
            or earlier.was_regraded(entry)
        ]
        # A file means what it meant in its whole class: it keeps its name, and its helpers.
        wider = earlier.paths_around(given)
        intake = Intake(chooser, scratch, never, elsewhere)
        found = intake.take(wider or given)
        self.hand_ins = deque(each for each in found if overlap(each.origins, given))
        for hand_in in self.hand_ins:
            hand_in.doubts += earlier.regrades_undone(hand_in.student, given)
        self.others = earlier.untouched(given, (each.student for each in self.hand_ins))
        self.roster = earlier if self.others else Roster(katas=katas, pages=earlier.pages)
        self.roster.paths = list(
            dict.fromkeys([*self.roster.paths, *map(display_name, wider or given)])
        )
        strays = self.roster.strays if self.others and not wider else Entry(student=Student(""))
        strays.passed_over |= intake.passed_over
        strays.refused |= intake.refused
        strays.failed |= intake.failed
        self.roster.strays = strays

    def rubric(self, path: Path | None) -> Rubric:
        if not (path := path or _stored(self.roster.rubric)):
            return Rubric()
        from kata.classroom.rubric import read_rubric

        self.roster.rubric = display_name(path.absolute())
        return read_rubric(path, self.problems)

    def gradebook(self, path: Path | None, column: str | None) -> Gradebook | None:
        if not path:
            path, column = _stored(self.roster.gradebook), column or self.roster.column
        if not path:
            if column:
                raise KataError("--column names a column of the file given with --gradebook")
            return None
        if path.resolve() == (self.out / GRADEBOOK).resolve():
            raise KataError(f"{path} would be overwritten; keep your export outside {self.out}")
        self.roster.gradebook, self.roster.column = display_name(path.absolute()), column
        return Gradebook(path, column)


def _stored(path: str | None) -> Path | None:
    return Path(path) if path else None
