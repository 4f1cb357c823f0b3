"""Sorts what a teacher downloaded into a hand-in for each student."""

import os
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp

from kata.classroom import archives, names
from kata.classroom.choice import Chooser, is_support
from kata.classroom.folders import LEADS_OUT, entries, is_folder, stays_in, why_not_a_file
from kata.classroom.handin import HandIn, StudentFile, is_source, why_not_source
from kata.classroom.names import Label, Student
from kata.classroom.roster import RosterEntry
from kata.errors import KataError
from kata.files import display_name


class Intake:
    """Sorts files into hand-ins. A file is named by its path below the paths' common folder."""

    def __init__(
        self,
        chooser: Chooser,
        scratch: Path,
        never: Sequence[Path],
        earlier: Sequence[RosterEntry] = (),
        enrolled: Mapping[str, str] = {},
    ) -> None:
        """`earlier` has the students whom an earlier run found under other paths.

        `enrolled` has the gradebook's names by ID. The paths in `never` are ignored.
        """
        self._gradebook_names = enrolled
        self.chooser, self.scratch = chooser, scratch
        self._owners = {name: each.student for each in earlier for name in each.graded.values()}
        self._known_students = {each.student for each in earlier}
        self._enrolled = [each for each in earlier if each.student.platform]
        self.never = tuple(path.resolve() for path in never)
        # What is nobody's, by name and with the reason.
        self.passed_over: dict[str, str] = {}
        self.refused: dict[str, str] = {}
        self.failed: dict[str, str] = {}
        self._hand_ins: dict[object, HandIn] = {}
        self._allowance = archives.for_a_class()
        # The folders that a class's zips were unpacked to, with each zip.
        self._zips: dict[Path, Path] = {}

    def take(self, paths: Sequence[Path]) -> list[HandIn]:
        given = [path for path in paths if not set(path.parents).intersection(paths)]
        if len(given) == 1 and not self._is_one_students(given[0]):
            self._take_sole_path(given[0])
        else:
            common = Path(os.path.commonpath([path.parent for path in given]))
            labels = names.labels((path.name for path in given), self._gradebook_names)
            for path in given:
                name = display_name(path.relative_to(common).as_posix())
                # Several paths are most often a shell's pattern, which matches links too.
                if len(given) > 1 and not stays_in(path, path.parent, common):
                    self.refused[name] = LEADS_OUT
                else:
                    self._take_entry(path, name, labels.get(path.name), may_be_class=True)
        return self._named_apart()

    def _is_one_students(self, path: Path) -> bool:
        if label := names.label(path.name):
            return label.student.platform == "moodle" or path.is_file()
        return self._is_an_earlier_students(path)

    def _is_an_earlier_students(self, path: Path) -> bool:
        return Student(_person(path)) in self._known_students or bool(self._named_in(path))

    def _named_in(self, path: Path) -> list[RosterEntry]:
        """The Canvas or Moodle students whose name is that of the path, or of a file's folder."""
        written = [_person(path), *([] if path.is_dir() else [path.parent.name])]
        return [each for each in self._enrolled if any(map(each.student.is_called, written))]

    def _earlier_label(self, path: Path) -> Label | None:
        """A label for work that came outside the platform, if its path names one known student.

        The work counts as that student's latest upload.
        """
        if len(found := self._named_in(path)) != 1:
            return None
        entry = found[0]
        return Label(entry.student, "", entry.prefix, entry.late, sys.maxsize, entry.attachment)

    def _take_sole_path(self, path: Path) -> None:
        if path.is_dir():
            self._take_class(path, "")
        elif archives.is_zip(path):
            self._take_zip(path, display_name(path.name), "")
        else:
            self._take_entry(path, display_name(path.name), None)

    def _take_zip(self, path: Path, name: str, prefix: str) -> None:
        folder = Path(mkdtemp(dir=self.scratch))
        try:
            refused = archives.unpack(path, folder, self._allowance)
        except KataError as error:
            self.failed[name] = str(error)
            return
        self._zips[folder] = self._origin(path)
        self.refused |= {prefix + entry: why for entry, why in refused.items()}
        self._take_class(folder, prefix)

    def _take_class(self, folder: Path, prefix: str) -> None:
        found = entries(folder, self.never)
        labels = names.labels((path.name for path in found), self._gradebook_names)
        # Zipping and unzipping often wrap the students' files in one more folder.
        is_wrapper = sum(_holds_code(path) or path.name in labels for path in found) == 1
        for path in found:
            name = prefix + display_name(path.name)
            if stays_in(path, folder):
                self._take_entry(path, name, labels.get(path.name), may_be_class=is_wrapper)
            else:
                self.refused[name] = LEADS_OUT

    def _take_entry(
        self, path: Path, name: str, label: Label | None, may_be_class: bool = False
    ) -> None:
        try:
            if label:
                self._add(path, name, label)
            elif may_be_class and self._origin(path) == path and _is_download(path):
                self._take_zip(path, name, f"{name}/")
            elif may_be_class and is_folder(path) and self._is_class(path):
                self._take_class(path, f"{name}/")
            elif _holds_code(path):
                self._add(path, name, None)
            elif why := why_not_a_file(path):
                self.refused[name] = why
            else:
                self.passed_over[name] = why_not_source()
        except OSError as error:
            self.failed[name] = f"cannot be read: {error.strerror}"

    def _is_class(self, folder: Path) -> bool:
        if self._is_an_earlier_students(folder) or (folder / ".git").exists():
            return False
        found = [path for path in entries(folder, self.never) if stays_in(path, folder)]
        if len({label.student for label in names.labels(p.name for p in found).values()}) > 1:
            return True
        bundles = [path for path in found if is_folder(path) or archives.is_zip(path)]
        sources = [path for path in found if path not in bundles and _holds_code(path)]
        people = {names.first_name(PurePosixPath(p.name)) for p in bundles if _has_answer(p)}
        return len(people) > 1 or self.chooser.are_several_peoples(sources)

    def _add(self, path: Path, name: str, label: Label | None) -> None:
        label = label or self._earlier_label(path)
        student = label.student if label else Student(_person(path))
        key = student.key if label else name
        allowance = archives.for_a_student(self._allowance)
        new = HandIn(student, self.scratch, self.never, allowance=allowance)
        hand_in = self._hand_ins.setdefault(key, new)
        if self._owners.get(name, student) != student:
            name = f"{student.name}/{name}"
        hand_in.origins.append(self._origin(path))
        if label:
            hand_in.labels.append(label)
        upload = label.upload if label else 0
        if is_folder(path):
            hand_in.add(StudentFile(name, path, PurePosixPath(), path, upload))
        elif label and path.is_symlink():
            hand_in.refused[name] = "a link; not followed"
        else:
            place = PurePosixPath((label and label.file.lstrip(".")) or path.name)
            hand_in.add(StudentFile(name, path, place, None, upload))

    def _origin(self, path: Path) -> Path:
        return next((self._zips[each] for each in path.parents if each in self._zips), path)

    def _named_apart(self) -> list[HandIn]:
        """The hand-ins, with students who would share a name called by their whole paths."""
        counts = Counter(hand_in.student.key for hand_in in self._hand_ins.values())
        for name, hand_in in self._hand_ins.items():
            if counts[hand_in.student.key] > 1:
                hand_in.student = Student(str(name))
        return list(self._hand_ins.values())


def _person(path: Path) -> str:
    """The name of a file's or folder's owner, when no platform gives one."""
    if path.is_dir():
        return display_name(path.name)
    return display_name(path.parent.name if path.stem.lower() == "solution" else path.stem)


def _holds_code(path: Path) -> bool:
    return (is_source(path) and path.is_file()) or is_folder(path) or archives.is_zip(path)


def _has_answer(path: Path) -> bool:
    if not is_folder(path):
        return _holds_code(path) and not is_support(path.name)
    return any(map(_has_answer, entries(path)))


def _is_download(path: Path) -> bool:
    if not archives.is_zip(path):
        return False
    found = names.labels(part for name in archives.listing(path) for part in name.parts[:2])
    return len({label.student for label in found.values()}) > 1
