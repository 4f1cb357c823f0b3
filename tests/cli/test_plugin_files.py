"""A piece from a file given with `--plugin` is as good as an installed one."""

import json

from support import spawn, write

PLUGIN = """
import kata

@kata.hookimpl
def kata_pieces():
    return [kata.Piece("empress", kata.rides(0, 1) | kata.leaps(1, 2))]
"""
PROBLEM = """
kind: path
piece: {piece}
function: far
arguments: [rows, cols, source, target]
cases:
  - {{name: one, rows: 3, cols: 3, source: [0, 0], target: [1, 2]}}
  - {{name: two, rows: 4, cols: 4, source: [0, 0], target: [0, 3]}}
"""


def test_the_command_that_reruns_a_case_keeps_the_plugin(here):
    plugin = write(here / "zoo.py", PLUGIN)
    spawn("--plugin", plugin, "start", write("far.yaml", PROBLEM.format(piece="empress")))
    write("far/solution.py", "def far(rows, cols, source, target): return 5")
    said = spawn("--plugin", "../zoo.py", "test", cwd="far").stdout
    assert "kata --plugin ../zoo.py test --case one" in said


def test_a_function_may_be_named_after_a_piece_that_ends_in_s(here):
    files = write("far.yaml", PROBLEM.format(piece="king")), "mine.py"
    write("mine.py", "def empress_moves(rows, cols, source, target): return 1")
    words = "--plugin", write("zoo.py", PLUGIN), "grade", *files, "--piece", "auto"
    assert json.loads(spawn(*words, "--format", "json").stdout)["assumed"].endswith("empress")
