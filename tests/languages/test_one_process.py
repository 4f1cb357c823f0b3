"""Several cases in one process, in every language and on both hosts."""

import threading

import pytest

from internals import TWO_INTS, loaded
from kata import Verdict
from kata.languages.runner import Call, Runner
from kata.languages.task import Options, Task
from kata.sandbox.inside import STEP_MARK
from kata.sandbox.inside.steps import Printed
from kata.submission.submission import Submission

# Each prints y, and returns 100 times the calls so far, plus those on this instance.
THROW, EXIT, HANG, RECURSE = 1, 2, 3, 4
SOURCES = {
    "a.py": """
import os
calls = 0
class Solution:
    own = 0
    def min_moves(self, x, y):
        global calls
        calls += 1; self.own += 1
        print(y, end="")
        if x == 1: raise ValueError("no\\0pe")
        if x == 2: print(flush=True, end=""); os._exit(3)
        while x == 3: pass
        if x == 4: return dive(0)
        return 100 * calls + self.own
def dive(n): return dive(n + 1) + 1
""",
    "a.java": """
class Solution {
    static int calls; int own;
    public int minMoves(int x, int y) {
        calls++; own++;
        System.out.print(y);
        if (x == 1) throw new IllegalStateException("no\\0pe");
        if (x == 2) { System.out.flush(); System.exit(3); }
        while (x == 3) {}
        return x == 4 ? dive(0) : 100 * calls + own;
    }
    int dive(int n) { return dive(n + 1) + 1; }
}""",
    "a.js": """
let calls = 0;
const dive = (n) => dive(n + 1) + 1;
class Solution {
  own = 0;
  minMoves(x, y) {
    calls++; this.own++;
    process.stdout.write(String(y));
    if (x == 1) throw new Error("no\\0pe");
    if (x == 2) process.exit(3);
    while (x == 3) {}
    return x == 4 ? dive(0) : 100 * calls + this.own;
  }
}""",
    "a.go": """
var calls int
type Solution struct{ own int }
func dive(n int) int { return dive(n+1) + 1 }
func (s *Solution) minMoves(x, y int) int {
    calls++; s.own++
    fmt.Print(y)
    if x == 1 { panic("no\\x00pe") }
    if x == 2 { os.Exit(3) }
    for x == 3 {}
    if x == 4 { return dive(0) }
    return 100*calls + s.own
}""",
    "a.cpp": """
int calls;
int dive(int n) { volatile int kept = n; return dive(n + 1) + kept; }
class Solution {
    int own = 0, table[500][500] = {};
public:
    int minMoves(int x, int y) {
        calls++; own++;
        cout << y;
        if (x == 1) throw logic_error("nope");
        if (x == 2) exit(3);
        while (x == 3) {}
        return x == 4 ? dive(0) : 100 * calls + own + table[y % 500][0];
    }
};""",
}


def calls(*xs, seconds=5.0):
    return [Call(lambda x=x, y=y: (x, y), seconds) for y, x in enumerate(xs)]


def seen(outcomes):
    return [(each.failure or each.value, each.output) for each in outcomes]


@pytest.mark.parametrize(
    "name", [n if n == "a.py" else pytest.param(n, marks=pytest.mark.slow) for n in SOURCES]
)
def test_each_case_has_its_own_answer_output_and_failure(name, either_host):
    error, before = Verdict.RUNTIME_ERROR, [(101, "0"), (201, "1")]
    with loaded(name, SOURCES[name]) as runner:
        many = runner.call_in_one_process(calls(*[0] * 1500))
        assert seen(many) == [(100 * y + 101, str(y)) for y in range(1500)]

        thrown = runner.call_in_one_process(calls(0, 0, THROW, 0))
        after = [] if name == "a.cpp" else [(401, "3")]
        assert seen(thrown) == [*before, (error, "2"), *after]
        assert "nope" in thrown[2].message and "line" in thrown[2].message

        for ending in EXIT, RECURSE:
            ended = runner.call_in_one_process(calls(0, 0, ending, 0))
            assert seen(ended) == [*before, (error, "2")]
            assert ended[2].exception == runner.call(calls(ending)[0]).exception

        # The hang is stopped at its own limit, not at that of the cases around it.
        hung = calls(0, 0, HANG, 0, seconds=1000)
        hung[2] = hung[2]._replace(seconds=0.05)
        *answered, last = runner.call_in_one_process(hung)
        assert seen(answered) == before and last.failure is Verdict.TIME_LIMIT
        assert "0.05 s" in last.message


def test_time_is_counted_for_each_case_and_not_in_all(either_host):
    code = """import time
def min_moves(x, y):
    end = time.process_time() + x / 100
    while time.process_time() < end: pass
    return y"""
    with loaded("a.py", code) as runner:
        outcomes = runner.call_in_one_process(calls(*[5] * 10, 0, 9, 0, seconds=0.08))
    assert [each.failure for each in outcomes] == [None] * 11 + [Verdict.TIME_LIMIT]
    assert outcomes[9].seconds >= 0.05 > outcomes[10].seconds


def test_a_brief_peak_of_memory_is_charged_to_the_case_that_made_it():
    code = "def min_moves(x, y):\n    return len(b'x' * (x << 20)) and y"
    with loaded("a.py", code) as runner:
        outcomes = runner.call_in_one_process(calls(1, 1, 66, 1, 1, 1))
    assert [each.failure or each.value for each in outcomes] == [0, 1, Verdict.MEMORY_LIMIT]


def test_long_answers_do_not_crowd_out_later_ones():
    code = "def min_moves(x, y):\n    return 'x' * (x << 20) if x else y"
    with loaded("a.py", code) as runner:
        outcomes = runner.call_in_one_process(calls(3, 3, 3, 0))
    assert outcomes[3].value == 3 and not any("too large" in each.message for each in outcomes)


def test_a_mark_is_found_wherever_a_read_divides_it():
    stream = b"one" + STEP_MARK + STEP_MARK + b"three"
    for at in range(len(stream)):
        printed = Printed(3)
        printed.add(stream[:at])
        printed.add(stream[at:])
        assert [printed.of_step(n) for n in range(3)] == [(b"one", 3), (b"", 0), (b"three", 5)]


def test_a_call_does_not_wait_for_cases_in_the_background():
    code = b"import time\ndef min_moves(x, y):\n    time.sleep(x)\n    return y"
    started = threading.Semaphore(0)
    slow = Call(lambda: started.release() or (600, 0), 1000)
    with Runner(Task(Submission("a.py", code), TWO_INTS, Options(), 3, 64), 2) as runner:
        runner.call_each([slow] * 10)
        assert all(started.acquire(timeout=60) for _ in range(2))
        assert runner.call(Call(lambda: (0, 7), 5)).value == 7
