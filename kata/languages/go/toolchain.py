"""Go's compiler and linker, and the standard packages compiled for them.

The `go` command would compile the standard library anew in every sandbox. So it runs only here,
on no submission, and the sandbox gets the two tools and the cached packages.
"""

import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from kata import sdk

GO = sdk.Tool.named("go")
DRIVER = "kata/driver"
# What the judges import unasked, by the name that code calls it. The last few came with Go 1.21.
USUAL = {
    path.rpartition("/")[2]: path
    for path in (
        *("bufio", "bytes", "container/heap", "container/list", "container/ring", "errors", "fmt"),
        *("io", "log", "math", "math/big", "math/bits", "math/rand", "os", "reflect", "regexp"),
        *("runtime/debug", "sort", "strconv", "strings", "sync", "time", "unicode", "unicode/utf8"),
        *("cmp", "maps", "slices"),
    )
}

_LIST = "packages.txt"
_IMPORT_PATH = re.compile(r"(?!cmd/|.*internal|.*vendor)[a-z][a-z0-9]*(/[a-z0-9]+)*")


class GoTools:
    def __init__(self) -> None:
        self._go = GO.find()
        self.root, self.tools = Path(self._go.facts["root"]), Path(self._go.facts["tools"])

    def tool(self, name: str) -> Path:
        return self.tools / (f"{name}.exe" if os.name == "nt" else name)

    def is_standard(self, package: str) -> bool:
        folder = self.root / "src" / package
        return bool(_IMPORT_PATH.fullmatch(package)) and any(folder.glob("*.go"))

    def package_list(self, imported: Iterable[str]) -> str:
        """The -importcfg text for the driver, the usual packages and the standard `imported`."""
        usual = sorted(filter(self.is_standard, USUAL.values()))
        listed = self._cached(usual, _driver_sources())
        others = {each for each in imported if f" {each}=" not in listed and self.is_standard(each)}
        return listed + "".join(self._cached([each], {}) for each in sorted(others))

    def _cached(self, packages: list[str], driver: dict[str, bytes]) -> str:
        def build(folder: Path) -> None:
            form = "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}"
            command = [str(self._go.path), "list", "-export", "-deps", "-f", form, *packages]
            own_cache = {} if os.access(Path.home(), os.W_OK) else {"GOCACHE": f"{folder}/build"}
            exported = self._go.run(command, folder, **own_cache)
            lines = []
            for number, (package, file) in enumerate(re.findall(r"(?m)^([^\s=]+)=(.+)", exported)):
                # Go trims its own cache, which also holds the user's other projects.
                lines.append(f"packagefile {package}={shutil.copy(file, folder / f'{number}.a')}\n")
            (folder / _LIST).write_text("".join(lines), "utf-8")
            if driver:
                self._compile_driver(driver, folder)

        folder = self._go.cached(packages, build, driver)
        return (folder / _LIST).read_text("utf-8")

    def _compile_driver(self, sources: dict[str, bytes], folder: Path) -> None:
        flags = "-p", DRIVER, "-importcfg", _LIST, "-pack", "-o", "driver.a"
        self._go.run([self.tool("compile"), *flags, *sources], folder)
        with (folder / _LIST).open("a", encoding="utf-8") as listed:
            listed.write(f"packagefile {DRIVER}={folder / 'driver.a'}\n")


def _driver_sources() -> dict[str, bytes]:
    names = "driver.go", "values.go", "clock_windows.go" if os.name == "nt" else "clock_unix.go"
    return {name: Path(__file__).with_name(name).read_bytes() for name in names}
