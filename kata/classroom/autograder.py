"""Writes the zip that Gradescope builds an autograder from."""

import shlex
import stat
import zipfile
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from kata import files
from kata.catalog.problem import Problem
from kata.catalog.problem_file import PROBLEM_FILE
from kata.classroom import wheels
from kata.languages import DEFAULT_LANGUAGE, language_named


def write_zip(
    target: Path,
    problem: Problem,
    plugins: Sequence[Path],
    rubric: Path | None,
    languages: Sequence[str],
    flags: Sequence[str],
) -> None:
    """Writes the autograder's zip. It will grade with these command-line `flags`."""
    problem_file, contents = _problem_files(problem)
    kata = ["kit/bin/kata"]
    for number, plugin in enumerate(plugins):
        contents[name := f"plugins/{number}/{plugin.name}"] = plugin.read_bytes()
        kata += ["--plugin", f"source/{name}"]
    command = [*kata, "gradescope", f"source/{problem_file}", *flags, "--grade", "submission"]
    if rubric:
        contents["rubric.yaml"] = rubric.read_bytes()
        command += ["--rubric", "source/rubric.yaml"]
    for language in map(language_named, [DEFAULT_LANGUAGE, *languages]):
        starter = language.starter(problem.signature, problem.signature.is_program)
        contents[f"starters/solution{language.endings[0]}"] = starter.encode()
    tools = (tool for name in languages for tool in language_named(name).tools)
    packages = sorted({package for tool in tools for package in tool.debian})
    trial = [*kata, "grade", f"source/{problem_file}", f"--case={problem.examples[0].name}"]
    scripts = {
        "setup.sh": _script("setup.sh", packages=packages, trial=trial),
        "run_autograder": _script("run_autograder", command=command),
    }
    contents |= scripts | wheels.installed()
    with files.replacing(target) as stream, zipfile.ZipFile(stream, "w") as archive:
        for name, data in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the mode below would mean nothing.
            entry.external_attr = (stat.S_IFREG | (0o755 if name in scripts else 0o644)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)


def _problem_files(problem: Problem) -> tuple[str, dict[str, bytes]]:
    """The path of the problem's file in the zip, and every file that it reads."""
    if problem.path.name != PROBLEM_FILE:
        name = f"problem/{problem.path.name}"
        return name, {name: problem.path.read_bytes()}
    folder, home = problem.path.parent, f"problem/{problem.name}"
    paths = [problem.path, *folder.glob("statement.md"), *folder.glob("solutions/*/*")]
    return f"{home}/{PROBLEM_FILE}", {
        f"{home}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in paths
        if path.is_file()
    }


def _script(name: str, **values: Sequence[str]) -> bytes:
    environment = Environment(
        loader=PackageLoader("kata.classroom"),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    environment.filters["shell_words"] = shlex.join
    return environment.get_template(name).render(values).encode()
