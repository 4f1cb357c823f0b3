"""The hooks, and a loader that names a faulty plugin and carries on without it."""

import logging
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.metadata import entry_points
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any

import pluggy

from kata.board import Board
from kata.errors import InputError, KataError, brief, unknown
from kata.moves import Piece, PieceFamily, legal_moves, with_directions

hookimpl = pluggy.HookimplMarker("kata")
hookspec = pluggy.HookspecMarker("kata")

_HOOKS = ("kata_pieces", "kata_problems")
_BUILT_IN = _HOOKS  # The kit's own entry points are named for the hook that each one implements.
_MOST_OFFERED = 10_000

_log = logging.getLogger("kata")


class Hooks:
    @hookspec
    def kata_pieces(self) -> Any:
        """Return Piece and PieceFamily objects."""

    @hookspec
    def kata_problems(self) -> Any:
        """Return folders of problems."""


class Registry:
    """What the plugins handed over. Of two things with one name, the first stays."""

    def __init__(self) -> None:
        self.pieces: dict[str, Piece | PieceFamily] = {}
        self.problems: dict[str, Path] = {}
        self.owners: dict[tuple[str, str], str] = {}

    def load(self, name: str, importer: Callable[[], object]) -> None:
        try:
            # A plugin's prints must not end up in `--format json`.
            with redirect_stdout(sys.stderr):
                hooks = _checked_hooks(importer())
                self._accept(name, hooks.kata_pieces, self._add_piece)
                self._accept(name, hooks.kata_problems, self._add_problems)
        except (Exception, SystemExit) as error:
            _warn(name, error)

    def load_file(self, path: Path) -> None:
        module = ModuleType(f"kata_plugin_{len(sys.modules)}")
        module.__file__ = str(path.absolute())

        def run_file() -> ModuleType:
            sys.modules[module.__name__] = module
            loader = SourceFileLoader(module.__name__, str(path))
            exec(loader.source_to_code(path.read_bytes(), str(path)), vars(module))
            return module

        self.load(str(path), run_file)

    def piece(self, name: str) -> Piece | PieceFamily:
        if (key := name.strip().casefold()) not in self.pieces:
            raise InputError(unknown("piece", name, self.pieces), "piece")
        return self.pieces[key]

    def _accept(
        self, plugin: str, hook: pluggy.HookCaller, add: Callable[[str, Any], None]
    ) -> None:
        if not hook.get_hookimpls():
            return
        offered = next(iter(hook()), None)
        if not isinstance(offered, Iterable) or isinstance(offered, str):
            raise KataError(f"{hook.name} must return a list, not {brief(offered)}")
        for item in islice(offered, _MOST_OFFERED):
            try:
                add(plugin, item)
            except KataError as error:
                _warn(plugin, error)

    def _add_piece(self, plugin: str, piece: object) -> None:
        if not isinstance(piece, Piece | PieceFamily):
            raise KataError(f"kata_pieces gave {brief(piece)}, which is not a kata.Piece")
        directions = [(0, 1)] if isinstance(piece, PieceFamily) else None
        legal_moves(with_directions(piece, directions), Board(8, 8, (0, 0), (7, 7)), (3, 3))
        self.pieces[self._claim(plugin, "piece", piece.name)] = piece

    def _add_problems(self, plugin: str, given: object) -> None:
        if not isinstance(given, str | Path) or not (folder := Path(given)).is_dir():
            raise KataError(f"kata_problems gave {brief(given)}, which is not a folder")
        if (folder / "problem.yaml").is_file():
            found = {folder.name: folder}
        else:
            found = {file.stem: file for file in folder.glob("*.yaml")}
            found |= {file.parent.name: file.parent for file in folder.glob("*/problem.yaml")}
        if not found:
            raise KataError(f"kata_problems gave {folder}, which holds no problem")
        for name, path in sorted(found.items()):
            try:
                self.problems[self._claim(plugin, "problem", name)] = path
            except KataError as error:
                _warn(plugin, error)

    def _claim(self, plugin: str, what: str, name: str) -> str:
        key = name.strip().casefold()
        if owner := self.owners.get((what, key)):
            raise KataError(f"the {what} name {name!r} is already taken by {owner}")
        self.owners[what, key] = plugin
        return key


@cache
def registry() -> Registry:
    """Everything installed, with the kit's own pieces and problems first."""
    loaded = Registry()
    for point in sorted(
        entry_points(group="kata"), key=lambda p: (p.name not in _BUILT_IN, p.name)
    ):
        loaded.load(point.name, point.load)
    return loaded


def _checked_hooks(plugin: object) -> pluggy.HookRelay:
    # A manager for each plugin: pluggy abandons a whole hook call when one plugin raises.
    manager = pluggy.PluginManager("kata")
    manager.add_hookspecs(Hooks)
    manager.register(plugin)
    marked = [hook.name for hook in manager.get_hookcallers(plugin) or []]
    named = [name for name in dir(plugin) if name.startswith("kata_")]
    for name in marked + [name for name in named if callable(getattr(plugin, name))]:
        if name not in _HOOKS:
            raise KataError(unknown("hook", name, _HOOKS))
        if name not in marked:
            raise KataError(f"{name} lacks the @kata.hookimpl decorator")
    if not marked:
        raise KataError("it has no hook; define kata_pieces or kata_problems with @kata.hookimpl")
    return manager.hook


def _warn(plugin: str, error: BaseException) -> None:
    cause = str(error) if isinstance(error, KataError) else f"{type(error).__name__}: {error}"
    _log.warning("plugin %s: %s", plugin, " ".join(cause.split()))
