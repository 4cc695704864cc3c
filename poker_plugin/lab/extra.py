"""The libraries of the `lab` extra, imported only when they are needed."""

from importlib import import_module
from types import ModuleType


class LabMissing(ImportError):
    pass


def need(module: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        raise LabMissing(
            f"this needs {module.partition('.')[0]}, which comes with the lab extra. "
            'In a clone of the project, run: pip install ".[lab]"'
        ) from error
