"""Asks a file a few tiny questions in one spelling, and scores what comes back."""

import json
from collections import Counter
from contextlib import ExitStack, suppress
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple, Self

from msgspec import structs

from kata import values
from kata.catalog.problem import Problem
from kata.grading import fresh
from kata.grading.pace import stretch
from kata.languages import judge_text, lenient
from kata.languages.runner import Call, Runner
from kata.languages.task import LoadFailure, Options, Outcome, Task, Verdict
from kata.questions.kind import Kind
from kata.questions.spelling import Spelling
from kata.sandbox.stop import Stop
from kata.signatures import names, variants
from kata.signatures.landmarks import landmarks
from kata.signatures.usual import is_ambiguous
from kata.submission.submission import Submission
from kata.values import Signature, Value

_RANDOM_PROBES = 14
# A spelling is given up after this many probes, if none of them got an answer.
_FIRST_PROBES = 2
_MOST_TIMEOUTS = 2
# A number this large stands for infinity.
_HUGE = 10**9
_WHOLE_INPUT = Signature("main", (("input", values.TEXT),), values.TEXT, "")
_NO_ANSWER = ("undefined", "void", "false", "False", lenient.NOTHING)


class Trial(NamedTuple):
    """How a file did in one spelling."""

    # With the answer for no way that the file was seen to give.
    spelling: Spelling
    # For each question asked. The answers have been found as the spelling says.
    seen: list[tuple[Kind, Outcome]]
    # The shares of the questions that it got right, and that it missed by the same 1.
    right: float
    off_by_one: float = 0.0
    is_one_too_high: bool = False

    @property
    def answers(self) -> list[Value]:
        """The counts or routes that the file gave, without its answers for no way."""
        given = (outcome.value for _, outcome in self.seen if not outcome.failure)
        return [each for each in given if each != self.spelling.no_way]

    @property
    def score(self) -> float:
        """How well the spelling fits the file, up to 1, which needs every answer to be right.

        Counts that are always off by one score nearly as well, and any answer at all scores a
        little, since both show that the file can read its input.
        """
        # "No way" counts for less than a count, but for more than a crash.
        finished = sum(not _has_crashed(outcome) for _, outcome in self.seen)
        answered = (len(self.answers) + finished) / (2 * max(len(self.seen), 1))
        likeness = max(self.right, 0.95 * self.off_by_one)
        return 1 if self.right == 1 else 0.9 * likeness + 0.05 * answered


class Caller:
    """Calls a submission with probes. It loads the file once per signature, and caches outcomes."""

    def __init__(self, problem: Problem, submission: Submission, options: Options, stop: Stop):
        self.problem, self._submission, self._stop = problem, submission, stop
        self._options = structs.replace(options, private=(*options.private, problem.path.parent))
        self._runners: dict[Signature, Runner | LoadFailure] = {}
        self._outcomes: dict[tuple[Signature, str], Outcome] = {}
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def probes(self, spelling: Spelling) -> list[Kind]:
        return _probes(variants.restricted(self.problem, spelling))

    def ask(self, spelling: Spelling, questions: list[Kind]) -> list[tuple[Kind, Outcome]]:
        """Each question with its raw outcome. Stops if the first ones crash, or limits recur."""
        signature, seen = spelling.signature, []
        for question in questions:
            seen.append((question, self._ask(signature, spelling.write(question))))
            failures = [outcome.failure for _, outcome in seen if _has_crashed(outcome)]
            limits = sum(bool(each and each.is_limit) for each in failures)
            if len(failures) == len(seen) == _FIRST_PROBES or limits == _MOST_TIMEOUTS:
                break
        return seen

    def trial(self, spelling: Spelling, questions: list[Kind]) -> Trial:
        return _scored(spelling, self.ask(spelling, questions), len(questions))

    def quick_trial(self, spelling: Spelling) -> Trial:
        """A trial on every probe in one process, which state kept between calls may spoil."""
        questions = self.probes(spelling)
        runner = self._runner(_WHOLE_INPUT if self._options.program else _bare(spelling.signature))
        if self._options.program or isinstance(runner, LoadFailure):
            return self.trial(spelling, questions)
        calls = (Call(partial(spelling.write, each), self._seconds) for each in questions)
        came = zip(questions, runner.call_in_one_process(calls), strict=False)
        return _scored(spelling, list(came), len(questions))

    @property
    def _seconds(self) -> float:
        return self.problem.limits.small_seconds * stretch()

    def _ask(self, signature: Signature, arguments: list[Value]) -> Outcome:
        if self._options.program:
            text = judge_text.encode(signature, arguments).decode().removesuffix("\n")
            outcome = self._call(_WHOLE_INPUT, [text])
            return outcome if _has_crashed(outcome) else _decoded(outcome, signature, arguments)
        return self._call(_bare(signature), arguments)

    def _call(self, signature: Signature, arguments: list[Value]) -> Outcome:
        if isinstance(runner := self._runner(signature), LoadFailure):
            return Outcome(Verdict.LOAD_ERROR, message=str(runner))
        if (key := (signature, repr(arguments))) not in self._outcomes:
            self._outcomes[key] = runner.call(Call(lambda: arguments, self._seconds))
        return self._outcomes[key]

    def _runner(self, signature: Signature) -> Runner | LoadFailure:
        if signature not in self._runners:
            seconds = self.problem.limits.load_seconds * stretch()
            task = Task(self._submission, signature, self._options, seconds, self.problem.memory_mb)
            runner = Runner(task, stop=self._stop)
            try:
                self._runners[signature] = self._cleanup.enter_context(runner)
            except LoadFailure as failure:
                if failure.verdict.is_limit:
                    raise
                self._runners[signature] = failure
        return self._runners[signature]


def _bare(signature: Signature) -> Signature:
    """The signature without its rules for reading an answer, so that outcomes stay raw."""
    return structs.replace(signature, no_way="", answer_position="", is_printed=False)


def _scored(spelling: Spelling, came: list[tuple[Kind, Outcome]], asked: int) -> Trial:
    spelling = _with_its_no_way(spelling, _understood(spelling, came))
    seen = _understood(spelling, came)
    right, errors = 0, Counter[int]()
    for question, outcome in seen:
        expected = spelling.expected(question)
        if expected == spelling.no_way and _is_no_way(outcome, expected):
            right += 1
        elif outcome.failure:
            continue
        elif spelling.fault(question, expected, outcome.value) is None:
            right += 1
        elif type(expected) is int and outcome.value in (expected - 1, expected + 1):
            errors[outcome.value - expected] += 1
    error, alike = max(errors.items(), key=lambda each: each[1], default=(0, 0))
    trial = Trial(spelling, seen, right / asked, alike / asked)
    return trial._replace(is_one_too_high=error == 1 and alike == len(trial.answers))


def no_way_in(outcome: Outcome) -> Value:
    """The outcome's value for "no way". Raises LookupError if it is not a customary one."""
    value = outcome.value
    if not outcome.failure and (value in (-1, []) or (type(value) is int and value >= _HUGE)):
        return value
    if outcome.failure is Verdict.WRONG_ANSWER:
        if value in lenient.NULLS:
            return None
        if value in ("-1", "[]"):
            return json.loads(value)
        word = value.strip("\"'")
        is_infinity = word.lstrip("+").lower() in ("inf", "infinity")
        if is_infinity or word in _NO_ANSWER or lenient.says_no_way(word):
            return word
    if outcome.failure is Verdict.RUNTIME_ERROR and _error_says_no_way(outcome):
        return lenient.raised(outcome)
    raise LookupError


def _error_says_no_way(outcome: Outcome) -> bool:
    """Whether the exception's name or message says "no way". Quoted source lines do not count."""
    said = [line for line in outcome.message.splitlines() if not line.startswith(" ")]
    return lenient.says_no_way(" ".join([*names.words(outcome.exception), *said]))


def _is_no_way(outcome: Outcome, no_way: Value) -> bool:
    with suppress(LookupError):
        return bool(no_way_in(outcome) == no_way)
    return False


def _with_its_no_way(spelling: Spelling, seen: list[tuple[Kind, Outcome]]) -> Spelling:
    if spelling.answer == "boolean" or not spelling.has_no_way:
        return spelling
    for question, outcome in seen:
        if question.answer() is None:
            with suppress(LookupError):
                if not is_ambiguous(found := spelling.changed(no_way=no_way_in(outcome))):
                    return found
    return spelling


def _understood(spelling: Spelling, came: list[tuple[Kind, Outcome]]) -> list[tuple[Kind, Outcome]]:
    return [(question, lenient.understood(each, spelling.signature)) for question, each in came]


def _has_crashed(outcome: Outcome) -> bool:
    return outcome.failure not in (None, Verdict.WRONG_ANSWER)


def _decoded(outcome: Outcome, signature: Signature, arguments: list[Value]) -> Outcome:
    """A program's output, read as the kata asks for it."""
    try:
        value = judge_text.decode_answer(signature, outcome.stdout, arguments)
    except ValueError:
        return structs.replace(outcome, failure=Verdict.WRONG_ANSWER, value=outcome.stdout[:80])
    return structs.replace(outcome, failure=None, value=value)


@lru_cache(16)
def _probes(problem: Problem) -> list[Kind]:
    drawn, marked = fresh.small_probes(problem, _RANDOM_PROBES), list(landmarks(problem))
    # The first few probes should tell spellings apart, and no file should hang on them.
    safe = [case for case in reversed(drawn) if not problem.is_no_way(case)]
    first = [*marked[1:2], *safe[:2], *marked[-1:]]
    small = (case for case in problem.cases if problem.is_small(case.question))
    stuck = (variants.kept(problem, case) for case in small if problem.is_no_way(case))
    cases = [*first, *marked, *safe, *drawn, *islice(filter(None, stuck), 3)]
    return list(dict.fromkeys(case.question for case in cases))
