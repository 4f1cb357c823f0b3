"""The hooks, and a loader that names a faulty plugin and carries on without it."""

from kata.plugins.hooks import hookimpl
from kata.plugins.loader import Registry, registry, unknown_offer

__all__ = ["Registry", "hookimpl", "registry", "unknown_offer"]
