"""Finding Node.js and esbuild."""

from pathlib import Path

from kata.languages.toolchains import Tool

NODE, ESBUILD = Tool.named("node"), Tool.named("esbuild")


def find_node() -> Path:
    return NODE.find().path


def find_esbuild() -> Path:
    """The path of esbuild's native program, and not of the script that npm puts before it."""
    found = ESBUILD.find().path
    for package in found.parent.parent, found.parent / "node_modules/esbuild":
        for holder in package / "node_modules", package.parent:
            for native in holder.glob("@esbuild/*/**/esbuild*"):
                return native
    return found
