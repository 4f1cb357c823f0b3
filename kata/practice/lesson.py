"""A kata's lesson: the file lesson.md beside its problem.yaml, and its cost."""

from kata import files
from kata.catalog.problem import Problem
from kata.catalog.problem_file import PROBLEM_FILE
from kata.reports.plain import reflowed


def lesson(problem: Problem, indent: int) -> list[str]:
    """The lesson as plain lines, wrapped to leave room for `indent`. Empty if there is none."""
    file = problem.path.with_name("lesson.md")
    if problem.path.name != PROBLEM_FILE or not file.is_file():
        return []
    text = files.read_text(files.refuse_link(file), limit_mb=1).replace("\r\n", "\n").strip()
    if problem.complexity:
        text += f"\n\nThe cost. {problem.complexity}"
    return [line[indent:] for line in reflowed(text.replace("**", ""), " " * indent)]
