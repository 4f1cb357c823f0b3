"""The Python that runs the fork server, and whatever that preloads."""

import os
import sys
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path

from msgspec import Struct

INSIDE = Path(__file__).parent / "inside"


class Interpreter(Struct, frozen=True):
    executable: str
    version: str
    # What it needs to see in order to start.
    paths: tuple[Path, ...]
    # The folders of packages that a submission may import from. None for the kit's own Python.
    packages: tuple[str, ...] | None = None

    def command(self, package: Path, module: str) -> list[str]:
        """The command that calls `main` in one module of a package of the kit's."""
        cache_bytecode(package)
        script = (
            f"import sys; sys.path[:] = filter(None, [*sys.path, *{self.packages or ()!r}]);"
            f" sys.path.insert(0, {str(package.parent)!r});"
            f" from {package.name}.{module} import main; del sys.path[0]; main()"
        )
        return [self.executable, "-sB" if self.packages else "-SB", "-c", script]


@cache
def cache_bytecode(package: Path) -> None:
    """Compiles a package's bytecode, which some installers skip and a sandbox cannot store."""
    for file in package.glob("*.py"):
        SourceFileLoader(file.stem, str(file)).get_code(file.stem)


@cache
def own_interpreter() -> Interpreter:
    executable = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    return Interpreter(
        executable,
        "{}.{}".format(*sys.version_info),
        (Path(executable), *libraries(sys.base_prefix)),
    )


def libraries(prefix: str) -> list[Path]:
    places = dict.fromkeys([prefix, os.path.realpath(prefix)])
    return [Path(place, name) for place in places for name in ("lib", "lib64")]
