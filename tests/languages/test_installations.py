"""Tools in the folders where each installer puts them are found, and run confined.

The JDK is a copy of this machine's. Any other tool is a small program that cannot start without a
library in its installer's layout, and that then becomes this machine's own tool.
"""

import os
import shutil
import subprocess
import sys

import pytest

from internals import ask, loaded
from kata.languages import cache, language_of
from kata.languages.java.toolchain import Jdk
from kata.languages.javascript.toolchain import find_node
from kata.languages.task import Options
from submissions import need
from support import write

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux"),
]

SOURCES = {
    "a.js": "const minMoves = (x, y) => x - y;",
    "a.java": "int minMoves(int x, int y) { return x - y; }",
    "a.cpp": "int minMoves(int x, int y) { return x - y; }",
}


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("HOMEBREW_PREFIX", str(tmp_path / "brew"))
    for name in "JAVA_HOME", "CXX", "NVM_DIR":
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(cache, "root", lambda: tmp_path / "cache")
    return tmp_path


def install(tool, real, libraries):
    def compile_to(path, source, *options):
        path.parent.mkdir(parents=True, exist_ok=True)
        command = ["gcc", "-xc", "-", "-o", path, *options]
        subprocess.run(command, input=source, text=True, check=True)

    need("a.cpp")
    library = f'const char* real(void) {{ return "{real}"; }}'
    compile_to(libraries / "libreal.so", library, "-shared", "-fPIC")
    # Asked where it lies, as Node.js is by -p, it names itself.
    program = f"""#include <stdio.h>
        #include <string.h>
        #include <unistd.h>
        char* real(void);
        int main(int count, char** words) {{
            if (count > 1 && !strcmp(words[1], "-p")) return !puts("{tool} v20.1.0");
            words[0] = real();
            execv(real(), words);
        }}"""
    compile_to(tool, program, f"-L{libraries}", "-lreal", f"-Wl,-rpath,{libraries}")


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(os.path.relpath(target, path.parent))


def keg(home, formula):
    """Homebrew installs into the Cellar, and leads there from opt."""
    folder = home / "brew/Cellar" / formula / "1.0"
    folder.mkdir(parents=True)
    link(home / "brew/opt" / formula, folder)
    return folder


def shim(path, tool):
    """As asdf's do, it needs a setting that a submission lacks."""
    write(path, f'#!/bin/sh\nexec "$HOME/{tool}" "$@"\n').chmod(0o755)


def grade_confined(name, home, monkeypatch, *path):
    """Gives the tool that was used."""
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, [*path, home / "system"])))
    for tool in "bwrap", "ldd", "as", "ld":
        link(home / "system" / tool, shutil.which(tool, path=os.defpath))
    # Asked first, so that a tool that is not found is a failure and not a skip.
    used = language_of(name).toolchain(Options()).installed[0].path
    with loaded(name, SOURCES[name], sandbox="require") as runner:
        assert ask(runner, 7, 2).value == 5
    return used


@pytest.mark.parametrize("installer", ["brew", "brew, unlinked", "conda", "nvm", "asdf"])
def test_node(installer, home, monkeypatch):
    need("a.js")
    path = []
    if installer.startswith("brew"):
        folder = keg(home, "node" if installer == "brew" else "node@20")
        keg(home, "icu4c")
        libraries = home / "brew/opt/icu4c/lib"
        if installer == "brew":
            link(home / "brew/bin/node", folder / "bin/node")
            path = [home / "brew/bin"]
    elif installer == "conda":
        folder = home / "miniforge3/envs/chess"
        write(folder / "conda-meta/history", "")
        libraries, path = folder / "lib", [folder / "bin"]
    elif installer == "nvm":
        folder = home / ".nvm/versions/node/v20.1.0"
        libraries = folder / "lib"
    else:
        folder = home / ".asdf/installs/nodejs/20.1.0"
        libraries, path = folder / "lib", [home / ".asdf/shims"]
        shim(path[0] / "node", folder.relative_to(home) / "bin/node")
    # Node.js gives its own path, so behind a shim it must be the real one.
    if installer == "asdf":
        (folder / "bin").mkdir(parents=True)
        shutil.copy(find_node(), folder / "bin/node")
    else:
        install(folder / "bin/node", find_node(), libraries)
    assert grade_confined("a.js", home, monkeypatch, *path) == folder / "bin/node"


@pytest.mark.parametrize("installer", ["brew", "sdkman", "asdf", "JAVA_HOME"])
def test_jdk(installer, home, monkeypatch):
    need("a.java")
    system, path = Jdk.find().javac.parents[1], []
    if installer == "brew":
        folder = keg(home, "openjdk@17") / "libexec"
        link(folder.parent / "bin/javac", folder / "bin/javac")
    elif installer == "sdkman":
        folder = home / ".sdkman/candidates/java/17.0.1-tem"
        link(folder.with_name("current"), folder)
    elif installer == "asdf":
        folder, path = home / ".asdf/installs/java/temurin-17", [home / ".asdf/shims"]
        shim(path[0] / "javac", folder.relative_to(home) / "bin/javac")
    else:
        folder = home / "My Tools/jdk"
        monkeypatch.setenv("JAVA_HOME", str(folder))
    unneeded = shutil.ignore_patterns("jmods", "legal", "man", "docs", "src.zip", "ct.sym")
    shutil.copytree(system, folder, ignore=unneeded, ignore_dangling_symlinks=True)
    assert grade_confined("a.java", home, monkeypatch, *path) == folder / "bin/javac"
    shutil.rmtree(folder)


def test_homebrews_llvm(home, monkeypatch):
    clang = shutil.which("clang++-19") or pytest.skip("clang++-19 is not installed")
    folder = keg(home, "llvm")
    keg(home, "zstd")
    install(folder / "bin/clang-19", clang, home / "brew/opt/zstd/lib")
    link(folder / "bin/clang++", folder / "bin/clang-19")
    assert grade_confined("a.cpp", home, monkeypatch) == folder / "bin/clang++"
