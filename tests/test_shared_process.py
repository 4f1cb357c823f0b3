"""Small cases share a process, and the sweep is one of a problem's cases."""

from textwrap import dedent

import pytest

import kata
from support import run, write

ROW = """\
piece: wazir
function: walk
cases:
  - {name: one, board: [SK]}
  - {name: two, board: [S.K]}
  - {name: three, board: [S..K]}
  - {name: four, board: [S...K]}
"""
SEARCH = """\
def walk(board):
    free = {(r, c): x for r, row in enumerate(board) for c, x in enumerate(row) if x != "#"}
    layer, moves = {at for at in free if free[at] == "S"}, 0
    while layer:
        if "K" in [free.pop(at) for at in layer]:
            return moves
        steps = (0, 1), (1, 0), (0, -1), (-1, 0)
        layer = {(r + dr, c + dc) for r, c in layer for dr, dc in steps} & free.keys()
        moves += 1
    return -1
"""
# Each is right on its first call only.
COUNTING_ON = {
    "mine.py": "n = -1\ndef walk(board):\n    global n\n    n += len(board[0])\n    return n\n",
    "mine.js": "let n = -1;\nfunction walk(board) { return n += board[0].length; }",
    "mine.ts": "let n = -1;\nfunction walk(b: string[]): number { return n += b[0].length; }",
    "mine.cpp": "int n = -1;\nint walk(vector<string>& board) { return n += board[0].size(); }",
    "mine.go": "var n = -1\nfunc walk(board []string) int { n += len(board[0]); return n }",
    "Mine.java": "class S { static int n = -1; int walk(char[][] b) { return n += b[0].length; } }",
}


def graded(code, more="", name="mine.py"):
    return kata.grade(write("row.yaml", more + ROW), write(name, code))


def failed(result):
    return [case.name for case in result.cases if case.verdict is not kata.Verdict.ACCEPTED]


@pytest.mark.parametrize(
    "name",
    [pytest.param(n, marks=[] if n.endswith(".py") else pytest.mark.slow) for n in COUNTING_ON],
)
def test_kept_state_is_one_failed_case_with_its_own_explanation(here, name):
    result = graded(COUNTING_ON[name], name=name)
    assert (result.verdict, failed(result)) == ("wrong_answer", ["two"])
    assert result.diagnosis.mistakes == ["keeps_state_between_calls"]
    assert result.diagnosis.observations == [
        'It is right on board = ["S.K"], and fails when called on it again.'
    ]


def test_state_that_only_another_input_shows_names_both_calls(here):
    result = graded("def walk(board, memo={}):\n    return memo.setdefault(0, len(board[0]) - 1)")
    assert result.diagnosis.observations == [
        'As the first call, it is right on board = ["S.K"].'
        ' After a call on board = ["SK"], it fails on that.'
    ]


def test_no_rerun_of_one_case_is_offered_for_kept_state(here):
    said = run("grade", write("row.yaml", ROW), write("mine.py", COUNTING_ON["mine.py"])).stdout
    assert "two: expected 2, got 5\n    It passes on its own" in said and "--case" not in said


def test_a_sound_memo_and_an_instances_fields_are_no_kept_state(here):
    memo = "def walk(board, memo={}):\n    return memo.setdefault(board[0], len(board[0]) - 1)"
    fields = """\
        class Solution:
            def __init__(self): self.moves = -1
            def walk(self, board):
                self.moves += len(board[0])
                return self.moves
    """
    assert graded(memo).verdict == graded(fields).verdict == "accepted"


def test_state_is_allowed_where_the_site_calls_once(here):
    assert graded(COUNTING_ON["mine.py"], "calls_once: true\n").verdict == "accepted"
    assert graded(COUNTING_ON["mine.py"].replace("-1", "0"), "calls_once: true\n").passed == 0


def test_of_many_failures_state_still_costs_one_and_a_plain_fault_all(here):
    more = "".join(f"  - {{board: [S{'.' * gap}K]}}\n" for gap in range(4, 10))
    problem = write("row.yaml", ROW + more)
    assert kata.grade(problem, write("mine.py", COUNTING_ON["mine.py"])).passed == 9
    plain = kata.grade(problem, write("mine.py", "def walk(board): return len(board[0])"))
    assert plain.passed == 0 and "keeps_state_between_calls" not in plain.diagnosis.mistakes


def test_state_does_not_hide_another_fault(here):
    result = graded(COUNTING_ON["mine.py"].replace("return n", "return min(n, 3)"))
    assert failed(result) == ["two", "four"] and result.diagnosis.counterexample.minimal
    assert result.diagnosis.mistakes[-1] == "keeps_state_between_calls"


def test_a_wrong_answer_that_does_not_come_again_stands_but_is_not_called_state(here):
    code = f"""\
        import os
        def walk(board):
            if board == ["S.K"] and not os.path.exists({str(here / "once")!r}):
                open({str(here / "once")!r}, "w").close()
                return 9
            return search(board)
    """
    code = SEARCH.replace("walk", "search") + dedent(code)
    result = kata.grade(write("row.yaml", ROW), write("mine.py", code), sandbox="off")
    assert failed(result) == ["two"] and result.diagnosis.mistakes == []
    assert "different results on different runs" in result.diagnosis.advice


def test_the_sweep_is_one_case_that_catches_what_the_stored_ones_miss(here):
    formula = "def walk(board):\n    return len(board[0]) - 1\n"
    assert (unswept := graded(formula)).passed == unswept.total == 4
    assert graded(SEARCH, "sweep: true\n").passed == 5
    swept = graded(formula, "sweep: true\n")
    assert failed(swept) == ["sweep"] and swept.diagnosis.counterexample.minimal
    alone = run("grade", "row.yaml", "mine.py", "--case", "sweep")
    assert alone.exit_code == 1 and "0 of 1" in alone.stdout


def test_a_function_that_is_slow_to_set_up_gets_part_of_the_sweep(here):
    slow = SEARCH.replace("    free =", "    sum(range(1_000_000))\n    free =")
    result = graded(slow, "sweep: true\n")
    assert result.verdict == "accepted" and "inputs that were tried, of" in result.cases[-1].message
    alone = run("grade", "row.yaml", "mine.py", "--case", "sweep", "--format", "json")
    assert alone.exit_code == 0 and "inputs that were tried, of" in alone.stdout
