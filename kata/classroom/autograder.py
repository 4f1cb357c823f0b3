"""Gradescope's autograder: the zip to upload, and what it does with one student's upload."""

import re
import shlex
import stat
import zipfile
from collections.abc import Sequence
from importlib.resources import files as resources
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from kata import files
from kata.catalog.problem import Problem
from kata.catalog.shelf import PROBLEM_FILE
from kata.classroom import wheels
from kata.classroom.choice import Chooser
from kata.classroom.handin import File, HandIn
from kata.classroom.names import Student
from kata.diagnosis import explain
from kata.errors import KataError, KitFault
from kata.grading.exam import Exam
from kata.grading.points import Rubric, award
from kata.reports import gradescope
from kata.runners.languages import language_named
from kata.runners.task import MissingToolchain, Options
from kata.signatures.grade import grade_as_written

# Ubuntu's packages for each language.
PACKAGES = {
    "python": [],
    "java": ["openjdk-17-jdk-headless"],
    "cpp": ["g++"],
    "javascript": ["nodejs"],
    "typescript": ["nodejs", "node-typescript"],
    "go": ["golang-go"],
}
_FAULT = "The autograder failed, which is no verdict on your code. Please tell your teacher."


def write_zip(
    target: Path,
    problem: Problem,
    plugins: Sequence[Path],
    rubric: Path | None,
    languages: Sequence[str],
    flags: Sequence[str],
) -> None:
    """`flags` are those to grade with."""
    problem_file, contents = _problem_files(problem)
    kata = ["kit/bin/kata"]
    for number, plugin in enumerate(plugins):
        contents[name := f"plugins/{number}/{plugin.name}"] = plugin.read_bytes()
        kata += ["--plugin", f"source/{name}"]
    command = [*kata, "gradescope", f"source/{problem_file}", *flags, "--grade", "submission"]
    if rubric:
        contents["rubric.yaml"] = rubric.read_bytes()
        command += ["--rubric", "source/rubric.yaml"]
    for language in map(language_named, ["python", *languages]):
        starter = language.starter(problem.signature, program=False)
        contents[f"starters/solution{language.endings[0]}"] = starter.encode()
    packages = sorted({package for language in languages for package in PACKAGES[language]})
    trial = [*kata, "grade", f"source/{problem_file}", f"--case={problem.examples[0].name}"]
    scripts = {
        "setup.sh": _script("setup.sh", PACKAGES=packages, TRIAL=trial),
        "run_autograder": _script("run_autograder", COMMAND=command),
    }
    contents |= scripts | wheels.installed()
    contents["not-graded.json"] = gradescope.not_graded(_FAULT).encode()
    with files.replacing(target) as stream, zipfile.ZipFile(stream, "w") as archive:
        for name, data in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the mode below would mean nothing.
            entry.external_attr = (stat.S_IFREG | (0o755 if name in scripts else 0o644)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)


def results(folder: Path, exam: Exam, options: Options, rubric: Rubric, out_of: float) -> str:
    """Raises KataError only if the student can do nothing about it."""
    problem = exam.problem
    with TemporaryDirectory() as scratch:
        hand_in = HandIn(Student(""), Path(scratch), problem.own_files)
        hand_in.add(File(folder.name, folder, PurePosixPath(), folder))
        choice = Chooser([problem], options).choose(hand_in)
        if not (answer := choice.answers.get(problem.name)):
            reasons = hand_in.failed | hand_in.refused | choice.passed_over
            lines = [f"Upload a file that defines {problem.signature}."]
            lines += [f"{name}: {why}" for name, why in list(reasons.items())[:20]]
            return gradescope.not_graded("\n".join(lines))
        try:
            submission = hand_in.read(answer.file)
        except KataError as error:
            return gradescope.not_graded(str(error))
    options = replace(options, private=(folder.absolute(),))
    try:
        result = grade_as_written(
            exam, submission, options, explain=explain, second_chance=True, every_group=True
        )
    except MissingToolchain:
        return gradescope.not_graded(f"This assignment cannot run {answer.file.place}'s language.")
    except KitFault:
        raise
    except KataError as error:
        return gradescope.not_graded(str(error))
    if result.points is None:
        raise KitFault("the machine was too busy to time every case")
    which = f"Graded {answer.file.place}."
    return gradescope.render(result, award(result, rubric), out_of, choice.doubts or [which])


def _problem_files(problem: Problem) -> tuple[str, dict[str, bytes]]:
    """The name of its file in the zip, and all that it reads."""
    if problem.path.name != PROBLEM_FILE:
        name = f"problem/{problem.path.name}"
        return name, {name: problem.path.read_bytes()}
    folder, home = problem.path.parent, f"problem/{problem.name}"
    paths = [problem.path, *folder.glob("statement.md"), *folder.glob("solutions/*/*")]
    return f"{home}/{PROBLEM_FILE}", {
        f"{home}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in paths
        if path.is_file()
    }


def _script(name: str, **blanks: Sequence[str]) -> bytes:
    template = resources("kata.classroom").joinpath("templates", name).read_text(encoding="utf-8")
    return re.sub(r"@([A-Z]+)@", lambda blank: shlex.join(blanks[blank[1]]), template).encode()
