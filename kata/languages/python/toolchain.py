"""The interpreter that `--python` names."""

import os
import shutil
from functools import cache
from pathlib import Path

import msgspec

from kata.errors import KataError
from kata.languages import programs
from kata.languages.toolchains import Installed, Tool
from kata.sandbox.interpreter import Interpreter, libraries, own_interpreter

PYTHON = Tool.named("python")
_DESCRIBE = """
import sys
sys.path[:] = filter(None, sys.path)
import json, site
print(json.dumps({
    "version": "%d.%d" % sys.version_info[:2], "executable": sys.executable,
    "prefixes": [sys.prefix, getattr(sys, "base_prefix", sys.prefix)],
    "packages": [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE) + site.getsitepackages(),
}))
"""


class _Description(msgspec.Struct):
    version: str
    executable: str
    prefixes: list[str]
    packages: tuple[str, ...]


@cache
def interpreter(chosen: str | None) -> Interpreter:
    if chosen is None:
        return own_interpreter()
    if not (found := shutil.which(chosen)):
        raise KataError(f"--python {chosen}: no such program")
    _, said = programs.ask([os.path.abspath(found), "-E", "-c", _DESCRIBE])
    try:
        facts = msgspec.json.decode(said.strip().rpartition("\n")[2], type=_Description)
    except msgspec.DecodeError:
        raise KataError(f"--python {chosen}: this did not run as a Python interpreter") from None
    version, executable, packages = facts.version, facts.executable, facts.packages
    if Installed(PYTHON, Path(executable), version).is_before(PYTHON.oldest):
        raise KataError(f"--python {chosen}: Python {PYTHON.oldest} or later is needed")
    paths = [link.parent for link in _links(Path(executable))] + list(map(Path, packages))
    for prefix in facts.prefixes:
        paths += [*libraries(prefix), Path(prefix, "pyvenv.cfg")]
    return Interpreter(executable, version, tuple(paths), packages)


def _links(path: Path) -> list[Path]:
    """The path, and every link that it leads through."""
    chain = [path]
    while chain[-1].is_symlink():
        chain.append(Path(os.path.normpath(chain[-1].parent / chain[-1].readlink())))
    return chain
