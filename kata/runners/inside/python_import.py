"""Runs a Python submission's top level, where its own tests have no say in its grade."""

from __future__ import annotations

import sys

from . import python_entry, python_errors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any


def run(code: CodeType, namespace: dict[str, Any], spec: dict[str, Any]) -> list[str]:
    """Returns notes for the candidate, or raises what stopped the file."""
    try:
        exec(code, namespace)
    except MemoryError:
        raise
    except (Exception, SystemExit) as error:
        import ast

        calls = python_errors.calls_behind(error)
        line = calls[1].tb_lineno
        statements = ast.parse(spec["source"]).body
        failed = next(each for each in statements if (each.end_lineno or 0) >= line)
        mentioned = {getattr(node, "id", getattr(node, "attr", "")) for node in ast.walk(failed)}
        try:
            entry = python_entry.find(namespace, spec)
        except python_entry.NoEntry:
            raise error from None
        if not (
            isinstance(error, AssertionError)
            or calls[-1].tb_frame.f_globals.get("__name__") == "unittest.main"
            or any(call.tb_frame.f_code is entry.code for call in calls)
            or entry.name in mentioned
        ):
            raise
        for statement in statements[statements.index(failed) + 1 :]:
            _try(ast.Module([statement], []), code, namespace)
        return [
            f"The file's own tests raised {type(error).__name__} at line {line}, which was"
            ' skipped. Put them under `if __name__ == "__main__":`.'
        ]
    return []


def leaves_threads() -> bool:
    """A fork would not have them."""
    return "threading" in sys.modules and sys.modules["threading"].active_count() > 1


def _try(statement: Any, whole: CodeType, namespace: dict[str, Any]) -> None:
    """What follows a failed test may define a helper, or be another test that fails."""
    flags = whole.co_flags & annotations.compiler_flag
    try:
        exec(compile(statement, whole.co_filename, "exec", flags, dont_inherit=True), namespace)
    except (Exception, SystemExit):
        return
