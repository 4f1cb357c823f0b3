"""Reads and hashes the files of the installed kit and its plugins."""

import hashlib
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path


def distributions() -> list[metadata.Distribution]:
    points = metadata.entry_points(group="kata")
    found = {point.dist.name: point.dist for point in points if point.dist}
    return [found[name] for name in sorted(found)]


def contents(distribution: metadata.Distribution) -> dict[str, bytes]:
    """The files of a distribution's modules, by path.

    They are read where they are imported from, so an editable install works too.
    """
    points = distribution.entry_points.select(group="kata")
    modules = sorted({point.module.partition(".")[0] for point in points})
    return {name: path.read_bytes() for module in modules for name, path in _files(module)}


def digest(plugin_files: Iterable[Path]) -> str:
    """A hash of every file of the kit and its plugins, which stands in for a version number."""
    parts = [contents(each) for each in distributions()]
    return _hashed([*parts, *({"": path.read_bytes()} for path in plugin_files)])


def own_digest() -> str:
    """A hash of the kit's own files, without any plugin's."""
    return _hashed([contents(metadata.distribution("chess-kata"))])


def _hashed(parts: Iterable[dict[str, bytes]]) -> str:
    hashes = [
        (name, hashlib.sha256(part[name]).digest()) for part in parts for name in sorted(part)
    ]
    return hashlib.sha256(ascii(hashes).encode()).hexdigest()


def _files(module: str) -> Iterator[tuple[str, Path]]:
    if not (spec := find_spec(module)):
        return
    if spec.origin and not spec.submodule_search_locations:
        yield Path(spec.origin).name, Path(spec.origin)
    for folder in map(Path, spec.submodule_search_locations or ()):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                yield path.relative_to(folder.parent).as_posix(), path
