"""What is sent with a file, and what is done to a file that was pasted."""

import json
import os
from pathlib import Path

import pytest

from kata import KataError
from kata.languages import language_named, language_of, reading
from kata.languages.reading import read_submission
from kata.submission.submission import Submission
from kata.values import INT, MOVES, TEXT, List, Pair
from support import write

CODE = "def f(b):\n    return b.count(\"#\") - len('x')\n"


def helpers(main="mine/main.py", **rest):
    return sorted(read_submission(Path(main), own=Path("mine"), **rest).helpers)


def test_only_what_a_file_refers_to_is_sent(here):
    write("mine/main.py", "import os, a\ndef f():\n    from grid.moves import knight\n")
    write("mine/a.py", "import main\nfrom . import b")
    write("mine/grid/moves.py", "from .deep import *\nfrom ..c import x")
    for name in "b", "c", "unused", "grid/__init__", "grid/deep", "grid/unused":
        write(f"mine/{name}.py", "# import unused")
    assert helpers() == ["a.py", "b.py", "c.py"] + [
        f"grid/{name}.py" for name in ("__init__", "deep", "moves")
    ]
    assert not read_submission(Path("mine/main.py")).helpers


def test_nothing_is_sent_from_elsewhere_or_from_among_the_answers(here):
    imports = "import soft, hard, door.theirs, solutions.bfs, alias, loop, pipe, fine"
    write("mine/main.py", f"{imports}\nfrom .. import outside")
    for name in "outside", "other/theirs", "mine/solutions/bfs", "mine/answers", "mine/fine":
        write(f"{name}.py", "")
    os.symlink(here / "other/theirs.py", "mine/soft.py")
    os.symlink(here / "other", "mine/door")
    os.symlink("solutions/bfs.py", "mine/alias.py")
    os.symlink("loop.py", "mine/loop.py")
    os.link("mine/answers.py", "mine/hard.py")
    os.mkfifo("mine/pipe.py")
    assert helpers(never=[Path("mine/solutions"), Path("mine/answers.py")]) == ["fine.py"]


def test_too_many_helpers_are_refused(here):
    names = [f"h{number}" for number in range(reading.MOST_HELPERS + 1)]
    for name in names:
        write(f"mine/{name}.py", "")
    write("mine/main.py", f"import {', '.join(names)}")
    with pytest.raises(KataError, match="limit of 200 files"):
        helpers()


def test_the_content_covers_helpers_and_is_the_source_without_any():
    one, other = (Submission("a.py", b"x", {"h.py": code}) for code in (b"1", b"2"))
    assert one.content != other.content and Submission("a.py", b"x").content == b"x"


@pytest.mark.parametrize(
    ("pasted", "note"),
    [
        (f"```python\n{CODE}```", "fence"),
        (f"\ufeff\n~~~~\n{CODE}~~~~\n\n".replace("\n", "\r\n"), "fence"),
        (CODE.replace('"#"', "\u201c#\u201d").replace("'x'", "\u2018x\u2019"), "curly quotes"),
        (CODE.replace(" ", "\u00a0"), "non-breaking spaces"),
        (CODE.replace("-", "\u2013"), "dashes"),
        ("  " + CODE.replace("\n", "\n  "), "indent"),
    ],
)
def test_pasted_code_is_mended_with_a_note_and_the_file_is_left_alone(here, pasted, note):
    file = write("mine.py", pasted.encode())
    submission = read_submission(file)
    assert submission.source.decode().replace("\r", "").strip() == CODE.strip()
    assert [note in each for each in submission.notes] == [True]
    assert file.read_bytes() == pasted.encode()


def test_mending_keeps_line_numbers_and_the_marks_that_were_meant(here):
    meant = "x = 'don\u2019t'\n"
    assert read_submission(write("a.py", meant)) == Submission("a.py", meant.encode())
    pasted = f"```\n{meant}y = \u201c#\u201d\n```\n"
    assert read_submission(write("a.py", pasted)).source.decode() == f'\n{meant}y = "#"\n'
    broken = "def f(:\n  return \u201c#\u201d\n"
    assert read_submission(write("a.py", broken)) == Submission("a.py", broken.encode())


def notebook(*cells, **rest):
    listed = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return write("a.ipynb", json.dumps({"cells": listed, **rest}))


def test_a_notebook_is_its_python(here):
    cells = "!pip install x\n%time y = 7 % 2", "%%bash\nls -l", "def f(:", f"%%time\n{CODE}"
    submission = read_submission(notebook(*cells))
    assert submission.source.decode() == f"pass\ny = 7 % 2\n\n\n{CODE}\n"
    assert "cell 3 is not valid" in submission.notes[1]
    assert b"def g(:" in read_submission(notebook(CODE, "def g(:")).source


def test_what_is_no_python_notebook_is_refused(here):
    with pytest.raises(KataError, match="in Python, not 'R'"):
        read_submission(notebook(metadata={"kernelspec": {"language": "R"}}))
    for text in CODE, "[]", '{"cells": [], "x": ' + "[" * 100_000:
        with pytest.raises(KataError, match="not a Jupyter notebook"):
            read_submission(write("a.ipynb", text))


def test_pythons_functions_are_listed_best_first_with_their_types():
    code = b"""
Row = List[str]
@dataclass
class Cell:
    r: int
    c: int
def show(board): print(Phone(3).hops(1, 2))
def inside(a, b): return True
def free(a: tuple[int, int], rows: "list[Row]", moves: Callable[[int, int], list[list[int]]]):
    return inside(1, 2)
class Phone:
    def __init__(self, n: int, walls=()): ...
    def hops(self, start: Cell, to: float = 0) -> Optional[List[Cell]]: return []
"""
    functions = language_named("python").functions
    free, *rest = functions(Submission("a.py", code))
    assert [each.name for each in (free, *rest)] == ["free", "hops", "inside", "show"]
    assert [p.type for p in free.parameters] == [Pair(record="tuple"), List(List(TEXT)), MOVES]
    [hops] = functions(Submission("a.py", code), "hops")
    assert (hops.label, hops.returns) == ("Phone.hops", List(Pair(record="Cell")))
    assert [p[:3] for p in hops.parameters] == [
        ("start", Pair(record="Cell"), False),
        ("to", None, True),
    ]
    assert [p[:3] for p in hops.constructor] == [("n", INT, False), ("walls", None, True)]


CALLS = {
    "py": "def go(a, b): return go(b, a)\nstart = [0, -1]\nprint(go(start, b='a1'), go(n, (1, 2)))",
    "js": "function go(a, b) {}\nconst start = [0, -1];\nlog(go(start, 'a1'), go(n, [1, 2]));",
    "java": "class A { void go(int[] a, Object b) {}\nvoid main() { int[] start = {0, -1};\n"
    'go(start, "a1"); new A().go(n, new int[] {1, 2}); } }',
    "cpp": "template <class T> void go(vector<int> a, T b) {}\n"
    'int main() { vector<int> start{0, -1};\ngo(start, "a1"); go(n, {1, 2}); }',
    "go": "func go_(a []int, b any) {}\nfunc main() { start := []int{0, -1}\n"
    'go_(start, "a1"); go_(n, [2]int{1, 2}) }',
}


@pytest.mark.parametrize("ending", CALLS)
def test_the_files_own_calls_are_read(ending):
    submission = Submission(f"a.{ending}", CALLS[ending].encode())
    calls = language_of(submission.name).calls(submission)
    first, second = (each for each in calls if each.name.startswith("go"))
    assert (first.arguments, first.line) == (([0, -1], "a1"), 3)
    assert (second.arguments[0], second.texts[0], list(second.arguments[1])) == (..., "n", [1, 2])
