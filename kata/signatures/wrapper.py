"""What to tell the author of a file that the kit cannot call: what it tried, and a way out."""

import re
from collections.abc import Sequence
from itertools import chain, dropwhile
from textwrap import indent, shorten

from kata import values
from kata.catalog.problem import Problem
from kata.errors import KataError, counted
from kata.languages import lenient
from kata.languages.task import Outcome, Verdict
from kata.signatures import describing, names
from kata.signatures.evidence import Evidence
from kata.signatures.probing import Trial
from kata.signatures.usual import INTEGERS, squares_of
from kata.submission import entry
from kata.submission.outline import Function, Parameter

_MOST_SHOWN = 3
_READS_STDIN = re.compile(r"\binput\(|stdin|System\.in|\bcin\b|\bscan(f|ln)?\(", re.I)
_SIZES = ("rows", "cols", "n")
_ERRORS = (Verdict.LOAD_ERROR, Verdict.RUNTIME_ERROR)


class CannotCall(KataError):
    """No verdict: the kit found no way to call the file that its source or its answers support."""


def check_version(file: Evidence, function: Function | None, trial: Trial) -> None:
    """Raises CannotCall if the trial may have failed only for the version of the language."""
    errors = [outcome.message for _, outcome in trial.seen if outcome.failure in _ERRORS]
    if trial.right < 1 and (why := file.language.other_version(file.submission, errors)):
        raise CannotCall(f"{_no_grade(file, function)}: {why}")


def _no_grade(file: Evidence, function: Function | None) -> str:
    subject = f"{function} in " if function else ""
    return f"cannot call {subject}{file.submission.file_name}, so it has no grade"


def cannot_call(
    problem: Problem,
    file: Evidence,
    function: Function | None,
    why: str,
    trials: Sequence[Trial] = (),
    program: bool = False,
) -> CannotCall:
    lines = [f"{_no_grade(file, function)}: {why}."]
    if tried := [_tried(each, program) for each in trials if each.seen]:
        # Only the first trial with each result is shown.
        shown = sorted({came: at for at, (_, came) in reversed(list(enumerate(tried)))}.values())
        lines.append(f"Tried {counted(len(tried), 'way')}{', such as' if tried[1:] else ''}:")
        lines += [f"  {tried[at][0]}: {tried[at][1]}" for at in shown[:_MOST_SHOWN]]
    elif not function and file.functions:
        lines.append(f"Found: {shorten(', '.join(map(str, file.functions)), 300)}")
    if program:
        lines.append("State its input, as in --signature '(tests / n / r1 c1 / r2 c2) from 1'.")
    elif _READS_STDIN.search(file.text):
        lines.append("If it is a whole program that reads stdin, add --program.")
    function = function or _likeliest(problem, file)
    steps = "paste this at the end of the file, make it call yours as yours needs"
    if function.name in entry.usual_names(problem.signature):
        steps = f"rename {function.name} to mine, {steps}"
    again = "without --program" if program else "again"
    lines.append(f"{'Or' if program else 'To grade it,'} {steps}, and grade {again}:\n")
    lines.append(indent(_wrapper(problem, file, function).rstrip(), "    "))
    return CannotCall("\n".join(lines))


def _tried(trial: Trial, program: bool) -> tuple[str, str]:
    """One call that failed, and what came of it."""
    spelling = trial.spelling
    question, outcome = next((each for each in trial.seen if each[1].failure), trial.seen[0])
    if program:
        asked = f"input {describing.call(spelling, program) or 'as the kata has it'}"
        asked += f" with {describing.squares(spelling)}"
    else:
        given = zip(spelling.write(question), spelling.signature.types, strict=True)
        asked = f"{spelling.function}({', '.join(_shown(*each) for each in given)})"
    return shorten(asked, 100), shorten(_came_back(outcome), 160)


def _shown(value: values.Value, of: values.Type) -> str:
    record = of.record if isinstance(of, values.Pair) else ""
    if record.startswith("{"):
        fields = zip(record.strip("{}").split(","), value, strict=True)
        return f"{{{', '.join(f'{name}: {each}' for name, each in fields)}}}"
    return f"{'' if record == 'tuple' else record}{tuple(value)}" if record else repr(value)


def _came_back(outcome: Outcome) -> str:
    if outcome.failure in (None, Verdict.WRONG_ANSWER):
        printed = lenient.text_of(outcome, is_printed=True) if outcome.stdout.strip() else ""
        return f"printed {printed!r}" if printed else f"gave {outcome.value}"
    said = "\n".join(line for line in outcome.message.splitlines() if not line.startswith(" "))
    return re.sub(r"(?<=\w)\n", ". ", said)


def _likeliest(problem: Problem, file: Evidence) -> Function:
    """The function for a wrapper to call, though it takes what the kit cannot give."""
    found = entry.attempts(file.functions, lambda each: bool(each.parameters), may_print=True)
    unwritten = Function("", "your_function", tuple(map(Parameter, problem.signature.names)))
    return max(found, key=lambda each: bool(file.calls_of(each)), default=unwritten)


def _wrapper(problem: Problem, file: Evidence, function: Function) -> str:
    """The source of a wrapper that has the kata's signature and calls the file's function."""
    usual, own_calls = problem.spelling, file.calls_of(function)
    made, given = _needed(function.constructor), _needed(file.typed(function).parameters)
    # What the kata has no argument for is passed as the file's own call passes it.
    unknown = [each.name for each in made]
    unknown += own_calls[0].texts if own_calls else [each.name for each in given]
    known = _arguments(problem, [*made, *given])
    texts = [each or other for each, other in zip(known, unknown, strict=False)]
    # The wrapper takes a size only if it has somewhere to pass one.
    is_sized = any(usual.names_of(key)[0] in known for key in _SIZES)
    keys = [key for key in usual.arguments if is_sized or key not in _SIZES]
    signature = usual.taking(keys, usual.names).signature
    if function.name in entry.usual_names(signature):
        function = function._replace(name="mine")
    return file.language.wrapper(signature, function, texts[: len(made)], texts[len(made) :])


def _needed(parameters: Sequence[Parameter]) -> list[Parameter]:
    """The parameters to pass by position: up to the last that has no default or is a square."""

    def may_be_left_out(parameter: Parameter) -> bool:
        is_square = any(role.what == "square" for role in names.roles(parameter.name))
        return parameter.has_default and not is_square

    return list(dropwhile(may_be_left_out, parameters[::-1]))[::-1]


def _arguments(problem: Problem, parameters: list[Parameter]) -> list[str]:
    """For each parameter, the kata's argument that its name or type suggests, or else nothing."""
    usual = problem.spelling
    squares = [usual.names_of(key) for key in squares_of(problem) if key in usual.arguments]
    wholes = [each[0] for each in squares if not each[1:]]
    left = {
        "square": wholes,
        "part": [f"{name}[{at}]" for name in wholes for at in (0, 1)] or [*chain(*squares)],
        "size": [usual.names_of(key)[0] for key in usual.arguments if key in _SIZES],
    }
    left |= {key: [usual.names_of(key)[0]] for key in usual.arguments if key not in _SIZES}
    roles = [next(iter(names.roles(each.name)), None) for each in parameters]
    # Names such as `a, b` are the squares, if no other name is.
    has_no_squares = not any(each and each.what in ("square", "part") for each in roles)
    arguments = []
    for parameter, role in zip(parameters, roles, strict=True):
        is_square = has_no_squares and parameter.type not in INTEGERS
        role = role or names.Role("square" if is_square else "part" if has_no_squares else "")
        choices = left.get(role.what) or [""]
        arguments.append(choices.pop(-1 if role.what == "square" and role.end else 0))
    return arguments
