"""Reads a C++ compiler's errors: where they lie in the file, and whether it is just too old."""

import re
from collections.abc import Container

from kata.languages.source import helper_named, located
from kata.submission.submission import Submission

_DIAGNOSTIC = re.compile(
    r"^(.+?):(\d+):(?:\d+:)? +((?:fatal )?error: .*|.*(?:from|ed) here)$", re.M
)
_LINK_ERROR = re.compile(
    r"undefined reference to .*|multiple definition of [^;\n]*|Undefined symbols.*\n.*"
)
# What recent standards added to the library, after the macro that says a compiler has it.
_RECENT = {
    "containers_ranges": "append_range insert_range assign_range prepend_range push_range",
    "expected": "expected",
    "flat_map": "flat_map",
    "flat_set": "flat_set",
    "format": "format",
    "generator": "generator",
    "mdspan": "mdspan",
    "print": "print println",
    "ranges": "ranges views",
    "ranges_cartesian_product": "cartesian_product",
    "ranges_chunk": "chunk",
    "ranges_contains": "contains",
    "ranges_enumerate": "enumerate",
    "ranges_fold": "fold_left fold_left_first fold_right",
    "ranges_iota": "iota",
    "ranges_repeat": "repeat",
    "ranges_slide": "slide",
    "ranges_stride": "stride",
    "ranges_to_container": "to",
    "ranges_zip": "zip adjacent pairwise",
}
# These are everyday words too, so they count only when sought in the standard library.
_ONLY_IF_QUALIFIED = {"contains", "to", "iota", "repeat", "chunk", "slide", "expected", "print"}
_UNKNOWN_NAME = re.compile(
    r"['‘](\w+)['’] (?:is not a member of|has not been declared|was not declared).*"  # noqa: RUF001
    r"|(?:no member named|no template named|undeclared identifier) ['‘](\w+).*"  # noqa: RUF001
    r"|error: '?(\w+)(?:: No such file|' file not found)"
)
_UNIMPLEMENTED = re.compile(
    r"sorry, (?:unimplemented|unsupported).*|error: .*not (?:yet )?implemented.*"
)


def in_own_lines(submission: Submission, name: str, said: str) -> str:
    """The first few errors, each at its line in the submission, which the compiler calls `name`."""
    first_on_line: dict[tuple[str, int], str] = {}
    # An error inside a template is put down to the candidate's line that used it, which g++
    # names before the error and clang++ after it.
    used_at, error = None, ""
    for file, number, message in _DIAGNOSTIC.findall(said):
        if file == name or (file.startswith("src") and helper_named(submission, file)):
            used_at = file, int(number)
        error = message.partition(" [with ")[0] if "error: " in message else error
        if used_at and error:
            first_on_line.setdefault(used_at, error)
            error = ""
    lines = []
    for (file, at), message in list(first_on_line.items())[:5]:
        lines += located(submission, at, message, "" if file == name else file)
    lines += [f"{name}: {each}" for each in dict.fromkeys(_LINK_ERROR.findall(said))]
    return "\n".join(lines)


def lacking(macros: Container[str], errors: str) -> str:
    """The feature that the errors show this compiler to lack, or "" if the file is at fault."""
    if found := _UNIMPLEMENTED.search(errors):
        return f"something in it ({found[0][:200]})"
    absent = [k for k in _RECENT if f"__cpp_lib_{k}" not in macros]
    names = {name for feature in absent for name in _RECENT[feature].split()}
    for found in _UNKNOWN_NAME.finditer(errors):
        name = found[1] or found[2] or found[3]
        in_library = found[3] or re.search(r"(of|namespace) .std", found[0])
        if name in names and (in_library or name not in _ONLY_IF_QUALIFIED):
            return f"the standard library's `{name}`"
    return ""
