"""Reads from a downloaded file's name whose it is, and which attempt."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from msgspec import Struct

# As written by Canvas's lib/content_zipper.rb and Moodle's mod/assign/classes/downloader.php.
_CANVAS = re.compile(
    r"(?:(?:LATE_)?(?P<anonymous>anon_[A-Za-z0-9]{5})"
    r"|(?P<name>[^.]*?)(?:_LATE|_late)?_(?P<id>[0-9]{1,20}))"
    r"_(?:(?P<upload>[0-9]{1,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))",
    re.DOTALL,
)
# The same, for a name that ends in a number.
_CANVAS_GROUP = re.compile(_CANVAS.pattern.replace("[^.]*?", "[^.]*?_[0-9]+"), re.DOTALL)
_MOODLE = re.compile(
    r"(?P<name>.+?)_(?P<id>[0-9]{1,20})_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.DOTALL
)
# What Canvas, browsers and file managers add to a name that is taken.
_AGAIN = re.compile(r"(?:-| ?\()([0-9]{1,3})\)?$")


class Student(Struct, frozen=True):
    name: str
    platform: Literal["", "canvas", "moodle"] = ""
    id: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return self.platform, self.id or self.name

    def is_called(self, written: str) -> bool:
        """Whether `written` is the student's name. Canvas's `leezoë` matches `Zoe Lee`."""
        parts = words(written)
        turns = {"".join(parts[at:] + parts[:at]) for at in range(len(parts))}
        return "".join(words(self.name)) in turns

    def may_be(self, enrolled: str) -> bool:
        """Whether the student's name in a download fits the name `enrolled` in the gradebook."""
        return self.is_called(enrolled) or self.name in words(enrolled)


class Label(NamedTuple):
    """What Canvas or Moodle wrote into the name of a downloaded file or folder."""

    student: Student
    # The name that the student gave the file. Empty for a folder of Moodle's.
    file: str
    # How the name of a file must begin for the platform to hand it back.
    prefix: str
    late: bool = False
    # Canvas numbers files in the order of their upload.
    upload: int = 0
    # The name under which Canvas hands back a file that has this prefix.
    attachment: str = ""


def label(name: str, canvas: re.Pattern[str] = _CANVAS) -> Label | None:
    if found := _MOODLE.fullmatch(name):
        prefix = f"{found['name']}_{found['id']}_assignsubmission_file_"
        return Label(Student(found["name"], "moodle", found["id"]), found["file"] or "", prefix)
    if found := canvas.fullmatch(name):
        who = Student(found["anonymous"] or found["name"], "canvas", found["id"] or "")
        file = found["file"] or found["typed"]
        prefix = name.removesuffix(file)
        late = "LATE_" in prefix or "_late_" in prefix
        return Label(who, file, prefix, late, int(found["upload"] or 0), found["file"] or "")
    return None


def labels(names: Iterable[str], enrolled: Mapping[str, str] = {}) -> dict[str, Label]:
    """The labels of a folder's entries, by name. `enrolled` has the gradebook's names by ID."""
    found = _with_groups({name: its for name in names if (its := label(name))}, enrolled)
    # Names such as `ann_2025_03_hw.py` only look like Canvas's.
    canvas = [its for its in found.values() if its.student.platform == "canvas"]
    students = {its.student for its in canvas}
    shares_ids = len({each.key for each in students}) < len(students)
    if shares_ids or (len(canvas) > 1 and len({its.prefix for its in canvas}) == 1):
        return {name: its for name, its in found.items() if its.student.platform != "canvas"}
    return found


def _with_groups(found: dict[str, Label], enrolled: Mapping[str, str]) -> dict[str, Label]:
    """Relabels the files of groups whose names end in a number.

    `team_12_11_501_a.py` is Team_12's, handed in by user 11, unless user 12 is called Team.
    With no gradebook to ask, it is a group's if another has the same name but for the number.
    """
    namesakes = Counter(each.name for each in {its.student for its in found.values()})

    def chosen(first: Label, group: Label | None) -> Label:
        if not group or first.student.platform != "canvas":
            return first
        if not enrolled:
            return group if namesakes[first.student.name] > 1 else first
        is_theirs = first.student.may_be(enrolled.get(first.student.id, ""))
        return group if group.student.id in enrolled and not is_theirs else first

    return {name: chosen(its, label(name, _CANVAS_GROUP)) for name, its in found.items()}


def alias(name: str) -> str:
    """The name as a key for matching, which is the same for `Lee, Zoë` and `zoe_lee`."""
    return " ".join(sorted(words(name)))


def words(name: str) -> list[str]:
    """The name's words, without case, accents or punctuation."""
    letters = (
        each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each)
    )
    return re.findall(r"[^\W_]+", "".join(letters).casefold())


def first_name(path: PurePosixPath) -> PurePosixPath:
    """The path without numbers of attempts: `hw (2).zip/a-1.py` becomes `hw.zip/a.py`."""
    return PurePosixPath(*(_attempt(part)[0] for part in path.parts))


def attempt(path: PurePosixPath) -> tuple[int, ...]:
    return tuple(_attempt(part)[1] for part in path.parts)


def _attempt(name: str) -> tuple[str, int]:
    stem, dot, ending = name.rpartition(".") if "." in name else (name, "", "")
    numbers = []
    while (found := _AGAIN.search(stem)) and stem[: found.start()].strip("."):
        stem = stem[: found.start()]
        numbers.append(int(found[1]))
    return stem + dot + ending, sum(numbers)
