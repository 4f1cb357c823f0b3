"""Recognises code that was written for Python 2, whose failures under Python 3 are no verdict."""

import re
from collections.abc import Sequence
from textwrap import indent

from kata.submission.submission import Submission
from kata.submission.syntax import Grammar

NOT_LOADED = (
    "This is written in Python 2, and only Python 3 is graded. Write print(x), not print x."
)
_NOT_GRADED = (
    "it is written in Python 2, and only Python 3 is graded. Write print(x) for print x, and // to"
    " divide integers"
)
_PROVED_BY = re.compile(r"Python 2|'(xrange|raw_input)' is not defined")
_REFUSED = re.compile(r"SyntaxError|TabError|attribute '(iter[a-z]+|has_key)'")


def has_its_syntax(grammar: Grammar, source: bytes) -> bool:
    return bool(grammar.captures("python2", source)["syntax"])


def why_not_graded(grammar: Grammar, submission: Submission, errors: Sequence[str]) -> str:
    """The cause and what to change, if Python 2 may be why the file failed. Otherwise empty."""
    if not any(map(_PROVED_BY.search, errors)) and not _may_differ(grammar, submission, errors):
        return ""
    if errors and NOT_LOADED not in errors[0]:
        return f"{_NOT_GRADED}.\nPython 3 says:\n{indent(errors[0], '  ')}"
    return f"{_NOT_GRADED}."


def _may_differ(grammar: Grammar, submission: Submission, errors: Sequence[str]) -> bool:
    """Whether the code is meant for Python 2, and has something that Python 3 treats otherwise."""
    sources = submission.source, *submission.helpers.values()
    found = [grammar.captures("python2", source) for source in sources]

    def texts(kind: str) -> set[str]:
        return {each.text() for captures in found for each in captures[kind]}

    asks_for_it = texts("call") - texts("own") or re.match(rb"#!.*python2", submission.source)
    return bool(asks_for_it and (texts("division") or any(map(_REFUSED.search, errors))))
