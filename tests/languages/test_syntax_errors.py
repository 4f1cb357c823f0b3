"""Reading a file that has a syntax error is never a fault of the kit."""

import random
import re
from contextlib import suppress
from functools import cache

import pytest

from kata import KataError
from kata.catalog import loader
from kata.languages import language_of
from kata.languages.task import LoadFailure, Options, Task
from kata.signatures.fit import misfit_notes
from kata.submission.submission import Submission
from support import PROBLEMS

load = cache(loader.load)


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["py", "java", "cpp", "go", "js", "ts"])
def test_a_solution_with_one_token_missing_is_read_or_refused(ending):
    (file,) = PROBLEMS.glob(f"knight-path/solutions/*/bfs.{ending}")
    problem, language, source = load("knight-path"), language_of(file.name), file.read_bytes()
    tokens, found = list(re.finditer(rb"\w+|\S", source)), 0
    for token in random.Random(1).sample(tokens, 120):
        damaged = Submission(file.name, source[: token.start()] + source[token.end() :])
        misfit_notes(problem, damaged, Options())
        with suppress(LoadFailure, KataError):
            function = language.choose(Task(damaged, problem.signature, Options(), 1, 100))
            language.top_level(damaged, [function.name]).all_spare()
            assert "" not in function.mentions
            found += 1
    assert found > 60
