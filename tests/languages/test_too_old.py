"""What the big judges have and this machine lacks is no verdict, but a slip still is."""

import json
import sys
from pathlib import Path

import pytest

from kata import KataError, sdk
from submissions import TOOLS, answers, graded, need
from support import LINE, run_json, write

pytestmark = pytest.mark.usefixtures("here")

PYTHON = "def min_moves(x, y):\n    {}\n    return x\n"
JAVA = (
    "int minMoves(int x, int y) {{\n    List<Integer> q = new ArrayList<>(List.of(x));\n    {}\n}}"
)
GO = "{}\nfunc minMoves(x, y int) int {{\n    return {}\n}}"
JS = "function minMoves(x, y) {{\n  return {};\n}}"


def slow(*row):
    return pytest.param(*row, marks=pytest.mark.slow)


def error_of(name, source):
    """Each of these files gives 7 for (7, 2), if it runs."""
    result = graded(name, source, (7, 2, 7))
    return result.message or result.cases[0].message


def is_before(name, version):
    if name == "a.py":
        return sys.version_info < tuple(map(int, version.split(".")))
    (tool,) = TOOLS[name.removeprefix("a.")]
    return sdk.Tool.named(tool).find().is_before(version)


@pytest.mark.parametrize(
    ("name", "since", "source"),
    [
        ("a.py", "3.12", "type Grid = list[int]\n" + PYTHON.format("board: Grid = []")),
        ("a.py", "3.12", PYTHON.format("def first[T](items: list[T]): pass")),
        ("a.py", "3.12", PYTHON.format("""print(f"{dict(a=1)["a"]}")""")),
        ("a.py", "3.12", "from itertools import batched\n" + PYTHON.format("batched([], 1)")),
        ("a.py", "3.14", "import heapq\n" + PYTHON.format("heapq.heapify_max([])")),
        ("a.js", "22", JS.format("new Set([x]).union(new Set()).size")),
        slow("a.java", "21", JAVA.format("return q.removeFirst();")),
        slow("a.java", "21", JAVA.format("return Math.clamp(x, 0, 9);")),
        slow("a.go", "1.21", GO.format('import "slices"', "slices.Max([]int{x})")),
    ],
)
def test_a_later_feature_works_or_asks_for_that_version(name, since, source):
    need(name)
    if is_before(name, since):
        with pytest.raises(KataError, match=rf"too old for {name} .* {since} or later"):
            error_of(name, source)
    else:
        assert error_of(name, source) == ""


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import numpy as np\n" + PYTHON.format("np.zeros(1)")),
        ("a.js", JS.format("new MinHeap().size()")),
        slow("a.go", GO.format("", "arrayqueue.New().Size()")),
        slow(
            "a.go",
            GO.format('import "github.com/emirpasic/gods/utils"', "utils.IntComparator(x, y)"),
        ),
    ],
)
def test_a_judges_library_is_no_verdict(name, source):
    with pytest.raises(KataError, match="a library that some judges supply"):
        error_of(name, source)


@pytest.mark.parametrize(
    ("name", "source", "version"),
    [
        ("a.py", PYTHON.format("type = = 3"), "Python 3"),
        ("a.py", PYTHON.format('print(f"{x")'), "Python 3"),
        ("a.py", PYTHON.format("import nunpy"), "Python 3"),
        ("a.js", JS.format("[x].shiftt()"), "Node.js"),
        slow("a.java", JAVA.format("return q.poll();"), "JDK"),
        slow("a.java", JAVA.format("Queue<Integer> p = null; return p.removeFirst();"), "JDK"),
        slow("a.go", GO.format("", "slices"), "Go 1"),
        slow("a.cpp", "int minMoves(int x, int y) { return z; }", "++ "),
    ],
)
def test_a_slip_is_the_files_and_names_the_version(name, source, version):
    last = error_of(name, source).splitlines()[-1]
    assert last.startswith("This is ") and version in last


def test_a_library_that_the_function_does_not_need_excuses_nothing():
    source = "import numpy\nTABLE = 1 / 0\n" + PYTHON.format("x += TABLE")
    assert "ZeroDivisionError" in error_of("a.py", source)


def test_a_version_that_has_the_feature_blames_the_file():
    error = "TypeError: q.toSorted is not a function"
    old, new = (sdk.Installed(sdk.Tool.named("node"), Path("node"), v) for v in ("18.19", "20.1"))
    assert new.explained(error, "a.js") == f"{error}\nThis is Node.js 20.1."
    with pytest.raises(KataError, match="too old"):
        old.explained(error, "a.js")


@pytest.mark.slow
def test_an_editors_annotations_need_no_library():
    source = """import org.jetbrains.annotations.*; import javax.annotation.Nonnull;
    class Solution {
        @Contract(value = "_, _ -> new", pure = true)
        public @NotNull Integer minMoves(@Nonnull Integer x, int y) {
            int @Nullable [] unused = null;
            return x - y;
        }
    }"""
    assert answers(graded("a.java", source)) == [5]


@pytest.mark.parametrize("first", ["", "from IPython.display import clear_output, display"])
def test_only_a_notebook_has_display(first):
    code = f"{first}\ndef walk_line(b):\n    display(b)\n    return len(b[0]) - 1"
    write("line.yaml", LINE)
    write("a.ipynb", json.dumps({"cells": [{"cell_type": "code", "source": code}]}))
    assert run_json("grade", "line.yaml", "a.ipynb")["verdict"] == "accepted"
    assert run_json("grade", "line.yaml", write("a.py", code))["verdict"] != "accepted"
