"""Imports the module of somebody's own arena player."""

import os
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from types import ModuleType


def import_own(name: str) -> ModuleType:
    """The working folder comes first, even for a name that is taken, as `bot` and `engine` are."""
    folder, (top, dot, rest) = os.getcwd(), name.partition(".")
    own = PathFinder.find_spec(top, [folder])
    if folder not in sys.path:
        sys.path.append(folder)  # last, or a worker process would take it for the real one
    usual = find_spec(top)
    sys.path.insert(0, folder)  # for what the module itself imports
    try:
        if own and own.origin and usual and usual.origin != own.origin:
            top = f"own_{top}"
            _import_as(top, own.origin)
        return import_module(top + dot + rest)
    finally:
        sys.path.remove(folder)


def _import_as(name: str, file: str) -> None:
    if name not in sys.modules:
        spec = spec_from_file_location(name, file)
        assert spec and spec.loader
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
