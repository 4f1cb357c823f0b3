"""A language from outside the kit, given as a few lines of data."""

import ast
import json
import re

import pytest

import kata
from support import LINE, ROOT, blocks, plugged_in, run, spawn, write

[C_PLUGIN] = [
    text for _, name, text in blocks(ROOT / "docs/new-language.md") if name == "kata_c.py"
]
WAZIR = """
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int a, b, c, d;
    scanf("%*d %*d %d %d %d %d", &a, &b, &c, &d);
    printf("%d", ANSWER);
}
"""
SHELL = """
import kata

class Shell(kata.Language):
    name, endings, run_command = "shell", (".sh",), ("sh", "{file}")

@kata.hookimpl
def kata_languages():
    return [Shell()]
"""


@pytest.mark.slow
def test_an_installed_language_is_built_confined_and_graded(here, sandbox):
    write("site/kata_c.py", C_PLUGIN)
    write("site/c-1.dist-info/METADATA", "Name: c\nVersion: 1\n")
    write("site/c-1.dist-info/entry_points.txt", "[kata]\nc = kata_c\n")
    write("class/right.c", WAZIR.replace("ANSWER", "abs(a - c) + abs(b - d)"))
    write("class/wrong.c", WAZIR.replace("ANSWER", "abs(a - c)"))
    write("class/broken.c", WAZIR)
    problem = (
        "kind: path\npiece: wazir\ncases:\n- {rows: 3, cols: 3, source: [0, 0], target: [1, 2]}"
    )
    words = "batch", write("walk.yaml", problem), "class", "--out", "out", "--sandbox", "require"
    done = spawn(*words, env={"PYTHONPATH": "site"})
    assert done.returncode == 0, done.stderr
    rows = (here / "out/grades.csv").read_text().splitlines()
    for name, verdict in ("right", "accepted"), ("wrong", "wrong_answer"), ("broken", "load_error"):
        assert any(name in row and verdict in row for row in rows), rows


def test_an_interpreted_language_from_a_plugin_file(here):
    mine = write("mine.sh", b"read rows cols\r\necho $((cols - 1))\r\n")
    words = "grade", write("line.yaml", LINE), mine, "--format", "json"
    done = spawn("--plugin", write("shell.py", SHELL), *words)
    assert json.loads(done.stdout)["verdict"] == "accepted"
    done = spawn("--plugin", write("shell.py", SHELL.replace('"{file}"', '"nothing"')), *words)
    assert done.returncode == 2 and "even its empty program" in done.stderr


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"shell"', '"Shell"', "name in lower case"),
        ('(".sh",)', '".sh"', "needs endings"),
        ('(".sh",)', '["sh"]', "needs endings"),
        ('("sh", "{file}")', '"sh {file}"', "needs commands"),
        ('("sh", "{file}")', "()", "needs commands"),
        ("Shell()]", "Shell]", "not a kata.Language"),
    ],
)
def test_a_faulty_language_is_named_in_one_line(here, caplog, right, wrong, cause):
    plugin = write("bad.py", SHELL.replace(right, wrong))
    with plugged_in():
        done = run("--plugin", plugin, "grade", write("line.yaml", LINE), write("mine.sh", "echo"))
    endings = done.stderr.partition("ends in one of")[2]
    assert done.exit_code == 2 and ".py" in endings and ".sh" not in endings
    (message,) = caplog.messages
    assert message.startswith("plugin bad.py: ") and cause in message


def test_go_uses_only_public_names():
    """And the manual names each one that `kata.sdk` offers."""
    used = set()
    for file in (ROOT / "kata/languages/go").glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                used |= {each.name for each in node.names if each.name.startswith("kata")}
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("kata"):
                used |= {f"{node.module}.{each.name}" for each in node.names}
    outside = {name for name in used if not name.startswith("kata.languages.go.")}
    assert "kata.sdk" in outside and outside <= {f"kata.{name}" for name in kata.__all__}
    manual = (ROOT / "docs/new-language.md").read_text()
    assert [name for name in kata.sdk.__all__ if not re.search(rf"(`|sdk\.){name}\b", manual)] == []
