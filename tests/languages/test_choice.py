"""Which of a file's functions is graded, going by the source alone."""

import re

import pytest

import kata
from submissions import answers, graded, load_error

pytestmark = pytest.mark.usefixtures("here")

LOOP = "\n    while x: x -= 1\n    return y\n"
METHOD = LOOP.replace("\n    ", "\n        ")
BRACES = "{ while (x > 0) x--; return y; }"
GO_LOOP = "(x, y int) int { for x > 0 { x-- }; return y }\n"
OTHER_LOOP, OTHER_METHOD, OTHER_BRACES, OTHER_GO_LOOP = (
    body.replace("return y", "return y + 1") for body in (LOOP, METHOD, BRACES, GO_LOOP)
)


# What is to be graded, its answer for (7, 2), and the file. A note names a function that lacks the
# problem's name, and among those that have it the answer tells.
CLEAR = {
    "outer that forgot to return": (
        "py",
        "solve",
        None,
        f"def bfs(x, y):{LOOP}def solve(x, y): bfs(x, y)",
    ),
    "outer, by way of a third": (
        "py",
        "go",
        3,
        f"def bfs(x, y):{LOOP}def mid(x): return bfs(x, 1)\ndef go(x, y): return mid(x) + y",
    ),
    "outer with a precondition": (
        "py",
        "go",
        2,
        f"def bfs(x, y):{LOOP}def go(x, y):\n    assert x\n    return bfs(x, y)",
    ),
    "outer method of the same name": (
        "py",
        "Solution.min_moves",
        3,
        f"def min_moves(x, y):{LOOP}class Solution:\n"
        "    def min_moves(self, x, y): return min_moves(x, y) + 1",
    ),
    "outer function of the same name": (
        "py",
        "min_moves",
        3,
        f"class Solution:\n    def min_moves(self, x, y):{METHOD}"
        "def min_moves(x, y): return Solution().min_moves(x, y) + 1",
    ),
    "not a stub with the name": (
        "py",
        "min_moves",
        2,
        f"class Solution:\n    def minMoves(self, x, y): pass\ndef min_moves(x, y):{LOOP}",
    ),
    "not the starter": (
        "py",
        "bfs",
        2,
        f"def min_moves(x, y):\n    raise NotImplementedError\ndef bfs(x, y):{LOOP}",
    ),
    "the starter, and not a helper": (
        "py",
        "min_moves",
        None,
        "def min_moves(x, y): ...\ndef draw(x, y): print(x, y)",
    ),
    "a constant with the name": (
        "py",
        "min_moves",
        0,
        f"def bfs(x, y):{LOOP}def min_moves(x, y): return 0",
    ),
    "not a checker by its parameter": (
        "py",
        "go",
        2,
        f"def go(x, y):{LOOP}def same(x, y, expected=1): return [go(x, y), expected]",
    ),
    "not a checker that compares": (
        "py",
        "go",
        2,
        f"def go(x, y):{LOOP}def ok(x, y): return go(x, 1) == y",
    ),
    "not a checker that asserts": (
        "py",
        "go",
        2,
        f"def go(x, y):{LOOP}def ok(x, y): assert go(x, y)",
    ),
    "not a report": ("py", "go", 2, f"def go(x, y):{LOOP}def show_moves(x, y): print(go(x, y))"),
    "not a queue's method": (
        "py",
        "go",
        7,
        "class Heap:\n    def put(self, a, b): return a\ndef go(x, y): return Heap().put(x, y)",
    ),
    "the later class": (
        "py",
        "Solution.go",
        2,
        f"class Solution:\n    def minMoves(self, x, y):{METHOD}"
        f"class Solution:\n    def go(self, x, y):{METHOD}",
    ),
    "the subclass": (
        "py",
        "Knight.go",
        2,
        f"class Piece:\n    def go(self, x, y):{METHOD}class Knight(Piece):\n    moves = 8",
    ),
    "another name": (
        "py",
        "min_moves",
        2,
        f"def a(x, y):{LOOP}def b(x, y):{OTHER_LOOP}min_moves = a",
    ),
    "a variable with the name": ("py", "go", 2, f"def go(x, y):{LOOP}min_moves = go(1, 2)"),
    "java stub": (
        "java",
        "Mine.minMoves",
        2,
        "class Solution { public int minMoves(int x, int y) { /* TODO */ return 0; } }"
        f"class Mine {{ int minMoves(int x, int y) {BRACES} }}",
    ),
    "java outer": (
        "java",
        "A.go",
        2,
        f"class A {{ public int bfs(int x, int y) {BRACES}"
        f" int go(int x, int y) {{ return bfs(x, y); }} }}",
    ),
    "java private": (
        "java",
        "A.bfs",
        2,
        f"class A {{ private static int bfs(int x, int y) {BRACES}"
        " public static void main(String[] args) { bfs(1, 2); } }",
    ),
    "java overload": (
        "java",
        "A.minMoves",
        2,
        "class A { int minMoves(int x, int y) { return minMoves(x, y, 0); }"
        f" int minMoves(int x, int y, int z) {BRACES} }}",
    ),
    "c++ interface": (
        "cpp",
        "Bfs.minMoves",
        2,
        "struct Solver { virtual int minMoves(int x, int y) = 0; };"
        f"struct Bfs : Solver {{ int minMoves(int x, int y) override {BRACES} }};",
    ),
    "go checker": (
        "go",
        "bfs",
        2,
        f"func bfs{GO_LOOP}func check(x, y int) {{ println(bfs(x, y)) }}",
    ),
    "go exported outer": (
        "go",
        "MinMoves",
        3,
        f"func minMoves{GO_LOOP}func MinMoves(x, y int) int {{ return minMoves(x, y) + 1 }}",
    ),
    "js outer": (
        "js",
        "go",
        None,
        f"function bfs(x, y) {BRACES}\nconst go = (x, y) => {{ bfs(x, y); }};",
    ),
    "js factory": (
        "js",
        "Knight.go",
        2,
        f"const Knight = () => {{ const near = (a, b) => a; function go(x, y) {BRACES}"
        " return { go }; };",
    ),
    "ts stub": (
        "ts",
        "bfs",
        2,
        'function minMoves(x: number, y: number): number { throw new Error("not solved yet"); }'
        f"function bfs(x: number, y: number): number {BRACES}",
    ),
}


@pytest.mark.parametrize("name", CLEAR)
def test_the_one_attempt_is_chosen(name):
    ending, label, answer, source = CLEAR[name]
    result = graded(f"a.{ending}", source, (7, 2, answer or 0), sandbox="off")
    named = re.findall(r"so (\S+)\(.*\) was graded", " ".join(result.notes))
    assert named == ([] if re.search("(?i)min_?moves", label) else [label])
    (case,) = result.cases
    if answer is None:
        assert "end in a return" in case.message and not case.output
    else:
        assert case.actual == answer


# For (7, 2), only the first attempt in each file gives 2.
UNCLEAR = {
    "two classes": (
        "py",
        f"class Solution:\n    def minMoves(self, x, y):{METHOD}"
        f"class Second:\n    def minMoves(self, x, y):{OTHER_METHOD}",
    ),
    "an old class, and a function that does not fit": (
        "py",
        f"class Old:\n    def min_moves(self, x, y):{METHOD}def min_moves(x): return 0",
    ),
    "recursion is no call of the other": (
        "py",
        f"class Old:\n    def min_moves(self, x, y):{METHOD}"
        "class New:\n    def min_moves(self, x, y): return self.min_moves(x - 1, y)",
    ),
    "the name on one, and the arguments on another": (
        "py",
        f"def bfs(x, y):{LOOP}def min_moves(x): return x",
    ),
    "both spellings": ("py", f"def min_moves(x, y):{LOOP}def minMoves(x, y):{OTHER_LOOP}"),
    "two names of its own": (
        "py",
        f"def bfs(x, y):{LOOP}class Solution:\n    def dfs(s, x, y):{OTHER_METHOD}",
    ),
    "an outer function that prints": ("py", f"def bfs(x, y):{LOOP}def go(x, y): print(bfs(x, y))"),
    "java": (
        "java",
        f"class A {{ public int a(int x, int y) {BRACES}\nint b(int x, int y) {OTHER_BRACES} }}",
    ),
    "cpp": (
        "cpp",
        f"namespace a {{ int minMoves(int x, int y) {BRACES} }}\n"
        f"int minMoves(int x, int y) {OTHER_BRACES}",
    ),
    "go": ("go", f"func first{GO_LOOP}func second{OTHER_GO_LOOP}"),
    "js": ("js", f"function first(x, y) {BRACES}\nconst second = (x, y) => x - y;"),
}


@pytest.mark.parametrize("name", UNCLEAR)
def test_with_two_attempts_it_asks(name):
    ending, source = UNCLEAR[name]
    with pytest.raises(kata.KataError, match=r"\(line \d\) or .*--entry") as raised:
        graded(f"a.{ending}", source)
    first = re.search(r"to grade: (\S+)", str(raised.value))[1]
    assert answers(graded(f"a.{ending}", source, (7, 2, 2), entry=first, sandbox="off")) == [2]


def test_a_named_function_that_does_not_fit_is_not_passed_over():
    source = f"def bfs(x, y):{LOOP}def min_moves(x): return bfs(x, 1)"
    assert "min_moves(x) cannot be called as" in load_error("a.py", source)
