"""Compilers and runtimes, as people have them installed or half installed."""

import os
import shutil
import sys
import time
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pytest

from internals import TWO_INTS, ask, load_failure, loaded
from kata import Verdict
from kata.errors import KitFault
from kata.languages import cache, driven, language_of, programs
from kata.languages.cpp import errors as cpp_errors
from kata.languages.cpp import toolchain as cpp_toolchain
from kata.languages.java.toolchain import Jdk
from kata.languages.javascript.toolchain import find_node
from kata.languages.task import MissingToolchain, Options
from submissions import need
from support import write

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")

THIS_LAMBDA = """int minMoves(int x, int y) {
    auto less = [](this auto&& self, int a, int b) -> int { return b ? self(a - 1, b - 1) : a; };
    return less(x, y);
}"""


@pytest.fixture
def only(tmp_path, monkeypatch):
    """Leaves nothing installed but the shell scripts that it is given."""

    def install(**scripts):
        for name, script in scripts.items():
            write(tmp_path / "shims" / name, f"#!/bin/sh\n{script}\n").chmod(0o755)
        cache.root()  # It stays where it is when HOME moves.
        monkeypatch.setenv("PATH", str(tmp_path / "shims"))
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setenv("HOMEBREW_PREFIX", str(tmp_path / "brew"))
        for name in "JAVA_HOME", "CXX", "NVM_DIR":
            monkeypatch.delenv(name, raising=False)

    return install


@pytest.fixture
def clang():
    return shutil.which("clang++-19") or pytest.skip("clang++-19 is not installed")


@pytest.mark.parametrize(
    ("name", "platform", "hint"),
    [
        ("a.java", "darwin", "brew install openjdk"),
        ("a.cpp", "darwin", "brew install gcc"),
        ("a.js", "win32", "winget install OpenJS"),
        ("a.ts", "linux", "install Node.js 18 or later"),
    ],
)
def test_missing_toolchain_says_how_this_system_installs_it(
    name, platform, hint, only, monkeypatch
):
    language = language_of(name)
    only()
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(MissingToolchain, match=hint):
        language.toolchain(Options())


@pytest.mark.parametrize(
    ("name", "tool"), [("a.java", "javac"), ("a.cpp", "g++"), ("a.js", "node")]
)
def test_a_stub_is_no_toolchain(name, tool, only):
    only(**{tool: "echo Unable to locate it; exit 1"})
    with pytest.raises(MissingToolchain, match=r"Unable to locate it\); install"):
        language_of(name).toolchain(Options())


def test_a_runtime_that_cannot_start_is_no_verdict(only):
    only(node='[ "$1" = -p ] && echo $0 v20.0.0')
    with pytest.raises(KitFault, match="no fault of the file"):
        load_failure("a.js", "const minMoves = (x, y) => x;", sandbox="off")


def test_shims_lead_to_the_real_tools(only):
    need("a.java"), need("a.js")
    jdk, node = Jdk.find(), find_node()
    only(javac=f'exec "{jdk.javac}" "$@"', node=f'exec "{node}" "$@"')
    assert (Jdk.find().javac, find_node()) == (jdk.javac, node)


def test_java_home_and_version_managers_need_no_path(only, tmp_path, monkeypatch):
    def jdk(folder, version):
        said = f"java.home = {tmp_path / folder}\njava.specification.version = {version}"
        write(tmp_path / folder / "bin/javac", f"#!/bin/sh\necho '{said}'").chmod(0o755)
        return tmp_path / folder

    only()
    monkeypatch.setenv("JAVA_HOME", str(jdk("old", "1.8")))
    with pytest.raises(MissingToolchain, match="too old: it is version 8"):
        Jdk.find()
    assert jdk(".sdkman/candidates/java/current", "21") == Jdk.find().javac.parents[1]
    monkeypatch.setenv("JAVA_HOME", str(jdk("new", "17")))
    assert Jdk.find().javac.parents[1] == tmp_path / "new"

    for version in "v9.11.2", "v20.1.0", "v22.1.0":
        node = tmp_path / f".nvm/versions/node/{version}/bin/node"
        write(node, f"#!/bin/sh\necho {node} {version}").chmod(0o755)
    assert "v22.1.0" in find_node().parts


def test_too_old_a_node_is_no_verdict(only):
    only(node="echo $0 v12.22.9")
    with pytest.raises(MissingToolchain, match=r"it is version 12\.22; install Node\.js 18"):
        find_node()


def test_a_shim_is_not_asked_in_the_candidates_folder(only, here):
    only(node=f'pwd > "{here}/asked"; echo $0 v20.0.0')
    find_node()
    assert not Path((here / "asked").read_text().strip()).is_relative_to(here)


def test_a_package_managers_libraries_are_shown_but_not_its_neighbours(tmp_path):
    for name in "conda-meta/history", "bin/clang++", "lib/libLLVM.so", "notes/answers.txt":
        write(tmp_path / name, "")
    shown = {path.name for path in programs.needed_by(tmp_path / "bin/clang++")}
    assert shown == {"clang++", "bin", "lib"}


def test_the_compiler_that_has_a_feature_is_used(clang):
    with loaded("a.cpp", THIS_LAMBDA) as runner:
        assert ask(runner, 7, 2).value == 5


@pytest.mark.parametrize(
    ("zero", "compiles"),
    [("0", 1), pytest.param('regex_match("a", regex("b"))', 2, marks=pytest.mark.slow)],
)
def test_the_whole_library_is_used_only_when_needed(zero, compiles, monkeypatch):
    counted = Mock(wraps=driven.run_compiler)
    monkeypatch.setattr(driven, "run_compiler", counted)
    source = "#include <bits/stdc++.h>\nusing namespace std;\n"
    with loaded("a.cpp", f"{source}int minMoves(int x, int y) {{ return x - y + {zero}; }}") as run:
        assert ask(run, 7, 2).value == 5
    assert counted.call_count == compiles


def test_too_old_a_compiler_is_no_verdict(monkeypatch):
    need("a.cpp")
    old = cpp_toolchain.Compiler(cpp_toolchain.compilers()[0].path)
    standard, macros = old._probe
    old.__dict__["_probe"] = standard, {"__GNUC__": macros.get("__GNUC__")}
    monkeypatch.setattr(cpp_toolchain, "_compilers", lambda *_: (old,))
    with pytest.raises(MissingToolchain, match=r"too old for a\.cpp, which uses a `this`"):
        load_failure("a.cpp", THIS_LAMBDA)
    lacking = partial(cpp_errors.lacking, old.macros)
    assert "`to`" in lacking("a.cpp:1:9: error: 'to' is not a member of 'std::ranges'")
    assert "`print`" in lacking("a.cpp:1:10: fatal error: 'print' file not found")
    assert "mangling" in lacking("a.cpp:1:9: sorry, unimplemented: mangling")
    for own_mistake in "to", "print", "nope":
        assert not lacking(f"a.cpp:1:9: error: '{own_mistake}' was not declared in this scope")


@pytest.mark.slow
def test_libcxx_has_the_all_in_one_header_and_catches_a_bad_index(clang, monkeypatch):
    monkeypatch.setenv("CXX", f"{clang} -stdlib=libc++")
    source = """#include <bits/stdc++.h>
        using namespace std;
        int minMoves(int x, int y) {
            return vector<int>{_LIBCPP_VERSION > 0, x}[y];
        }"""
    with loaded("a.cpp", source, TWO_INTS) as runner:
        assert ask(runner, 7, 0).value == 1
        outcome = ask(runner, 7, 2)
    assert outcome.failure is Verdict.RUNTIME_ERROR
    assert 'File "a.cpp", line 4' in outcome.message
    assert outcome.message.endswith("An index was out of range.")


def test_a_confined_submission_cannot_write_to_the_cache():
    target = cache.root() / f"trespass-{os.getpid()}"
    source = f"""int minMoves(int, int) {{ return !fopen("{target}", "w"); }}"""
    try:
        for sandbox, is_refused in ("require", 1), ("off", 0):
            with loaded("a.cpp", source, sandbox=sandbox) as runner:
                assert ask(runner, 0, 0).value == is_refused
    finally:
        target.unlink(missing_ok=True)


def test_the_cache_builds_once_and_forgets_what_failed_or_is_long_unused(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "root", lambda: tmp_path)
    tool, builds = Path(sys.executable), []
    first = cache.built(tool, 1, builds.append)
    assert [cache.built(tool, 1, builds.append)] == builds == [first]
    with pytest.raises(ZeroDivisionError):
        cache.built(tool, 2, lambda _: 1 / 0)
    os.utime(first / "used", (0, time.time() - 40 * 24 * 3600))
    second = cache.built(tool, 2, builds.append)
    assert builds == [first, second]
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == [second]


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.unlink(),
        lambda file: file.write_bytes(b"goo"),
        lambda file: file.write_bytes(b"\0\0\0\0"),
        lambda file: shutil.rmtree(file.parent),
        lambda file: shutil.rmtree(file.parents[2]),
        lambda file: (file.parents[1] / "used").write_bytes(b""),
    ],
)
def test_a_damaged_entry_is_built_again(damage, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_chosen_root", lambda: tmp_path / "cache")
    builds = []
    build = partial(cache.built, Path(sys.executable), 1, builds.append, {"a/b": b"good"})
    file = build() / "a/b"
    time.sleep(0.02)  # A file's dates are only as fine as the kernel's tick.
    damage(file)
    assert (build() / "a/b").read_bytes() == b"good" and len(builds) == 2


@pytest.mark.slow
def test_right_java_is_right_after_its_drivers_classes_are_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_chosen_root", lambda: tmp_path)
    for _ in range(2):
        with loaded("a.java", "int minMoves(int x, int y) { return x - y; }") as runner:
            assert ask(runner, 7, 2).value == 5
        (driver,) = tmp_path.rglob("Driver.class")
        driver.unlink()
