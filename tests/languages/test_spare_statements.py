"""Which top-level statements a function can do without, going by the source alone."""

import pytest

from kata.languages import language_of
from kata.submission.submission import Submission

STARTS = {
    "py": """\
import sys, heapq
N = 8
MOVES = [[1, 2], [2, 1]]
memo = {}
class Tables:
    STEPS = [1]
def far(x):
    memo[x] = N
    return memo[x]
def min_moves(x, y):
    rows = [step for step in Tables.STEPS]
    return far(x) + len(MOVES) + len(rows) + sys.maxsize
""",
    "js": """\
const N = 8;
let MOVES = [[1, 2], [2, 1]];
const memo = new Map();
function far(x) { memo.set(x, N); return memo.get(x); }
var minMoves = function (x, y) { const rows = [1]; return far(x) + MOVES.last() + rows.length; };
""",
    "java": """\
class Solution {
    static int N = 8;
    static int[][] MOVES = {{1, 2}, {2, 1}};
    static List<Integer> steps = new ArrayList<>();
    int rows;
    Solution() { rows = 1; }
    int minMoves(int x, int y) { return N + MOVES[0][0] + steps.size() + rows; }
""",
    "cpp": """\
int N = 8;
vector<int> moves{1, 2};
struct Cell { int r; bool operator<(const Cell& o) const { return r < o.r; } };
int minMoves(int x, int y) { int rows = set<Cell>{}.size(); return N + moves[0] + rows; }
""",
    "go": """\
package main
var N = 8
var moves = []int{1, 2}
func minMoves(x, y int) int { rows := 1; return N + moves[0] + rows }
""",
}
STARTS["ts"] = STARTS["js"].replace("(x, y)", "(x: number, y?: number)")

# In each, the last line is the one in question.
SPARE = {
    "py": [
        "assert min_moves(1, 1) == 9",
        "assert far(1) == 9",
        "x, y = map(int, input().split())",
        "rows = [input() for step in range(N)]",
        "for dr, dc in MOVES: print(min_moves(dr, dc), MOVES.index([dr, dc]))",
        "for i in range(2): MOVES[i][0] = 1\nfor i in range(int(input())): print(i)",
        "def main():\n    board = [[0] * N]\n    board[0][0] = N\n    n = N\n    n += 1\nmain()",
        "def show(table): print(table)\nshow(MOVES)",
        "mine = list(MOVES)\nmine.pop()",
        "sys.stdin = open('input.txt')",
        "import unittest\nclass T(unittest.TestCase):\n    def test(self): pass\nunittest.main()",
        "@pytest.mark.skip\ndef test_far(): far(1)",
        "def unused(): MOVES.pop()",
        "import numpy as np",
        "min_moves.cache_clear()",
    ],
    "js": [
        "console.log(minMoves(example, 1));",
        "const [x, rows] = require('fs').readFileSync(0, 'utf8').split(' ');",
        "MOVES.forEach(([r, c]) => console.log(far(r), c));",
        "function main() { const MOVES = []; MOVES.push(N); }\nmain();",
        "const unused = () => MOVES.pop();",
        "document.querySelector('a').onclick = () => minMoves(1, 1);",
    ],
    "java": [
        "public static void main(String[] args) { N = nope(); }",
        "public static void main(String[] args) { int n = 1 }",
        "static int x = new Scanner(System.in).nextInt();",
        "static { N = 9;\nSystem.exit(new Solution().minMoves(N, MOVES[0][0])); }",
        "@Test void minimal() { assertEquals(1, minMoves(1, 1)); }",
    ],
    "cpp": [
        "int main() { cin >> N; nope(); }",
        "int rows = minMoves(N, moves.at(9));",
        "int demo() { vector<int> mine = moves; mine.clear(); exit(0); }\nint shown = demo();",
        "TEST(Moves, Same) { EXPECT_EQ(minMoves(1, 1), 0); }",
    ],
    "go": [
        "func main() { fmt.Scan(&N); nope() }",
        "var rows = minMoves(N, moves[9])",
        "func init() { N = 9\nos.Exit(minMoves(1, 1)) }",
        'import "example.org/unused"',
    ],
}
NEEDED = {
    "py": [
        "MOVES = MOVES[:1]",
        "N = int(input())",
        "def min_moves(x: Int, y): return 0",
        "def far(x): return 0",
        "min_moves = nope(min_moves)",
        "del MOVES[9]",
        "MOVES += nope",
        "MOVES[0].remove(9)",
        "heapq.heappush(MOVES, 1)",
        "Tables.STEPS.append(nope)",
        "Tables.STEPS = nope",
        "alias = MOVES\nalias.pop()",
        "for at, move in enumerate(MOVES): move.reverse()",
        "for table in (memo, MOVES): table.clear()",
        "def trim(table):\n    row = table[0]\n    del row[1:]\ntrim(MOVES)",
        "def trim(t): t.pop()\ndef tune(t): trim(t)\ntune(table=MOVES)",
        "def table(): return MOVES\ntable().pop()",
        "def main():\n    global N\n    N = int(input())\nmain()",
        "def tune(): MOVES.pop()\ndef main(): tune(); input()\nmain()",
        "tune = lambda: MOVES.pop()\ntune()",
        "class Tuner:\n    def __init__(self): MOVES.pop()\nTuner()",
        "def tuned(f): MOVES.pop()\n@tuned\ndef other(): pass",
        "print(min_moves(1, 1), MOVES.pop())",
        "globals()['N'] = nope",
        "def len(x): return 0",
        "with open('moves.txt') as MOVES: pass",
        "if nope: return -1",
    ],
    "js": [
        "minMoves = function (x, y) { return 0; };",
        "MOVES = MOVES.slice(nope);",
        "MOVES.length = 1;",
        "const alias = MOVES;\nalias.pop();",
        "MOVES.forEach((move) => move.reverse());",
        "for (const move of MOVES) move[0]++;",
        "const trim = (table) => table.splice(1);\ntrim(MOVES);",
        "function tune() { MOVES = []; }\n(() => { tune(); })();",
        "Array.prototype.last = nope;",
        "if (nope) { var MOVES = []; }",
    ],
    "java": [
        "static { N = Integer.parseInt(null); }",
        "static { Arrays.fill(MOVES[0], 1 / 0); }",
        "static void tune(int[] row) { row[9] = 0; }\nstatic { tune(MOVES[0]); }",
        "static boolean added = steps.add(1 / 0);",
        "public int hashCode() { return nope; }",
        "public static void main(String[] args) { minMoves(1, 1);",
    ],
    "cpp": [
        "bool tune() { moves.pop_back(); exit(0); }\nbool tuned = tune();",
        "int trim(vector<int>& table) { table.clear(); return 0; }\nint trimmed = trim(moves);",
        "struct Fill { Fill() { cin >> N; } };\nFill fill_them;",
        "bool operator==(Cell a, Cell b) { return nope; }",
        "__attribute__((constructor)) void tune() { N = 1; }",
    ],
    "go": [
        "func init() { moves = moves[:9] }",
        "func init() { fmt.Scan(&N) }",
        "func tune(t []int) int { t[9] = 0; return 0 }\nvar _ = tune(moves)",
        "func init() { alias := moves\nalias[0]++ }",
    ],
}
SPARE["ts"], NEEDED["ts"] = SPARE["js"], NEEDED["js"]


def top_level(ending, source, **helpers):
    helpers = {f"{name}.{ending}": text.encode() for name, text in helpers.items()}
    submission = Submission(f"a.{ending}", source.encode(), helpers)
    language = language_of(submission.name)
    name = "min_moves" if ending == "py" else "minMoves"
    return language.top_level(submission, [name, "Solution"])


def last_line_is_spare(ending, code):
    source = STARTS[ending] + code
    found = top_level(ending, source + ("\n}" if ending == "java" else "\n"))
    spare = found.spare_at(("", source.count("\n") + 1))
    assert spare <= found.all_spare()
    return bool(spare)


def each(table):
    return [(ending, code) for ending, listed in table.items() for code in listed]


@pytest.mark.parametrize(("ending", "code"), each(SPARE))
def test_a_demo_or_a_test_is_spare(ending, code):
    assert last_line_is_spare(ending, code)


@pytest.mark.parametrize(("ending", "code"), each(NEEDED))
def test_what_defines_or_changes_something_that_the_function_uses_is_not(ending, code):
    assert not last_line_is_spare(ending, code)


@pytest.mark.parametrize("ending", STARTS)
def test_nothing_that_the_function_uses_is_spare(ending):
    assert not top_level(ending, STARTS[ending] + "}" * (ending == "java")).all_spare()


@pytest.mark.parametrize(
    ("imports", "change"),
    [
        ("import tables", "tables.MOVES.pop()"),
        ("import tables", "tables.MOVES = []"),
        ("import tables", "tables.trim()"),
        ("from tables import MOVES as M", "M.pop()"),
    ],
)
def test_a_change_to_a_helpers_table_is_needed(imports, change):
    tables = "MOVES = [1]\ndef size(): return len(MOVES)\ndef trim(): MOVES.pop()\nprint(size())"
    source = f"from tables import size\ndef min_moves(x, y): return size()\n{imports}\n{change}"
    found = top_level("py", source, tables=tables)
    assert not found.spare_at(("", 4)) and found.spare_at(("tables.py", 4))


@pytest.mark.parametrize("naming", ["min_moves = search", "min_moves = cache(search)"])
def test_a_function_under_another_name_still_needs_later_changes(naming):
    found = top_level("py", f"def search(x, y): return N\n{naming}\nN = 1\nN = 2\nsearch(1, 1)")
    assert [each.lines.start for each in found.all_spare()] == [5]
