"""`pytest --kata NAME solution.py`. Every pytest run imports this, so it imports nothing more."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("kata", "chess-kata")
    group.addoption("--kata", metavar="KATA", help="Run each case of this kata on the given files.")
    group.addoption("--kata-seed", type=int, metavar="N", help="Add fresh cases from this seed.")
    group.addoption("--kata-entry", metavar="NAME", help="The function or Class.method to call.")
    group.addoption("--kata-program", action="store_true", help="The file is a whole program.")
    group.addoption(
        "--kata-debug",
        action="store_true",
        help="Run Python solutions inside pytest, without limits, so that breakpoints work.",
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("kata"):
        from kata.pytest_plugin.items import Collection

        config.pluginmanager.register(Collection(config))
