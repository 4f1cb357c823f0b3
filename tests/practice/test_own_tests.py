import os

import pytest

from kata.languages.task import Options
from kata.practice.own_tests import run_own_tests, says_failed
from kata.submission.submission import Submission
from submissions import LANGUAGES, need, problem
from support import run, write

DOUBLE = "def double(n):\n    return 2 * n\n"
DOUBLE_IN_JS = "const doubleIt = (n) => 2 * n;\n"
GUARD = DOUBLE + "if __name__ == '__main__':\n    "
UNITTEST = "import unittest\nclass Doubling(unittest.TestCase):\n    def test_it(self):\n"
PARAMETRIZED = "import pytest\n@pytest.mark.parametrize('n', [0, 1])\ndef test_it(n):\n"


def outcome(name, source):
    return run_own_tests(Submission(name, source.encode()), Options(sandbox="off"))


def told(source, ending="py"):
    """What `kata test` says of a file's own tests."""
    need(f"solution.{ending}")
    doubling = problem((3, 6), function="double_it", takes={"n": "int"})
    run("start", doubling, "--language", LANGUAGES.get(ending, ending))
    os.chdir(doubling.stem)
    write(f"solution.{ending}", source)
    return " ".join(run("test", "--sandbox", "off").stdout.partition("Your tests")[2].split())


@pytest.mark.parametrize(
    ("source", "status"),
    [
        (DOUBLE + "# assert main\n", "none"),
        (DOUBLE.replace("return", "print(n); return"), "none"),
        (GUARD + "print(double(int(input())))", "needs_input"),
    ],
)
def test_python_without_tests(source, status):
    """Only an interview remarks on these."""
    assert outcome("solution.py", source).status == status


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        (
            DOUBLE + "def main():\n    assert double(1) == 3\n",
            "none ran: there is a main, but nothing calls it",
            "",
        ),
        (GUARD + "print(double(21))", "your main ran, but it asserts nothing", "42"),
        (GUARD + "print('FAILED: 0'); assert double(1) == 2", "passed", ""),
        (GUARD + "print('ok' if double(1) == 3 else 'FAIL')", "failed", "FAIL"),
        (GUARD + "print('Passed' if double(1) == 2 else 'Failed')", "passed", "Passed"),
        (GUARD + "assert double(1) == 3", "failed", "double(1) == 3"),
        (DOUBLE + "assert double(1) == 3\nn = input()", "failed", "AssertionError"),
        (DOUBLE + UNITTEST + "        self.assertEqual(double(1), 3)", "failed", "2 != 3"),
        (DOUBLE + PARAMETRIZED + "    assert double(n) == n", "failed", "assert 2 == 1"),
        (DOUBLE + PARAMETRIZED + "    assert double(n) == n + n", "passed", ""),
    ],
)
def test_python(here, source, status, said):
    seen = told(source)
    assert seen.startswith(status) and said in seen.removeprefix(status)


def test_a_failure_is_heard_as_people_print_it():
    failures = ["Test failed: expected 6, got 7", "test 0 failed", "Case #2: Fail", "ok\nFailed!"]
    failures += ["testCorner... failed", "3 passed, 1 failed", "Tests failed: 2", "FAIL (0, 0)"]
    failures += ["Test failed: 0 != 6", "FAIL 0,0 to 1,1"]
    others = ["0 tests failed", "No test failed", "Tests failed: 0", "5 passed, 0 FAILED"]
    others += ["Failed to find a path", "Test 3: failed as expected", "Test 4 (should fail): -1"]
    assert [each for each in failures + others if says_failed(each)] == failures


@pytest.mark.parametrize(
    ("ending", "source"),
    [
        (
            "java",
            "class A { int doubleIt(int n) { return 2 * n; }\n"
            "public static void main(String[] a) { assert 1 > 2; } }",
        ),
        ("js", f"{DOUBLE_IN_JS}console.assert(1 > 2);"),
        ("js", f"{DOUBLE_IN_JS}const assert = require('assert'); assert.equal(1, 2);"),
    ],
)
@pytest.mark.slow
def test_a_failed_assertion_is_noticed_in_other_languages(here, ending, source):
    assert told(source, ending).startswith("failed")


def test_pytest_is_not_disturbed_by_helpers_named_like_its_own_imports():
    code = b"import select, collections\ndef test_a(): assert select.one == collections.one"
    helpers = dict.fromkeys(["select.py", "collections.py"], b"one = 1")
    assert run_own_tests(Submission("mine.py", code, helpers), Options()).status == "passed"


def test_a_go_file_without_a_main_function_has_no_tests():
    assert outcome("mine.go", "package main\n\nfunc one() int { return 1 }\n").status == "none"


@pytest.mark.slow
def test_a_main_that_does_not_compile_is_not_said_to_be_missing():
    code = b"class S {\n static int f(int a) { return a; }\n"
    code += b" public static void main(String[] x) { assert f() == 1; }\n}"
    found = run_own_tests(Submission("S.java", code), Options(sandbox="off"))
    assert found.status == "failed" and "cannot be applied" in found.message
    assert "No class has" not in found.message and "Without line" not in found.message
