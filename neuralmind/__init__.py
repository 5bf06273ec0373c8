"""The code that answers a question, in a few hundred tokens."""

from importlib import import_module

__version__ = "0.3.0"

# Exported lazily, so that importing one module doesn't load, or stamp, all the others.
_EXPORTS = {
    "NeuralMind": "neuralmind.engine",
    "Hit": "neuralmind.search.types",
    "Result": "neuralmind.search.types",
    "Settings": "neuralmind.search.settings",
    "Memories": "neuralmind.memory.memories",
    "NeuralMindError": "neuralmind.errors",
    "InputError": "neuralmind.errors",
}
__all__ = list(_EXPORTS)


def __getattr__(name: str) -> object:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_EXPORTS[name]), name)
