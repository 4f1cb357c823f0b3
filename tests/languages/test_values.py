"""Values of every type, on their way to a submission and back."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kata.languages import judge_text, language_named, returned
from kata.languages.runner import Call, Runner
from kata.languages.task import Options, Task
from kata.submission.submission import Submission
from kata.values import BOOL, CHAR, INT, LONG, PAIR, PAIRS, ROWS, TEXT, List, Pair, Signature, Table

ATOMS = {
    INT: st.integers(-9, 99),
    LONG: st.integers(-(2**63) + 1, 2**63 - 1),
    BOOL: st.booleans(),
    CHAR: st.sampled_from("#.é"),
    TEXT: st.sampled_from(["e4", "0", "two words", "é"]),
}
TYPES = st.recursive(
    st.sampled_from([*ATOMS, PAIR, ROWS]),
    lambda inner: st.builds(List, inner) | st.builds(Table, inner),
    max_leaves=3,
)


def values(of):
    if of in ATOMS:
        return ATOMS[of]
    if isinstance(of, Pair):
        return st.lists(ATOMS[INT], min_size=2, max_size=2)
    if isinstance(of, List):
        return st.lists(values(of.of), max_size=3)
    row = st.lists(values(of.of), min_size=2, max_size=2)
    return st.lists(row.map("".join) if of.as_text else row, min_size=1, max_size=2)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.data(), TYPES)
def test_any_answer_survives_as_text_and_has_its_own_type(data, of):
    signature, value = Signature("f", (("x", of),), of), data.draw(values(of))
    text = judge_text.encode_answer(signature, value)
    assert judge_text.decode_answer(signature, text.replace("\n", "\r\n") + " \n") == value
    assert returned.outcome(value, signature).value == value
    assert judge_text.describe(signature) and judge_text.describe_answer(signature)


def test_the_layout_of_a_programs_input():
    types = INT, LONG, BOOL, TEXT, List(INT), Table(INT), Table(CHAR), List(TEXT), PAIRS
    arguments = 1, 2, True, "e4", [5, 6], [[0, 1]], [["#", "."]], ["a1"], [[7, 8]]
    signature = Signature("f", tuple(zip("abcdefghi", types, strict=True)))
    lines = "1 2|1|e4|2|5 6|1 2|0 1|1 2|#.|1|a1|1|7 8|"
    assert judge_text.encode(signature, arguments).decode() == lines.replace("|", "\n")


@pytest.mark.parametrize(
    ("returns", "no_way", "text", "value"),
    [
        (List(TEXT), "[]", "3\na1 b3 c5", ["a1", "b3", "c5"]),
        (PAIRS, "[]", "0", []),
        (PAIRS, "-1", "-1\n", -1),
        (PAIRS, "null", "null", None),
        (BOOL, "false", "YES", True),
    ],
)
def test_what_a_program_may_print(returns, no_way, text, value):
    assert judge_text.decode_answer(Signature("f", (), returns, no_way), text) == value


@pytest.mark.parametrize("text", ["", "2\n0 0", "1\n0 0\n9", "9" * 18, "1\n0 x", "-2"])
def test_what_a_program_may_not_print(text):
    with pytest.raises(ValueError):
        judge_text.decode_answer(Signature("f", (), PAIRS, "[]"), text)


@pytest.mark.parametrize(
    ("returns", "no_way", "json", "why"),
    [
        (INT, "0", "false", "must be an integer, but false is of type bool"),
        (INT, "-1", "-1.0", "-1.0 is a float"),
        (BOOL, "false", "1", "must be a boolean, but 1 is of type int"),
        (PAIRS, "[]", "null", "end in a return? Unreachable is []."),
        (PAIRS, "[]", "-1", "Unreachable is []."),
        (PAIRS, "[]", "[[0, 0], [1, 2, 3]]", "answer[1] must be a pair of integers, not [1, 2, 3]"),
        (Table(INT), "-1", '[[0, {"shown": "inf"}]]', "answer[0][1] must be an integer, not inf"),
    ],
)
def test_a_wrong_type_is_named_by_its_place(returns, no_way, json, why):
    outcome = returned.outcome(returned.parse(json), Signature("f", (), returns, no_way))
    assert outcome.failure == "wrong_answer" and why in outcome.message


def call(code, signature, *cases, name="mine.py"):
    task = Task(Submission(name, code.encode()), signature, Options(sandbox="off"), 5, 256)
    with Runner(task) as runner:
        return [runner.call(Call(lambda case=case: case, 5)) for case in cases]


def test_python_returns_a_route_in_any_ordered_form():
    code = """
class Node:
    def __init__(self, x, y, dist=0): self.dist, self.y, self.x = dist, y, x
Cell = namedtuple("Cell", "r c")
def f(n):
    return [
        [(0, 1), (2, 3)], deque([[0, 1], [2, 3]]), reversed([Cell(2, 3), Cell(0, 1)]),
        (Node(0, 1), Node(2, 3, 1)), [(0, n)] * 100_000, {(0, 1)}, [('a"\\n', 1)],
    ][n]"""
    *right, long, unordered, odd = call(
        code, Signature("f", (("n", INT),), PAIRS, "[]"), *([n] for n in range(7))
    )
    assert [outcome.value for outcome in right] == [[[0, 1], [2, 3]]] * 4
    assert long.value == [[0, 4]] * 100_000
    assert unordered.value == "{(0, 1)}" and "of type set" in unordered.message
    assert odd.message.startswith("answer[0][0] must be an integer, but 'a\"\\n'")


def test_pythons_starter_takes_records_and_a_constructors_arguments():
    arguments = ("n", INT), ("start", Pair(record="Cell")), ("walls", List(Pair(record="tuple")))
    signature = Signature("f", arguments, LONG, to_constructor=1)
    starter = language_named("python").starter(signature, program=False)
    body = "return self.n << 40 if (start.row, start.col) in set(walls) else 0"
    code = starter.replace("raise NotImplementedError", body)
    assert call(code, signature, [3, [1, 2], [[1, 2]]])[0].value == 3 << 40
