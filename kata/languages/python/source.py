"""What a Python file's text shows, without running it: whether it parses, and what it imports."""

import ast
import posixpath
import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache

from kata.submission.source_dir import SourceDir
from kata.submission.submission import Submission

_IMPORTERS = ("import_module", "__import__")


def parses(source: bytes) -> bool:
    return _parse(source) is not None


def imported_files(source: bytes, path: str, own: SourceDir) -> Iterator[str]:
    """The paths of all the files that the source's imports could mean."""
    tree = _parse(source) if b"import" in source else None
    here = posixpath.dirname(path)
    roots = ["", *(posixpath.join(here, each) for each in _added_to_path(tree))]
    # A helper's folder that is no package may be on the path itself.
    if here and own.read(f"{here}/__init__.py") is None:
        roots.append(here)
    for level, names in _imports(tree):
        if level:
            folder = posixpath.join(path, *[".."] * level)
            yield from (posixpath.join(folder, "__init__.py"), *_module_files(folder, names))
            continue
        for root in roots:
            yield from _module_files(root, names)
        for at in range(1, len(names)):
            if own.is_called(names[:at]):
                yield from _module_files("", names[at:])


def own_packages(submission: Submission) -> list[str]:
    """The names that the imports use for the submission's own folder, as `src` in `src.grid`."""
    found = set()
    for source in [submission.source, *submission.helpers.values()] if submission.helpers else ():
        for level, names in _imports(_parse(source)):
            for at in range(1, 0 if level else len(names)):
                if not submission.helpers.keys().isdisjoint(_module_files("", names[at:])):
                    found |= {".".join(names[:end]) for end in range(1, at + 1)}
    return sorted(found)


@lru_cache(maxsize=16)  # One grade asks several things of one file.
def _parse(source: bytes) -> ast.Module | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def _imports(tree: ast.Module | None) -> Iterator[tuple[int, list[str]]]:
    """Each import, as its number of leading dots and the parts of its name."""
    for node in ast.walk(tree) if tree else ():
        match node:
            case ast.Import(names):
                yield from ((0, alias.name.split(".")) for alias in names)
            case ast.ImportFrom(module, names, level):
                parts = module.split(".") if module else []
                yield from ((level, [*parts, alias.name]) for alias in names)
            case ast.Call(function, [ast.Constant(str(name))]) if _name(function) in _IMPORTERS:
                if all(map(str.isidentifier, parts := name.split("."))):
                    yield 0, parts


def _added_to_path(tree: ast.Module | None) -> Iterator[str]:
    """The folders that the code adds to `sys.path`: the strings in each such call, joined."""
    assigned = _assigned(tree) if tree else {}
    for node in ast.walk(tree) if tree else ():
        match node:
            case ast.Call(ast.Attribute(owner, "append" | "insert"), [*_, folder]):
                if _name(owner) == "path":
                    parts = _strings(folder, assigned)
                    yield "/".join(part.strip("/") for part in parts)


def _strings(node: ast.AST, assigned: Mapping[str, ast.expr]) -> list[str]:
    """The string literals in an expression, in order, with variables replaced by their values."""
    leaves = [each for each in ast.walk(node) if isinstance(each, ast.Constant | ast.Name)]
    found = []
    for each in sorted(leaves, key=lambda each: (each.lineno, each.col_offset)):
        if isinstance(each, ast.Name):
            found += _strings(assigned[each.id], {}) if each.id in assigned else []
        elif isinstance(each.value, str):
            found.append(each.value)
    return found


def _module_files(folder: str, names: list[str]) -> Iterator[str]:
    for name in names:
        folder = posixpath.join(folder, name)
        yield from (f"{folder}.py", f"{folder}/__init__.py")


def _assigned(tree: ast.Module) -> dict[str, ast.expr]:
    return {
        target.id: node.value
        for node in tree.body
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
        if isinstance(target, ast.Name)
    }


def _name(node: ast.AST | None) -> str:
    """The last word of `a`, `a.b` or `a.b(c)`."""
    node = node.func if isinstance(node, ast.Call) else node
    return node.id if isinstance(node, ast.Name) else str(getattr(node, "attr", ""))
