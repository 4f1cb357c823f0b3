"""TypeScript submissions. esbuild strips the types unchecked, and the result runs as JavaScript."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from kata.languages import driven
from kata.languages.javascript.language import MAIN, JavaScript
from kata.languages.javascript.source import ScriptSource
from kata.languages.javascript.toolchain import ESBUILD, NODE, find_esbuild
from kata.languages.language import Toolchain
from kata.languages.source import located
from kata.languages.task import LoadFailure, Options, Task
from kata.sandbox.host import Host
from kata.values import Signature, Type

_OPTIONS = (
    *("--bundle", "--packages=external", "--platform=node", "--target=node18"),
    *("--sourcemap=inline", "--log-level=error", "--log-limit=5", "--color=false"),
    "--tsconfig=kata-kit/tsconfig.json",
)
# So that a field's first value may use a constructor's parameter, as older compilers allow.
_SETTINGS = b'{"compilerOptions": {"useDefineForClassFields": false}}'
_ERROR = re.compile(r"\[ERROR\] (.*)\n\n +(.+?):(\d+):\d+:")


class TypeScript(JavaScript):
    name = grammar = "typescript"
    endings = (".ts",)
    tools = (NODE, ESBUILD)
    node_options = ("--enable-source-maps",)

    def toolchain(self, options: Options) -> Toolchain:
        found = super().toolchain(options)
        return replace(found, paths=(*found.paths, find_esbuild()))

    def build(self, task: Task, host: Host, own: ScriptSource, prefix: bytes) -> str:
        submission = task.submission
        files = submission.helpers
        host.write({**files, f"{MAIN}.ts": prefix + own.code, "kata-kit/tsconfig.json": _SETTINGS})
        form, main = ("esm", f"{MAIN}.mjs") if own.needs_module else ("cjs", f"{MAIN}.cjs")
        command = [str(find_esbuild()), f"{MAIN}.ts", *_OPTIONS, f"--format={form}"]
        ended = driven.run_compiler(host, [*command, f"--outfile={main}"])
        if ended.status == 0:
            return main
        lines = []
        for message, file, number in _ERROR.findall(driven.said(ended)):
            lines += located(submission, int(number), f"error: {message}", file)
        raise (
            LoadFailure("\n".join(lines)) if lines else driven.toolchain_fault(host, command, ended)
        )

    def debug_copy(self, own: ScriptSource) -> tuple[str, str, dict[str, str]]:
        form, run = ("esm", "solution.mjs") if own.needs_module else ("cjs", "solution.cjs")
        options = f"--bundle --platform=node --sourcemap --format={form} --outfile={run}"
        return "solution.ts", run, {f"esbuild solution.ts {options}": "build it"}

    def heading(self, signature: Signature) -> str:
        return f"{super().heading(signature)}: {self.returned(signature)}"

    def parameters(self, arguments: Sequence[tuple[str, Type]]) -> str:
        return ", ".join(f"{name}: {self.type_name(of)}" for name, of in arguments)
