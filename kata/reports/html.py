"""A result as one page, which replays the submission's search beside the true one."""

from click import unstyle
from msgspec.structs import replace

from kata.catalog.problem import Problem
from kata.diagnosis.features import features_of
from kata.engine.board import Board, Square, board_of_cells
from kata.grading.result import Diagnosis, Result, first_failure
from kata.questions.grid import GridKind, loose_marks
from kata.questions.kind import Kind, running
from kata.questions.search import Search
from kata.reports import explanation, player, text
from kata.reports.coordinates import coordinates_of


def render(problem: Problem, result: Result) -> str:
    """The page that plays the failing input or, if there is none, the problem's first example."""
    found = result.diagnosis or Diagnosis()
    example = found.counterexample
    title = ", ".join(unstyle(text.headline(result)).split("   "))
    failure, advice = _failure(result, found), _advice(found)
    question = example.question if example else None
    if not question and problem.examples:
        question = problem.examples[0].question
    drawn = ["\n".join(example.drawing), example.legend] if example and example.drawing else []
    if not (question and (search := _playable(problem, question))):
        return player.render_text(title, [*failure, *drawn, *_step(found), *advice])

    rows, cols = search.extent

    def shifted(square: Square) -> Square:
        return square[0] - rows.start, square[1] - cols.start

    beside: player.Claim | player.Replay | None = None
    if example and (run := example.run):
        step = found.step if found.step and run.wrong is not None else None
        beside = player.Replay(
            replace(run, events=[replace(it, square=shifted(it.square)) for it in run.events]),
            step.lines[0] if step and step.file == run.file else None,
            shifted(step.square) if step and step.square else None,
        )
    elif found.table:
        cells = found.table.distances
        beside = player.Claim(found.table.label, {shifted((r, c)): moves for r, c, moves in cells})
    # Where the page has the whole source, the sentence needs no lines quoted.
    has_source = isinstance(beside, player.Replay) and beside.faulty_line
    failure += _step(found)[: 1 if has_source else None]
    if not (example and example.question):
        failure.append(f"The search below is on the example {problem.examples[0].name!r}.")
    with running(problem.spelling.kind):
        coordinates = coordinates_of(problem, question, search)
    return player.render(
        search.board or _boxed(search),
        search.piece,
        map(shifted, search.starts),
        map(shifted, search.goals),
        title=title,
        sentences=failure,
        # Only the kind's own drawing shows where its numbered squares lead.
        sentences_below=[*drawn, *advice] if search.numbered else advice,
        accepts=search.accepts,
        every_goal=search.every_goal,
        marks=_letters(question),
        beside=beside,
        coordinates=coordinates,
        state=question.STATE,
    )


def _playable(problem: Problem, question: Kind) -> Search | None:
    """The question's search, or None if the problem is not a search or the board is too large."""
    # A kind that answers in its own way may still have a search, whose route is not the answer.
    if "search" not in features_of(problem).traits:
        return None
    with running(problem.spelling.kind):
        search = question.search()
    rows, cols = search.extent if search else ((), ())
    return search if len(rows) * len(cols) <= player.MAX_SQUARES else None


def _failure(result: Result, found: Diagnosis) -> list[str]:
    said = [result.message] if result.message else []
    if example := found.counterexample:
        # A piece's moves come as a list of indented lines.
        between = "\n" if any(line.startswith(" ") for line in example.description) else ";  "
        said.append(between.join([*example.description, explanation.outcome(example)]))
        said += [example.message] if example.message else []
    elif failure := first_failure(result.cases):
        said.append(" ".join(line.strip() for line in text.case_line(failure)))
    return said


def _step(found: Diagnosis) -> list[str]:
    if not (step := found.step):
        return []
    quoted = zip(step.lines, step.source, strict=True)
    return [step.sentence, "".join(f"{number:5} | {line}\n" for number, line in quoted)]


def _advice(found: Diagnosis) -> list[str]:
    said = [explanation.naming(found.mistakes)] if found.mistakes else []
    said += [" ".join(part.split()) for part in (found.advice or "").split("\n\n") if part]
    figures = ("\n".join([each.title, *each.lines, each.legend]) for each in found.figures)
    return [*([] if found.table else figures), *found.observations, *said]


def _boxed(search: Search) -> Board:
    rows, cols = search.extent
    cells = bytes((row, col) not in search.walls for row in rows for col in cols)
    return board_of_cells(cells, len(cols), (0, 0), (0, 0))


def _letters(question: Kind) -> dict[Square, str]:
    if not isinstance(question, GridKind):
        return {}
    loose = {
        name: mark for name, mark in question.MARKS.items() if mark in loose_marks(type(question))
    }
    return {square: mark for name, mark in loose.items() for square in question.marked(name)}
