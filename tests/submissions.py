"""Grading a few lines of code, in any language, on a problem that is only its examples."""

import json
import os
import shutil

import msgspec
import pytest

import kata
from kata import sdk
from support import run, write

TOOLS = {"java": ["java"], "cpp": ["cpp"], "go": ["go"], "ts": ["node", "esbuild"]}
TOOLS |= {ending: ["node"] for ending in ("js", "mjs", "cjs")}
LANGUAGES = {"py": "python", "js": "javascript", "ts": "typescript"}


def need(name):
    """Skips the test if this machine cannot run a file of this name."""
    if name.endswith(".cpp") and shutil.which(os.environ.get("CXX", "clang++")):
        return
    try:
        for tool in TOOLS.get(name.rpartition(".")[2], ()):
            sdk.Tool.named(tool).find()
    except kata.KataError as missing:
        pytest.skip(str(missing))


def problem(*cases, function="min_moves", takes=None, returns="int", limits=None, **keys):
    """Writes a problem of the form that `kata handout` writes, which may have any signature.

    A case is its arguments and then its answer. The usual one is that min_moves(7, 2) is 5.
    """
    takes = takes or {"x": "int", "y": "int"}
    names = {f"argument{number}": name for number, name in enumerate(takes, start=1)}
    keys |= {
        "examples_only": {
            "takes": [*takes.values()],
            "returns": returns,
            "may_have_no_way": returns == "int",
        },
        "arguments": [*names],
        "function": function,
        "spelling": {"names": names} | keys.get("spelling", {}),
        "limits": {"small_seconds": 5, "large_seconds": 5, "memory_mb": 64} | (limits or {}),
        "cases": [
            dict(zip(["name", *takes, "expected"], [str(number), *case], strict=True))
            for number, case in enumerate(cases or [(7, 2, 5)])
        ],
    }
    return write("examples.yaml", json.dumps(keys, ensure_ascii=False).encode())


def graded(name, source, *cases, program=False, entry=None, sandbox="auto", **keys):
    """The result on such a problem, with its cases in the order given."""
    need(name)
    files = problem(*cases, **keys), write(name, source.encode())
    if program:
        done = run("grade", *files, "--program", "--sandbox", sandbox, "--format", "json")
        assert done.exit_code < 2, done.stderr
        result = msgspec.json.decode(done.stdout, type=kata.Result)
    else:
        result = kata.grade(*files, entry=entry, sandbox=sandbox)
    result.cases.sort(key=lambda case: int(case.name))
    result.notes = [note for note in result.notes if not note.startswith("Not confined")]
    return result


def answers(result):
    assert not result.message, result.message
    return [case.actual for case in result.cases]


def load_error(name, source, *cases, **how):
    result = graded(name, source, *cases, **how)
    assert result.verdict == "load_error"
    return result.message


def starter(name, *cases, program=False, **keys):
    """The file that `kata start` writes for such a problem, in the language of this name."""
    ending, file = name.rpartition(".")[2], problem(*cases, **keys)
    flags = "--language", LANGUAGES.get(ending, ending), "--program" if program else "--no-program"
    done = run("start", file, *flags)
    assert done.exit_code == 0, done.stderr
    return (file.with_suffix("") / f"solution.{ending}").read_text("utf-8")
