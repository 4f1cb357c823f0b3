"""Gives several tests to one run of a whole program, and finds the test at which a run fails."""

from collections.abc import Callable

from msgspec.structs import replace

from kata.languages.task import Outcome

# Runs the first so many tests in one input. The value of a sound run is the list of its answers.
RunFirst = Callable[[int], Outcome]


def outcomes(run_first: RunFirst, count: int) -> list[Outcome]:
    """An outcome for each test, up to the first that crashes the run or garbles its output.

    Output that was buffered is lost in a crash, so only shorter runs can show which test that is.
    """
    failed = run_first(count)
    if not failed.failure:
        return _apart(failed)
    passed: list[Outcome] = []
    while count > len(passed) + 1:
        # Doubling finds an early failure quickly, and halving then closes in on it.
        tried = min(2 * len(passed) or 1, (len(passed) + count) // 2)
        if not (outcome := run_first(tried)).failure:
            passed = _apart(outcome)
        elif outcome.failure.is_limit and tried > 2:
            return passed  # The tests may only be too many for one run.
        else:
            count, failed = tried, outcome
    return [*passed, failed]


def _apart(run: Outcome) -> list[Outcome]:
    seconds = run.seconds / len(run.value)
    return [replace(run, value=each, seconds=seconds, output="", stdout="") for each in run.value]
