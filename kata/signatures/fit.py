"""From `--signature` and `--piece` to the problem that a file is graded on.

The source says which function and which piece. Probes settle only how things are written, and
only among the spellings that the source allows.
"""

import re
import shlex
from contextlib import suppress

from kata.catalog.problem import Problem
from kata.errors import KataError
from kata.grading.fitted import Fitted
from kata.languages import language_of, lenient
from kata.languages.task import LoadFailure, Options, Verdict
from kata.questions.spelling import Spelling
from kata.sandbox.stop import Stop, never
from kata.signatures import AUTO, describing, guess, pieces, readings, support, wrapper
from kata.signatures.evidence import Evidence
from kata.signatures.layouts import layouts
from kata.signatures.probing import Caller, Trial
from kata.signatures.stated import Stated, parse
from kata.signatures.usual import places
from kata.signatures.variants import with_piece, with_spelling
from kata.submission.outline import Function
from kata.submission.submission import Submission

_ONE_TOO_HIGH = (
    "Every count is one too high. If it is meant to count squares, not moves, add"
    " `counts squares` to the signature."
)
_ABOUT_THE_ANSWER = ("answer", "omits_start", "no_way", "answer_position", "is_printed")


def respelled(problem: Problem, signature: str, program: bool = False) -> Problem:
    return with_spelling(problem, parse(signature).spelling(problem, program))


def fitted(
    problem: Problem, submission: Submission, options: Options, stop: Stop = never
) -> Fitted:
    """The problem in the signature and piece that the options ask for.

    Raises KataError if the piece or the signature does not suit, or if the user must choose.
    """
    signature, piece = ((each or "").strip() for each in (options.signature, options.piece))
    reads_piece = piece.lower() == AUTO
    if piece and not reads_piece:
        problem = with_piece(problem, piece)
    if not (signature or reads_piece) or not submission.source.strip():
        return Fitted(problem)
    file, stated = Evidence(submission, options.entry), parse(signature)
    function = None
    if not options.program:
        name = stated.call.name if stated.call else ""
        function = readings.function_to_grade(problem, file, name, is_any_piece=reads_piece)
    flags, meanings = [], []
    if reads_piece:
        name = pieces.piece_of(problem, file, function).name
        problem = with_piece(problem, name)
        flags, meanings = ["--piece", name], [f"the {name}"]
    fit = Fitted(problem)
    if signature:
        with Caller(problem, submission, options, stop) as caller:
            fit = _in_its_spelling(caller, file, function, stated, options.program)
    if fit.signature:
        flags += ["--signature", fit.signature]
        meanings.append(describing.sentence(problem, fit.problem, options.program))
    if not flags:
        return fit
    verb = "Graded as" if stated.call and not reads_piece else "Assumed"
    return fit._replace(assumed=f"{verb} {'; '.join(meanings)}. To change it: {shlex.join(flags)}")


def _in_its_spelling(
    caller: Caller, file: Evidence, function: Function | None, stated: Stated, program: bool
) -> Fitted:
    problem = caller.problem
    if function and not stated.call and readings.is_inner(problem, file, function):
        why = f"{function.name} is only a helper, and what calls it cannot be given the question"
        raise wrapper.cannot_call(problem, file, None, why)
    allowed = _allowed(problem, file, function, stated, program)
    if not allowed:
        return _without_a_function(caller, file, function)
    # A stated call settles every field of the answer. Phrases alone settle only those they name.
    fields = [name for name in _ABOUT_THE_ANSWER if stated.call or name in stated.said]
    said = {name: getattr(allowed[0], name) for name in fields}
    best = Trial(allowed[0], [], 0)
    if not stated.call or allowed[1:]:
        # If the file hangs as it loads, the grade loads it again and reports that.
        with suppress(LoadFailure):
            best, *others = guess.trials(caller, allowed, said)
            if not stated.call:
                _check_support(problem, file, function, [best, *others], program)
    graded = with_spelling(problem, best.spelling.changed(**said))
    notes = [_ONE_TOO_HIGH] if best.is_one_too_high else []
    if "no_way" not in said:
        notes += _on_no_way(graded, file, best)
    return Fitted(graded, describing.signature_text(problem, graded, program), notes=tuple(notes))


def _allowed(
    problem: Problem, file: Evidence, function: Function | None, stated: Stated, program: bool
) -> list[Spelling]:
    """The spellings that both the source and `--signature` allow. Raises if the two clash."""
    found = readings.spellings(problem, file, function) if function else []
    last: list[Spelling] = []
    if stated.call:
        # The file can show whether a pair is a tuple, a list or a class, if the text does not.
        last = [stated.spelling(problem, program)]
        found = [each for each in found if len(each.slots) == len(last[0].slots)]
    elif program:
        found = layouts(problem)
    allowed, refusals = [], []
    for like in found:
        try:
            allowed.append(stated.spelling(problem, program, like))
        except KataError as refusal:
            refusals.append(refusal)
    if refusals and not allowed and not last:
        raise refusals[0]
    return list(dict.fromkeys([*allowed, *last]))


def _without_a_function(caller: Caller, file: Evidence, function: Function | None) -> Fitted:
    """The unchanged problem, if a syntax error may hide the function. Else raises CannotCall."""
    problem, why = caller.problem, "no function in it has parameters for the whole question"
    if function:
        why = "its own calls write a square in a way that the kit does not know"
    if file.language.parses(file.submission.source):
        raise wrapper.cannot_call(problem, file, function, why)
    with suppress(LoadFailure):
        trial = caller.trial(problem.spelling, caller.probes(problem.spelling)[:1])
        _check_support(problem, file, None, [trial], program=False)
    return Fitted(problem)


def _check_support(
    problem: Problem, file: Evidence, function: Function | None, trials: list[Trial], program: bool
) -> None:
    """Raises CannotCall unless a verdict can rest on the first trial, which is the best."""
    wrapper.check_version(file, function, trials[0])
    if why := support.doubt(problem, file, function, trials[0]):
        raise wrapper.cannot_call(problem, file, function, why, trials, program)


def _on_no_way(problem: Problem, file: Evidence, trial: Trial) -> list[str]:
    """Notes for the user on how the function answers when there is no way."""
    stuck = [outcome for question, outcome in trial.seen if question.answer() is None]
    errors = {lenient.raised(each) for each in stuck if each.failure is Verdict.RUNTIME_ERROR}
    if len(errors) == 1 and all(re.search(r"\b(raise|throw)\b", each.message) for each in stuck):
        return [
            f"With no way it raises {min(errors)}, whose message does not say so. If that is"
            f" meant, add `no way {min(errors)}` to the signature."
        ]
    # An implicit return differs from every count, so it passes as "no way", with a note.
    no_way = problem.spelling.no_way
    word = file.language.show(None) if no_way is None else no_way
    if word != file.language.implicit_return or not stuck:
        return []
    if re.search(rf"\breturn\b.*(\b{word}\b|\.get\()", file.text):
        return []
    return [
        f"With no way, the function gives {word}, but no `return` says so. That is allowed here;"
        " an interviewer will ask whether you meant it."
    ]


def may_stand_for(problem: Problem, submission: Submission) -> bool:
    """Whether the file has a function that could take the problem's question in some spelling."""
    file = Evidence(submission, None)
    return any(readings.may_answer(problem, file, each) for each in file.functions)


def misfit_notes(problem: Problem, submission: Submission, options: Options) -> list[str]:
    """A note that suggests `--signature auto`, if the function's signature is not the kata's."""
    if options.program or not language_of(submission.name).is_well_formed(submission):
        return []
    file, found = Evidence(submission, options.entry), []
    with suppress(KataError):
        if function := readings.function_to_grade(problem, file):
            found = readings.spellings(problem, file, function)

    def form(spelling: Spelling) -> object:
        return places(spelling), spelling.style.square, spelling.answer

    if not found or form(problem.spelling) in map(form, found):
        return []
    return [
        f"{describing.call(found[0])} is not the kata's signature, {problem.signature}."
        " To grade it in its own terms, add --signature auto."
    ]
