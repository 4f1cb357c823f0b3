"""Takes out of a Python file the top-level statements that its function can do without."""

import ast
from collections.abc import Iterator, Mapping
from symtable import SymbolTable, symtable

_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_MOST_STATEMENTS = 300
_Import = ast.Import | ast.ImportFrom


def demos(tree: ast.Module, entry: str) -> list[ast.stmt]:
    """Those after the function or class called `entry`. One that may fill its tables is no demo."""
    defined = {each.name: each for each in tree.body if isinstance(each, _Definition)}
    if entry not in defined or len(tree.body) > _MOST_STATEMENTS:
        return []
    reads = {name: _globals_in(each) for name, each in defined.items()}
    statements = [each for each in tree.body if not isinstance(each, _Definition | _Import)]
    variables = {name for each in statements for name in _set_by(each)}
    variables |= {name for n in ast.walk(tree) if isinstance(n, ast.Global) for name in n.names}
    used = _reached({entry}, reads)

    def prepares(statement: ast.stmt) -> bool:
        named, tables = _globals_in(statement), used & variables
        reached = _reached(named, reads | {entry: set()})
        return bool(
            _set_by(statement) & used
            or any(reads[name] & tables for name in reached & reads.keys() - {entry})
            or (named & tables and entry not in reached)
            or "setrecursionlimit" in ast.unparse(statement)
        )

    while needed := list(filter(prepares, statements)):
        statements = [each for each in statements if each not in needed]
        used |= _reached({name for each in needed for name in _globals_in(each)}, reads)
    return [each for each in statements if each.lineno > defined[entry].lineno]


def blanked(source: bytes, statements: list[ast.stmt]) -> bytes:
    """Every other line keeps its number."""
    lines = source.splitlines()
    for each in reversed(statements):
        first, end = each.lineno - 1, each.end_lineno or each.lineno
        kept = lines[first][: each.col_offset] + b"0" + lines[end - 1][each.end_col_offset :]
        lines[first:end] = [kept, *[b""] * (end - first - 1)]
    return b"\n".join(lines)


def _globals_in(statement: ast.stmt) -> set[str]:
    def within(table: SymbolTable) -> Iterator[str]:
        yield from (each.get_name() for each in table.get_symbols() if each.is_global())
        for inner in table.get_children():
            yield from within(inner)

    return set(within(symtable(ast.unparse(statement), "", "exec")))


def _set_by(statement: ast.stmt) -> set[str]:
    """`a = 1`, `a[i] = 1` and `a.b = 1` all set a."""
    names = set()
    for node in ast.walk(statement):
        if isinstance(getattr(node, "ctx", None), ast.Store):
            while isinstance(node, ast.Attribute | ast.Subscript):
                node = node.value
            names |= {node.id} if isinstance(node, ast.Name) else set()
    return names


def _reached(names: set[str], reads: Mapping[str, set[str]]) -> set[str]:
    """These names, and those that their functions read, in turn."""
    found = list(names)
    for name in found:
        found += reads.get(name, set()).difference(found)
    return set(found)
