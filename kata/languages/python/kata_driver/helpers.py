"""Lets a Python submission import the files that came with it."""

from __future__ import annotations

import builtins
import sys
from importlib.machinery import BuiltinImporter, FrozenImporter, ModuleSpec, PathFinder

from .errors import helper_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

# The submission's folder as a package, for its relative imports.
_PACKAGE = "_beside"


def offer(module: ModuleType, spec: dict[str, Any]) -> None:
    folder = spec["folder"]
    usual_path = [each for each in sys.path if each != folder]
    files = (path.replace("/__init__.py", ".py") for path in spec["helpers"])
    names = {file[:-3] for file in files if "/" not in file}
    if shared := {name for name in names if _is_taken(name, usual_path)}:
        _share(shared, usual_path, spec)
    sys.path.insert(0, folder)
    _answer_to_packages(spec["packages"], folder)
    package = sys.modules[_PACKAGE] = type(sys)(_PACKAGE)
    package.__path__, module.__package__ = [folder], _PACKAGE
    # A helper may import the file back.
    for name in spec["aliases"]:
        sys.modules[name] = sys.modules[f"{_PACKAGE}.{name}"] = module


def _answer_to_packages(names: list[str], folder: str) -> None:
    """Makes these package names mean the submission's folder, as they do in its project."""

    class Finder:
        def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
            package = ModuleSpec(name, None)
            package.submodule_search_locations = [folder]
            return package if name in names else None

    sys.meta_path.append(Finder())


def _is_taken(name: str, usual_path: list[str]) -> bool:
    """Whether a helper of this name would shadow another module in plain Python."""
    if BuiltinImporter.find_spec(name) or FrozenImporter.find_spec(name):
        return False
    return name in sys.modules or PathFinder.find_spec(name, usual_path) is not None


def _share(names: set[str], usual_path: list[str], spec: dict[str, Any]) -> None:
    """Makes each name import the helper in the submission's files, and the usual module elsewhere.

    Otherwise a `queue.py` or `resource.py` would break the driver, pytest or the standard library.
    """
    usual_import = builtins.__import__
    own_files = {spec["file"], *spec["helpers"]}

    class UsualFinder:
        def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
            return PathFinder.find_spec(name, usual_path) if name in names else None

    def helpers_first(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        top, file = name.partition(".")[0], str((globals or {}).get("__file__"))
        if level or top not in names or own_files.isdisjoint([file, helper_name(file, spec)]):
            return usual_import(name, globals, locals, fromlist, level)
        return usual_import(name, {"__package__": _PACKAGE}, locals, fromlist, 1)

    sys.meta_path.insert(0, UsualFinder())
    builtins.__import__ = helpers_first
