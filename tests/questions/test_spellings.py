"""A problem's YAML alone says how its question is written, and what its inputs obey."""

import json
import re
from collections import Counter

import pytest

from kata import KataError, grade
from kata.catalog import loader
from kata.catalog.cases import as_yaml
from kata.grading import fresh
from support import cases_of, run, run_json, write

pytestmark = pytest.mark.usefixtures("here")

# Each is one question: a wazir goes round the wall of a 2x3 board, in four moves.
HEAD = "kind: path\npiece: wazir\n"
CORNERS = "fixed: {source: top left, target: top right}\n"
LISTED = "arguments: [rows, cols, source, target, blocked]\n"


def problem(text, case):
    return write("p.yaml", f"{HEAD}{text}\ncases:\n  - {{{case}}}\n")


@pytest.mark.parametrize(
    ("text", "case", "signature", "arguments", "answer"),
    [
        ("arguments: [board]", 'board: ["S#K", "..."]', "board", [["S#K", "..."]], 4),
        (
            f"arguments: [board]\n{CORNERS}"
            "spelling: {board: integers, answer: squares, names: {board: grid}}",
            "grid: [[0, 1, 0], [0, 0, 0]]",
            "grid",
            [[[0, 1, 0], [0, 0, 0]]],
            5,
        ),
        (
            f"arguments: [board]\n{CORNERS}"
            "spelling: {board: integers, symbols: {open: 1, wall: -1}, answer: boolean}",
            'board: ["1 -1 1", "1 1 1"]',
            "board",
            [[[1, -1, 1], [1, 1, 1]]],
            True,
        ),
        (
            "arguments: [board, source, target]\n"
            'spelling: {board: characters, symbols: {open: "#", wall: "."}, first: 1}',
            'board: ["#.#", "###"], source: [1, 1], target: [1, 3]',
            "board, source, target",
            [[["#", ".", "#"], ["#", "#", "#"]], [1, 1], [1, 3]],
            4,
        ),
        (
            "arguments: [board, source, target]\n"
            "spelling: {symbols: {wall: X}, square: integers, names: {source: [x, y]}}",
            'board: ["S#K", "..."]',
            "board, x, y, target_row, target_col",
            [[".X.", "..."], 0, 0, 0, 2],
            4,
        ),
        (
            LISTED + "spelling: {square: number, first: 1, no_way: null}",
            "source: 1, target: 3, blocked: [2], rows: 2, cols: 3",
            "rows, cols, source, target, blocked",
            [2, 3, 1, 3, [2]],
            4,
        ),
        (
            "arguments: [source, target, blocked]\nfixed: {rows: 2, cols: 3}\n"
            "spelling: {square: name, answer: route}",
            "source: a2, target: c2, blocked: [b2]",
            "source, target, blocked",
            ["a2", "c2", ["b2"]],
            ["a2", "a1", "b1", "c1", "c2"],
        ),
        (
            "arguments: [board]\nspelling: {answer: table}",
            'board: ["S#.", "..."]',
            "board",
            [["S#.", "..."]],
            [[0, -1, 4], [1, 2, 3]],
        ),
    ],
)
def test_one_question_in_many_spellings(text, case, signature, arguments, answer):
    spelt = loader.load(problem(text, case))
    (case,) = spelt.cases
    assert str(spelt.signature) == f"min_moves({signature})"
    assert (spelt.arguments(case.question), case.expected) == (arguments, answer)
    drawn = [case, *fresh.seeded_cases(spelt, 1)]
    assert len(drawn) > 10
    own = write("own.yaml", "cases:\n" + "".join(as_yaml(spelt, each) for each in drawn))
    again = loader.load_own_cases(spelt, own)
    assert [(c.question, c.stored) for c in again] == [(c.question, c.expected) for c in drawn]
    assert run("verify", "--fill", "p.yaml").exit_code == 0
    assert loader.load("p.yaml").cases[0].stored == answer


ROUTE = "arguments: [n, source, target]\nspelling: {square: name, answer: route}"


@pytest.mark.parametrize(
    ("route", "fault"),
    [
        ("a1 a2 b2", None),
        ("a1 b1 b2", None),
        ("a1 b2", 'move 1, from "a1" to "b2", is not one that the wazir can make'),
        ("a2 b2", 'the route begins at "a2", which is not the start'),
        ("a1 a2", 'the route ends at "a2", short of the goal'),
        ("a1 a2 a3 b2", 'move 2, from "a2" to "a3", leaves the board'),
        ("a1 a2 a1 b1 b2", "the route is legal, but takes 4 moves where 2 will do"),
        ("a1 ?", "'?' is not a square such as \"e4\""),
        ("", "it gives no route, but there is one"),
    ],
)
def test_any_shortest_route_is_right_and_a_wrong_one_is_told_its_first_fault(route, fault):
    file = problem(ROUTE + "\nfixed: {n: 2, source: a1, target: b2}", "name: across")
    mine = write("mine.py", f"def min_moves(n, source, target): return {route.split()}")
    (case,) = grade(file, mine, sandbox="off").cases
    assert (case.verdict, case.difference) == ("wrong_answer" if fault else "accepted", fault or "")


def test_a_wrong_table_is_told_by_its_first_wrong_cell_and_not_printed():
    problem("arguments: [n, source]\nspelling: {answer: table}", "n: 60, source: [0, 0]")
    code = "def min_moves(n, s): return [[min(r + c, 70) for c in range(n)] for r in range(n)]"
    (case,) = run_json("grade", "p.yaml", write("mine.py", code))["cases"]
    assert case["difference"] == "answer[12][59] is 70, but should be 71"
    assert case["expected"] == case["actual"] == "a table of 60x60"


def test_a_counterexample_is_shrunk_within_the_rules_and_shown_in_the_spelling():
    text = f"arguments: [board]\n{CORNERS}rules: {{square: true}}\nspelling: {{board: integers}}"
    problem(text, 'board: ["..#..", "..#..", ".....", ".....", "....."]')
    mine = write("mine.py", "def min_moves(board): return len(board) - 1")
    example = run_json("grade", "p.yaml", mine)["diagnosis"]["counterexample"]
    assert example["arguments"] == [[[0, 1, 0], [0, 0, 0], [0, 0, 0]]]
    assert example["description"] == [f"board = {json.dumps(example['arguments'][0])}"]


def test_a_function_that_is_given_one_side_gets_only_square_boards():
    file = problem("arguments: [source, target, rows]", "n: 6, source: [4, 5], target: [1, 1]")
    seeded = fresh.seeded_cases(loader.load(file), 1)
    assert all(case.question.facts()["square"] for case in seeded)
    assert "say `rules: {square: true}`" in run("verify", "--fill", "p.yaml").stdout


def test_verify_points_out_a_rule_that_all_cases_obey_until_it_is_stated():
    case = "rows: 3, cols: 3, source: [0, 0], target: [2, 2], blocked: [[1, 1]], expected: 4"
    problem(LISTED, case)
    noted = run("verify", "p.yaml")
    assert noted.exit_code == 0
    assert re.findall(r"rules: \{(\w+)", noted.stdout) == ["square", "different_ends", "reachable"]
    ruled = problem(LISTED + "rules: {square: yes, reachable: yes, different_ends: yes}", case)
    assert "every case" not in run("verify", "p.yaml").stdout
    code = "def min_moves(rows, cols, *rest): print(rows, cols); return -1"
    for each in grade(ruled, write("mine.py", code), seed=2, sandbox="off").cases:
        rows, cols = each.output.split()
        assert each.expected > 0 and rows == cols


@pytest.mark.parametrize("seed", range(3))
def test_fresh_cases_are_balanced_for_a_piece_that_only_moves_forward(seed):
    text = "cases: [{board: [K, ., S], directions: [[-1, 0]]}]"
    cases = [case for case in cases_of(write("p.yaml", text), seed) if case.name != "case 1"]
    assert len(cases) == 20 and Counter(case.expected for case in cases)[-1] <= 7


def test_integers_are_as_wide_as_the_cases_need():
    far = "kind: infinite\npiece: wazir\ncases: [{x: 5000000000, y: 1, expected: 5000000001}]"
    write("p.yaml", far)
    assert "long minMoves(long x, long y)" in run("show", "p.yaml", "--language", "java").stdout


ENDS = "rows: 2, cols: 3, source: [0, 0], target: [0, 2]"


@pytest.mark.parametrize(
    ("text", "case", "line", "cause"),
    [
        ("spelling: {board: ints}", ENDS, 3, "unknown board 'ints'"),
        ("spelling: {answer: rout}", ENDS, 3, "did you mean 'route'"),
        ("spelling: {first: 2}", ENDS, 3, "choose from 0, 1"),
        ("spelling: {symbols: {open: x, wall: x}}", ENDS, 3, "two marks have one symbol"),
        ("spelling: {symbols: {wall: 10}}", ENDS, 3, "board: integers"),
        ("spelling: {answer: boolean, no_way: 0}", ENDS, 3, "drop no_way"),
        ("spelling: {square: integers, names: {source: s}}", ENDS, 3, "needs two names"),
        ("spelling: {names: {source: target}}", ENDS, 3, "two arguments have one name"),
        ("spelling: {square: name}", ENDS, 5, "must be text"),
        ("spelling: {first: 1}", ENDS, 5, "source is off the 2x3 board"),
        ("arguments: [board]\nspelling: {symbols: {wall: X}}", ENDS, 4, "where the source is"),
        ("arguments: [grid]", ENDS, 3, "spelling: names"),
        ("fixed: {target: bottom middle}", ENDS, 3, "unknown corner"),
        ("fixed: {n: 8}", ENDS, 5, "rows is not what `fixed` says"),
        ("rules: {square: true}", ENDS, 5, "not square"),
        ("rules: {sqare: true}", ENDS, 3, "did you mean 'square'"),
        ("rules: {reachable: true}", ENDS + ", blocked: [[0, 1], [1, 1]]", 5, "no way"),
        ("bounds: {side: [4, 9]}", ENDS, 5, "below this problem's bound of 4"),
        ("title: t", ENDS + ", blocked: [[0, 0]]", 5, "an end is blocked"),
        ("title: t", ENDS + ", board: [..., ...]", 5, "follows from board"),
        ("spelling: {answer: route}", ENDS + ", expected: 2", 5, "must be a list"),
        ("spelling: {first: 1}", ENDS, 5, "this problem counts from 1"),
        ("answer: route", ENDS, 3, "belongs under `spelling`"),
        ("spelling: {no_way: []}", ENDS, 3, "write -1 or null"),
        ("spelling: {answer: route, no_way: -1}", ENDS, 3, r"write \[\] or null"),
        ("spelling: {names: {source: lambda}}", ENDS, 3, "cannot be the name"),
        ("spelling: {answer: squares}", ENDS + ", piece: ball-by-distance", 3, "all cost 1"),
        ("spelling: {square: integers}", "n: 3, source_row: 0", 5, "'source_col' is missing"),
        ("spelling: {square: integers}", ENDS + ", source_row: 0, source_col: 0", 5, "twice"),
        (
            f"arguments: [board]\n{CORNERS}spelling: {{board: integers}}",
            "board: [[0, 2, 0]]",
            7,
            "'2' is not a square; use 0, 1",
        ),
    ],
)
def test_a_bad_spelling_or_rule_gets_one_line_with_its_place(text, case, line, cause):
    with pytest.raises(KataError, match=rf"^p\.yaml:{line}: [^\n]*({cause})[^\n]*$"):
        grade(problem(text, case), "mine.py")


@pytest.mark.parametrize(
    ("spelling", "case", "arguments"),
    [
        (
            "{square: integers, names: {rows: n, cols: m, source: [a, b], target: [x, y]}}",
            "n: 2, m: 3, a: 0, b: 1, x: 1, y: 2",
            [2, 3, 0, 1, 1, 2],
        ),
        ("{names: {rows: n}}", "n: 3, source: [0, 1], target: [1, 2]", [3, 3, [0, 1], [1, 2]]),
        (
            "{names: {source: target, target: goal}}",
            "n: 3, target: [0, 1], goal: [1, 2]",
            [3, 3, [0, 1], [1, 2]],
        ),
    ],
)
def test_a_case_may_use_each_of_the_functions_own_names(spelling, case, arguments):
    head = f"arguments: [rows, cols, source, target]\nspelling: {spelling}"
    spelt = loader.load(problem(head, case))
    assert spelt.arguments(spelt.cases[0].question) == arguments
    again = loader.load(write("q.yaml", f"{HEAD}{head}\ncases:\n{as_yaml(spelt, spelt.cases[0])}"))
    assert again.cases[0].question == spelt.cases[0].question


@pytest.mark.parametrize("piece", ["breaker", "breaker-by-walls", "ball-by-distance"])
def test_a_piece_that_the_argument_moves_cannot_describe_is_never_graded(piece):
    problem("arguments: [rows, cols, source, target, moves]", f'board: ["S..#K"], piece: {piece}')
    assert "gives only open squares" in run("verify", "p.yaml").output
    graded = run("grade", "p.yaml", write("mine.py", "def min_moves(*given): return 0"))
    assert graded.exit_code == 2 and "gives only open squares" in graded.output
