"""Go, in the judges' form and as whole files. Each compile serves as many checks as it can."""

import shutil
from pathlib import Path

import pytest

import kata
from kata.languages import language_named
from kata.languages.reading import read_submission
from kata.languages.runner import Call, Runner
from kata.languages.task import Options, Task
from kata.submission.submission import Submission
from kata.values import BOOL, CHAR, INT, LONG, MOVES, PAIR, ROWS, TEXT, List, Pair, Signature, Table
from submissions import answers, graded, load_error, starter
from support import LINE, write

pytestmark = [
    pytest.mark.skipif(not shutil.which("go"), reason="go is not installed"),
    pytest.mark.usefixtures("here"),
]

GO = language_named("go")
NUMBER = Signature("pick_one", (("n", INT),))
PICK_ONE = {"function": "pick_one", "takes": {"n": "int"}, "limits": {"memory_mb": 100}}


def outcomes(code, signature, *cases, **options):
    task = Task(Submission("my file.go", code.encode()), signature, Options(**options), 5, 100)
    with Runner(task) as runner:
        return [runner.call(Call(lambda case=case: case, 5)) for case in cases]


MISHAPS = """\
type ints []int

func (h ints) Len() int           { return len(h) }
func (h ints) Less(a, b int) bool { return h[a] < h[b] }
func (h ints) Swap(a, b int)      { h[a], h[b] = h[b], h[a] }
func (h *ints) Push(x any)        { *h = append(*h, x.(int)) }
func (h *ints) Pop() any          { return nil }

func deep(n int) int {
    if n == 0 { return 0 }
    return deep(n-1) + 1
}

func pickOne(n int) any {
    list := &ints{7, 3}
    heap.Init(list)
    fmt.Println("case", n)
    sum := 0
    for i := range 4 { sum += i }
    switch n {
    case 0: return min((*list)[0], max(list.Len(), 9), math.MaxInt) + sum
    case 1: return deep(500_000)
    case 2: return (*list)[n]
    case 3: return deep(-1)
    case 4: return len(make([]int, n<<40))
    case 5: return 1.5
    case 6: os.Exit(0)
    }
    return nil
}
"""


def test_the_judges_form_and_what_can_go_wrong_in_it():
    right, deep, index, endless, memory, fraction, exits, nothing = outcomes(
        MISHAPS, NUMBER, *([n] for n in range(8))
    )
    assert (right.value, right.output, deep.value) == (9, "case 0\n", 500_000)
    assert index.message.splitlines() == [
        '  File "my file.go", line 23, in pickOne',
        "    case 2: return (*list)[n]",
        "panic: runtime error: index out of range [2] with length 2",
    ]
    assert "Does the recursion end?" in endless.message and endless.output == "case 3\n"
    assert memory.failure == "memory_limit" and "without returning" in exits.message
    assert "1.5 is a float" in fraction.message and nothing.value == "null"


def test_the_starter_takes_and_returns_every_type():
    cell = Pair(record="cell")
    types = LONG, BOOL, TEXT, CHAR, PAIR, List(cell), ROWS, Table(CHAR), MOVES
    signature = Signature("f", tuple(zip("abcdeghkm", types, strict=True)), List(TEXT), "[]", 1)
    body = "return []string{fmt.Sprint(s.a, b, e, g, h, k, m(0, 1), m(5, 0)), c + string(d)}"
    code = GO.starter(signature, program=False).replace('panic("not solved yet")', body)
    text = '"é,]\\\n'
    case = [2**40, True, text, "#", [1, -2], [[3, 4]], ["S."], [["a"]], [[[], [[0, 0]]]]]
    [outcome] = outcomes(code, signature, case)
    assert outcome.value == [f"{2**40} true [1 -2] [{{3 4}}] [S.] [[97]] [[0 0]] []", f"{text}#"]


def test_other_types_that_hold_the_same_data_will_do():
    code = """package chess
type node struct{ x, y, dist int }
func main() { panic("never run") }
func init() { var word string; fmt.Scan(&word) }
func Route(rows [][]byte, from [2]int) (route []*node) {
    for len(route) < from[0] { route = append(route, &node{len(rows[0]), from[1], 9}) }
    return
}"""
    signature = Signature("route", (("rows", ROWS), ("start", PAIR)), List(PAIR), "[]")
    none, long = outcomes(code, signature, [["ab"], [0, 0]], [["ab"], [100_000, 5]])
    assert (none.value, long.value) == ([], [[2, 5]] * 100_000)


def test_a_whole_program():
    code = starter("a.go", (4, 40), **PICK_ONE, program=True)
    code = code.replace("panic(", 'fmt.Println(first + "0")\n//')
    assert answers(graded("my file.go", code, (4, 40), **PICK_ONE, program=True)) == [40]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("\nfunc pickOne(n int) int { return m }", "my file.go:2: undefined: m\n    func pickOne"),
        ('import "a.org/b"\nfunc pickOne(n int) int { return b.C }', "only Go's own packages"),
        ("func pickOne(n int) int { return", "syntax error"),
        ("func pickOne(n string) int { return 0 }", "pickOne(n string) cannot be called as func"),
        ("func pickOne(n chan int) int { return 0 }", "chan int has no place for an integer"),
    ],
)
def test_a_file_that_does_not_load(code, message):
    assert message in load_error("my file.go", code, (4, 4), **PICK_ONE)


def test_what_a_later_go_has_works_or_is_no_verdict():
    code = "func pickOne(n int) int { return slices.Max([]int{n, 2}) }"
    if not kata.sdk.Tool.named("go").find().is_before("1.21"):
        assert answers(graded("my file.go", code, (1, 2), **PICK_ONE)) == [2]
    else:
        with pytest.raises(kata.KataError, match="too old for"):
            graded("my file.go", code, (1, 2), **PICK_ONE)


def test_files_and_packages_beside_it_but_not_other_solutions(here):
    write("go.mod", "module example.org/chess\n")
    write("grid/rows.go", "package grid\nfunc Last(row string) int { return len(row) - 1 }")
    write("row.go", "package main\ntype row struct{ text string }")
    write(
        "span.go",
        'package main\nimport "example.org/chess/grid"\n'
        "func (r row) span() int { return grid.Last(r.text) }",
    )
    write("old.go", "package main\ntype row int\nfunc walkLine(b []string) int { return 0 }")
    write("other.go", "package main\nvar first = broken")
    code = "func walkLine(b []string) int { first := row{b[0]}; return first.span() }"
    file = write("mine.go", f"```go\npackage main\n{code}\n```")
    helpers = read_submission(file, own=Path()).helpers
    assert sorted(helpers) == ["go.mod", "grid/rows.go", "row.go", "span.go"]
    assert kata.grade(write("line.yaml", LINE), file).verdict == "accepted"


def test_functions_are_listed_best_first_with_their_types():
    code = b"""
type Cell struct{ r, c int }
type Phone struct{}
func NewPhone(n int) *Phone { return nil }
func (p *Phone) Hops(a, b Cell) []Cell { return nil }
func open(grid [][]byte) bool { return true }
func solve(grid [][]byte, at [2]int) (int64, error) { open(grid); return 0, nil }"""
    [hops] = GO.functions(Submission("a.go", code), "Hops")
    cell = Pair(record="Cell")
    assert ([p.type for p in hops.parameters], hops.returns) == ([cell, cell], List(cell))
    assert [p[:2] for p in hops.constructor] == [("n", INT)]
    *_, solve = attempts = GO.functions(Submission("a.go", code))[:2]
    assert [each.label for each in attempts] == ["Phone.Hops", "solve"]
    assert ([p.type for p in solve.parameters], solve.returns) == ([List(List(CHAR)), PAIR], LONG)


@pytest.mark.parametrize(
    "code",
    [
        "func pickOne[T ~int](n T) int { type box struct{ n int }; return box{int(n)}.n }",
        """type Picker interface{ PickOne(n int) int }
type picker struct{ seen map[int]int }
func NewPicker() Picker { return &picker{map[int]int{}} }
func (p *picker) PickOne(n int) int { p.seen[n] = n; return p.seen[n] }""",
    ],
)
def test_a_generic_function_and_a_receiver_behind_an_interface(code):
    assert answers(graded("my file.go", code, (4, 4), **PICK_ONE)) == [4]
