"""A file is graded as it leaves its function. Only a demo that stops the load is left out."""

import pytest

import kata
from submissions import graded
from support import LINE, WALK, write

pytestmark = pytest.mark.usefixtures("here")

USES_TABLE = "def walk_line(board):\n    return table[len(board[0])]\n"
TABLE = f"{USES_TABLE}table = list(range(-1, 9))\n"
SCRIPT = "const table = [-1, 0, 1, 2, 3];\nvar walkLine = (board) => table[board[0].length];\n"


def grade(code, name="mine.py"):
    problem = write("line.yaml", LINE.replace("load_seconds: 1", "load_seconds: 0.3"))
    return kata.grade(problem, write(name, code), sandbox="off")


def gives(answer, code, name="mine.py"):
    """Whether it gives this answer for S..K, where the right one is 3."""
    signature = {"function": "walk_line", "takes": {"board": "rows"}}
    how = {"sandbox": "off", "limits": {"load_seconds": 0.3, "memory_mb": 100}}
    return graded(name, code, (["S..K"], answer), **signature, **how).verdict == "accepted"


@pytest.mark.parametrize(
    ("demo", "lines"),
    [
        ("assert walk_line(['SK']) == 7", "line 4,"),
        ("row = input()\nprint(len(table))\nprint(walk_line([row]))", "lines 4, 6,"),
        ("import unittest\nunittest.main()", "line 5,"),
        ("while True:\n    walk_line(['SK'])", "lines 4-5,"),
        ("x = b'x' * (300 << 20)", "line 4,"),
        ("assert False\n" * 9, "lines 4-12,"),
        ("exit()\ntable = []", "lines 4-5,"),
    ],
)
def test_a_demo_that_stops_the_load_is_left_out_and_named(demo, lines):
    result = grade(TABLE + demo)
    assert result.verdict == "accepted" and f"graded without {lines}" in result.notes[0]


def test_a_demo_that_does_not_stop_it_is_run():
    result = grade(WALK + "print(walk_line(['SK']))")
    assert (result.verdict, result.output, result.notes) == ("accepted", "1\n", [])


@pytest.mark.parametrize("demo", ["print(walk_line(['SK']))", "input()", "while True: pass"])
@pytest.mark.parametrize("change", ["table.reverse()", "def walk_line(board): return 4"])
def test_what_comes_after_a_demo_still_counts(demo, change):
    assert gives(4, f"{TABLE}{demo}\n{change}")


def test_a_change_that_the_source_hides_still_counts():
    assert gives(4, f"{TABLE}input()\ngetattr(table, 'reverse')()")


def test_a_right_draft_below_an_exit_is_not_graded():
    assert gives(1, f"def walk_line(board): return 1\nquit()\n{WALK}")


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("def walk_line(board: Rows): return 1", "NameError: name 'Rows'"),
        ("table.remove(99)", "ValueError"),
        ("print(walk_line(['SK'])", "SyntaxError"),
        ("print walk_line(['SK'])", "Python 2"),
        ("input()\ntable = nope", "Without line 4, which walk_line does not need, it still fails"),
    ],
)
def test_any_other_stop_is_the_files_load_error(rest, said):
    result = grade(TABLE + rest)
    assert (result.verdict, result.notes) == ("load_error", []) and said in result.message


def test_a_table_that_is_never_filled_is_still_too_slow():
    result = grade(USES_TABLE + "table = {}\nwhile True: table[1] = 0\nwalk_line(['SK'])")
    assert (result.verdict, result.notes) == ("time_limit", [])


@pytest.mark.parametrize(
    ("above", "guarded"),
    [
        ("", "table = range(-1, 9)"),
        ("table = []", "table += range(-1, 9)"),
        ("table = []", "table.extend(range(-1, 9))"),
    ],
)
def test_a_table_that_only_the_main_guard_fills_is_filled(above, guarded):
    result = grade(f"{USES_TABLE}{above}\nif __name__ == '__main__':\n {guarded}\n input()")
    assert result.verdict == "accepted" and "loaded with line 5." in result.notes[0]


def test_the_main_guard_is_otherwise_not_run():
    result = grade(f"{TABLE}if __name__ == '__main__':\n table = []\n len = 1")
    (note,) = result.notes
    assert result.verdict == "accepted" and "reads table as the top level leaves it" in note
    assert "line 5 is under the test for __main__, and was not run" in note
    unrelated = grade(f"{TABLE}if __name__ == '__main__':\n board = ['SK']\n walk_line(board)")
    assert (unrelated.verdict, unrelated.notes) == ("accepted", [])


@pytest.mark.parametrize(
    ("rest", "verdict"),
    [
        ("console.log(walkLine(example));", "accepted"),
        ("process.exit(0);\ntable.reverse();", "accepted"),
        ("table.push(example);", "load_error"),
    ],
)
def test_javascript_is_held_to_the_same(rest, verdict):
    assert grade(SCRIPT + rest, "mine.js").verdict == verdict


def test_the_last_version_in_javascript_is_the_one_graded():
    assert gives(1, f"{SCRIPT}walkLine(example);\nwalkLine = (board) => 1;", "mine.js")


@pytest.mark.parametrize(
    "code",
    [
        "const Walker = () => { const walkLine = BODY; return { walkLine }; };\nWalker().nope();",
        "const walker = (() => { const walkLine = BODY; return { walkLine }; })();",
        "function Walker() { this.walkLine = BODY; }",
        "const walkLine = (() => { const go = BODY; return go; })();",
        "export default BODY;\nnope();",
        "module.exports = BODY;\nnope();",
        "const go = BODY;\nnope();\nmodule.exports = { walkLine: go };",
    ],
)
def test_a_function_in_a_factory_a_closure_or_an_export_is_found(code):
    assert gives(3, code.replace("BODY", "(board) => board[0].length - 1"), "mine.js")


def test_a_module_may_import_a_file_without_its_ending():
    write("rows/index.js", 'export { last } from "./last";')
    write("rows/last.js", "export default 0;\nexport const last = (row) => row.length - 1;")
    code = 'import { last } from "./rows";\nexport const walkLine = (board) => last(board[0]);'
    assert grade(code, "mine.js").verdict == "accepted"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (
            "mine.java",
            "class Solution {\nint walkLine(String[] b) { return b[0].length() - ONE; }\n"
            "public static void main(String[] a) { nope(); }\n}",
        ),
        (
            "mine.cpp",
            "\nint walkLine(vector<string> b) { return b[0].size() - ONE; }\nint main() { no; }",
        ),
        (
            "mine.go",
            "\nfunc walkLine(b []string) int { return len(b[0]) - ONE }\nfunc main() { no() }",
        ),
    ],
)
@pytest.mark.slow
def test_a_main_need_not_compile_but_the_function_must(name, code):
    result = grade(code.replace("ONE", "1"), name)
    assert result.verdict == "accepted" and "graded without line 3," in result.notes[0]
    assert grade(code, name).message.startswith(f"{name}:2: ")


@pytest.mark.parametrize(
    ("opening", "verdict"),
    [
        ("cols = len(board[0])", "accepted"),
        ("rows, cols = len(board), len(board[0])", "accepted"),
        ("cols = max(cols, len(board[0]))", "load_error"),
        ("if len(board[0]) > cols: cols = len(board[0])", "load_error"),
        ("if board: cols = len(board[0])", "load_error"),
        ("last(); cols = len(board[0])", "load_error"),
    ],
)
def test_a_demo_may_set_a_global_only_if_each_call_sets_it_first(here, opening, verdict):
    code = f"""\
        cols = 0
        def last(): return cols - 1
        def walk_line(board):
            global cols
            {opening}
            return last()
        cols = int(input())
    """
    assert kata.grade(write("line.yaml", LINE), write("mine.py", code)).verdict == verdict
