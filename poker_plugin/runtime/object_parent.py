"""Giving tables and banks the hooks that a game has put in its `ObjectParent`.

They cannot simply inherit from it. The game's `typeclasses/objects.py` may itself import them, and
an owner's `class T(ObjectParent, HoldemTable)` would name its bases in an impossible order.
So it becomes a base when the first one is used, and a class that names it keeps it where it is.
"""

from collections.abc import Sequence

from django.conf import settings
from evennia.objects.objects import DefaultObject
from evennia.typeclasses.models import TypeclassBase
from evennia.utils.utils import class_from_module

_mixed_in: set[type] = set()  # ObjectParent, and any bases of its own


class Furnishing(TypeclassBase):
    def mro(cls) -> list[type]:
        lines = [_as_written(base) for base in cls.__bases__]
        if any(each in _mixed_in for line in lines for each in line):
            return _merged([[cls], *lines, [*cls.__bases__]])
        return list(super().mro())


def adopt(furniture: type) -> None:
    line = class_from_module(settings.BASE_OBJECT_TYPECLASS).__mro__
    parent = next((each for each in line if each.__name__ == "ObjectParent"), None)
    bases = (parent, DefaultObject) if parent else (DefaultObject,)
    if furniture.__bases__ != bases:
        _mixed_in.update({*bases[0].__mro__} - {*DefaultObject.__mro__})
        furniture.__bases__ = bases


def _as_written(base: type) -> list[type]:
    """Its ancestors, but for those that it has only from us, which come after all of ours."""
    line = base.__mro__
    last = max(
        (at for at, each in enumerate(line) if isinstance(each, Furnishing)), default=len(line)
    )
    return [each for at, each in enumerate(line) if at < last or each not in _mixed_in]


def _merged(lines: Sequence[list[type]]) -> list[type]:
    """As Python orders any class's ancestors."""
    order: list[type] = []
    while lines := [line for line in lines if line]:
        free = (line[0] for line in lines if not any(line[0] in other[1:] for other in lines))
        if (first := next(free, None)) is None:
            raise TypeError("Cannot create a consistent method resolution order (MRO)")
        order.append(first)
        lines = [line[1:] if line[0] is first else line for line in lines]
    return order
