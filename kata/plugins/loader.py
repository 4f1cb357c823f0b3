"""Loads plugins, and keeps what they hand over."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.metadata import entry_points
from itertools import islice
from pathlib import Path
from threading import RLock
from types import ModuleType
from typing import Any, TypeVar

import pluggy

from kata import notices
from kata.engine.board import Board
from kata.engine.moves import Piece, PieceFamily, legal_moves, with_directions
from kata.engine.notation import betza
from kata.errors import InputError, KataError, brief, unknown
from kata.plugins.hooks import HOOKS, checked_hooks

Item = TypeVar("Item")
# A plugin's name, and a function that imports it.
Plugin = tuple[str, Callable[[], object]]

# The kit's own entry points come first, so that no other plugin can take their names.
_BUILT_IN = ("kata_languages", "kata_pieces", "kata_problems")
_MOST_OFFERED = 10_000


class Registry:
    """The pieces, problems and so on that plugins offer. Of two with one name, the first wins."""

    def __init__(self, plugins: Iterable[Plugin] = ()) -> None:
        self.has_faults = False
        self._owners: dict[tuple[str, str], str] = {}
        self._unloaded = list(plugins)
        self._uncalled: dict[str, list[tuple[str, pluggy.HookCaller]]] = {
            hook: [] for hook in HOOKS
        }
        self._collected: dict[str, dict[str, Any]] = {hook: {} for hook in HOOKS}
        self._lock = RLock()

    @property
    def pieces(self) -> dict[str, Piece | PieceFamily]:
        return self.collect("piece", _named_piece)

    @property
    def problems(self) -> dict[str, Path]:
        return self.collect("problem", _named_problems)

    @property
    def owners(self) -> dict[tuple[str, str], str]:
        """The name of the plugin that gave each thing, keyed as in ("piece", "knight")."""
        self.check()
        return self._owners

    def check(self) -> None:
        """Warns of each faulty piece or problem, and of each name that is already taken."""
        _ = self.pieces, self.problems

    def load(self, name: str, importer: Callable[[], object]) -> None:
        self._unloaded.append((name, importer))
        self.check()

    def load_file(self, path: Path) -> None:
        module = ModuleType(f"kata_plugin_{len(sys.modules)}")
        module.__file__ = str(path.absolute())

        def run_file() -> ModuleType:
            sys.modules[module.__name__] = module
            loader = SourceFileLoader(module.__name__, str(path))
            exec(loader.source_to_code(path.read_bytes(), str(path)), vars(module))
            return module

        self.load(str(path), run_file)

    def collect(self, what: str, named: Callable[[object], Mapping[str, Item]]) -> dict[str, Item]:
        """What the hook `kata_{what}s` gives, by name. A hook is first called when it is needed.

        `named` turns one thing offered into entries, or raises KataError.
        """
        hook = f"kata_{what}s"
        with self._lock:
            while self._unloaded:
                self._load(*self._unloaded.pop(0))
            while self._uncalled[hook]:
                plugin, caller = self._uncalled[hook].pop(0)
                for offer in self._offered(plugin, caller):
                    with self._excused(plugin):
                        self._add(self._collected[hook], what, plugin, named(offer))
            return self._collected[hook]

    def find(
        self, what: str, named: Callable[[object], Mapping[str, Item]], name: str
    ) -> Item | None:
        """Like `collect`, for one name."""
        return self.collect(what, named).get(name.strip().casefold())

    def problem(self, name: str) -> Path | None:
        return self.find("problem", _named_problems, name)

    def piece(self, name: str) -> Piece | PieceFamily:
        """Finds a piece by its name, as `betza:TEXT`, or as `NAME:N` with N as its first state."""
        if piece := self.find("piece", _named_piece, name):
            return piece
        base, colon, detail = (part.strip() for part in name.partition(":"))
        if base.casefold() == "betza":
            return _betza_piece(detail)
        if colon and (piece := self.pieces.get(base.casefold())):
            return _with_count(piece, detail)
        raise InputError(unknown_offer("piece", name, self.pieces), "piece")

    def owner_of(self, piece: Piece | PieceFamily) -> str:
        """The name of the plugin that gave this piece."""
        name = piece.name.strip().casefold()
        owner = self.owners.get(("piece", name)) or self.owners.get(("piece", name.split(":")[0]))
        return owner or "kata_pieces"

    def _load(self, name: str, importer: Callable[[], object]) -> None:
        with self._excused(name):
            hooks = checked_hooks(importer())
            for hook in HOOKS:
                if (caller := getattr(hooks, hook)).get_hookimpls():
                    self._uncalled[hook].append((name, caller))

    def _add(self, found: dict[str, Item], what: str, plugin: str, new: Mapping[str, Item]) -> None:
        for name, item in new.items():
            if (key := name.strip().casefold()) in found:
                owner = self._owners[what, key]
                self._warn(plugin, f"the {what} name {name!r} is already taken by {owner}")
            else:
                found[key], self._owners[what, key] = item, plugin

    def _offered(self, plugin: str, hook: pluggy.HookCaller) -> list[object]:
        """What the hook gives, up to its first fault."""
        things: list[object] = []
        with self._excused(plugin):
            offered = next(iter(hook()), None)
            if not isinstance(offered, Iterable) or isinstance(offered, str):
                raise KataError(f"{hook.name} must return a list, not {brief(offered)}")
            things.extend(islice(offered, _MOST_OFFERED))
        return things

    @contextmanager
    def _excused(self, plugin: str) -> Iterator[None]:
        """Runs a plugin's code. A fault becomes a warning, and its prints stay out of any JSON."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except KataError as error:
            self._warn(plugin, str(error))
        except (Exception, SystemExit) as error:
            self._warn(plugin, f"{type(error).__name__}: {error}")

    def _warn(self, plugin: str, cause: str) -> None:
        self.has_faults = True
        notices.warn(f"plugin {plugin}: {' '.join(cause.split())}")


@cache
def registry() -> Registry:
    points = sorted(entry_points(group="kata"), key=lambda it: (it.name not in _BUILT_IN, it.name))
    return Registry((point.name, point.load) for point in points)


def unknown_offer(what: str, name: str, choices: Iterable[str]) -> str:
    """The message of `unknown`, with a hint to load a plugin if no name is close."""
    message = unknown(what, name, choices)
    return message if message.endswith("?") else f"{message}; load your own with --plugin FILE.py"


def _betza_piece(text: str) -> Piece:
    try:
        return Piece(f"betza:{text}", betza(text))
    except KataError as error:
        raise InputError(str(error), "piece") from None


def _with_count(piece: Piece | PieceFamily, count: str) -> Piece:
    if not isinstance(piece, Piece) or type(piece.state) is not int:
        raise InputError(f"{piece.name} counts nothing, so no ':' follows its name", "piece")
    if not count.isdecimal() or len(count) > 9:
        cause = f"'{piece.name}:' needs a count such as 3, not {brief(count)}"
        raise InputError(cause, "piece")
    return Piece(f"{piece.name}:{int(count)}", piece.moves, int(count))


def _named_piece(piece: object) -> dict[str, Piece | PieceFamily]:
    if not isinstance(piece, Piece | PieceFamily):
        raise KataError(f"kata_pieces gave {brief(piece)}, which is not a kata.Piece")
    directions = [(0, 1)] if isinstance(piece, PieceFamily) else None
    legal_moves(with_directions(piece, directions), Board(8, 8, (0, 0), (7, 7)), (3, 3))
    return {piece.name: piece}


def _named_problems(given: object) -> dict[str, Path]:
    if not isinstance(given, str | Path) or not (folder := Path(given)).is_dir():
        raise KataError(f"kata_problems gave {brief(given)}, which is not a folder")
    if (folder / "problem.yaml").is_file():
        return {folder.name: folder}
    found = {file.stem: file for file in folder.glob("*.yaml")}
    found |= {file.parent.name: file.parent for file in folder.glob("*/problem.yaml")}
    if not found:
        raise KataError(f"kata_problems gave {folder}, which holds no problem")
    return dict(sorted(found.items()))
