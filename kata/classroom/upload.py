"""Grades one student's upload to Gradescope."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from kata import pipeline
from kata.classroom.choice import Chooser
from kata.classroom.feedback import no_flags
from kata.classroom.handin import HandIn, StudentFile
from kata.classroom.names import Student
from kata.errors import KataError, KitFault
from kata.grading.exam import Exam
from kata.grading.points import Rubric, award
from kata.languages import DEFAULT_LANGUAGE, language_of
from kata.languages.task import MissingToolchain, Options
from kata.reports import gradescope


def results(
    folder: Path,
    exam: Exam,
    options: Options,
    rubric: Rubric,
    out_of: float,
    languages: Sequence[str],
) -> str:
    """Grades the upload in `folder`, and returns the text of results.json.

    `languages` are those that the teacher accepts besides Python. Raises KataError if the
    trouble is the kit's or the machine's, which must not become a score.
    """
    problem = exam.problem
    with TemporaryDirectory() as scratch:
        hand_in = HandIn(Student(""), Path(scratch), problem.own_files)
        hand_in.add(StudentFile(folder.name, folder, PurePosixPath(), folder))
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
        result = pipeline.grade(pipeline.Request(exam, submission, options, second_chance=True))
    except MissingToolchain:
        if language_of(submission.name).name in (DEFAULT_LANGUAGE, *languages):
            raise
        return gradescope.not_graded(f"This assignment cannot run {answer.file.place}'s language.")
    except KitFault:
        raise
    except KataError as error:
        return gradescope.not_graded(no_flags(str(error)))
    if result.points is None:
        raise KitFault("the machine was too busy to time every case")
    result.assumed, result.message = no_flags(result.assumed), no_flags(result.message)
    result.notes = list(filter(None, map(no_flags, result.notes)))
    which = f"Graded {answer.file.place}."
    return gradescope.render(
        result, award(result, problem, rubric), out_of, choice.doubts or [which]
    )
