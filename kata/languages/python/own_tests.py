"""The program that runs a file's `test_` functions and `unittest` classes under pytest."""

import re

from kata.submission.submission import Submission

_TESTS = re.compile(rb"^(def test|class Test|class \w+\(.*TestCase)", re.MULTILINE)
_PROGRAM = r"""
import contextlib
import io
import os
import re
import sys

os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
try:
    import pytest
except ImportError:
    print("These tests need pytest, which the interpreter that --python names does not have.")
    sys.exit(1)

flags = "-qq --tb=short --no-header --disable-warnings -rN -p no:cacheprovider --noconftest"
with contextlib.redirect_stdout(io.StringIO()) as report:
    status = pytest.main([*flags.split(), "--rootdir=.", "-c", os.devnull, {file!r}])
# From the first failure on, and without the lines that pytest draws.
failures = re.split(r"=+ (?:FAILURES|ERRORS) =+\n", report.getvalue(), maxsplit=1)[-1]
print(re.sub(r"(?m)^[_=-]{{3,}} (.*?) [_=-]{{3,}}$", r"\1", failures), end="")
sys.exit(0 if status == pytest.ExitCode.NO_TESTS_COLLECTED else int(status))
"""


def under_pytest(submission: Submission) -> Submission | None:
    """A program that runs the file's tests under pytest, or None if it has no such tests."""
    if not _TESTS.search(submission.source):
        return None
    helpers = {**submission.helpers, submission.file_name: submission.source}
    return Submission("run_tests.py", _PROGRAM.format(file=submission.file_name).encode(), helpers)
