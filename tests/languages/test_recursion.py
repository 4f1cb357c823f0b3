"""Recursion as deep as a kata's bounds allow fits, and endless recursion is a plain error."""

import sys

import pytest

from internals import TWO_INTS, ask
from kata import Verdict
from kata.languages.runner import Runner
from kata.languages.task import Options, Task
from kata.submission.submission import Submission
from submissions import need

# Each walks a corridor of x squares depth first, as a search of a board would.
SOURCES = {
    "plain.py": """
def min_moves(x, y):
    def walk(r, c, moves):
        if c == x:
            return moves
        best = -1
        for dr, dc in (0, 1), (1, 0):
            nr, nc = r + dr, c + dc
            if nr <= y:
                best = max(best, walk(nr, nc, moves + 1))
        return best
    return walk(0, 0, 0)
""",
    "cached.py": """
from functools import cache
def min_moves(x, y):
    @cache
    def walk(r, c):
        return 0 if c == x else 1 + walk(r, c + 1)
    return walk(0, 0)
""",
    "generator.py": """
def min_moves(x, y, c=0):
    return 0 if c == x else 1 + min(min_moves(x, y, c + step) for step in [1])
""",
    "a.js": """
function minMoves(x, y) {
  const walk = (r, c, moves) => {
    if (c === x) return moves;
    let best = -1;
    for (const [dr, dc] of [[0, 1], [1, 0]]) {
      const nr = r + dr, nc = c + dc;
      if (nr <= y) best = Math.max(best, walk(nr, nc, moves + 1));
    }
    return best;
  };
  return walk(0, 0, 0);
}""",
    "a.java": """
static final int[][] STEPS = {{0, 1}, {1, 0}};
int minMoves(int x, int y) { return walk(x, y, 0, 0, 0); }
int walk(int x, int y, int r, int c, int moves) {
    if (c == x) return moves;
    int best = -1;
    for (int[] step : STEPS) {
        int nr = r + step[0], nc = c + step[1];
        if (nr <= y) best = Math.max(best, walk(x, y, nr, nc, moves + 1));
    }
    return best;
}""",
    "a.go": """
func minMoves(x, y int) int {
    var walk func(r, c, moves int) int
    walk = func(r, c, moves int) int {
        if c == x { return moves }
        best := -1
        for _, step := range [][2]int{{0, 1}, {1, 0}} {
            if nr, nc := r+step[0], c+step[1]; nr <= y { best = max(best, walk(nr, nc, moves+1)) }
        }
        return best
    }
    return walk(0, 0, 0)
}""",
    "a.cpp": """
int minMoves(int x, int y) {
    function<int(int, int, int)> walk = [&](int r, int c, int moves) {
        if (c == x) return moves;
        int best = -1;
        for (auto [dr, dc] : {pair{0, 1}, pair{1, 0}}) {
            if (r + dr <= y) best = max(best, walk(r + dr, c + dc, moves + 1));
        }
        return best;
    };
    return walk(0, 0, 0);
}""",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SOURCES)
def test_a_corridor_of_100_000_squares(name, either_host):
    need(name)
    if name == "generator.py" and sys.version_info[:2] in [(3, 12), (3, 13)]:
        pytest.xfail("these versions cap calls that pass through C")
    with Runner(Task(Submission(name, SOURCES[name].encode()), TWO_INTS, Options(), 3, 512)) as run:
        deep, endless = ask(run, 100_000, 0), ask(run, -1, 0)
    assert (deep.failure, deep.value) == (None, 100_000)
    assert endless.failure is Verdict.RUNTIME_ERROR and "recursion" in endless.message
