"""Checking what the lab is asked for. Whatever it cannot do is a `BadRequest`, in one line."""

import os
import runpy
import secrets
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib import import_module
from operator import index
from pathlib import Path
from typing import Any, TypeVar

from poker_plugin.engine.house import HouseGame
from poker_plugin.engine.protocol import MAX_CHIPS, Refusal
from poker_plugin.engine.settings import schemas
from poker_plugin.text.settings import read_value

_Game = TypeVar("_Game", bound=HouseGame[Any])
_Choice = TypeVar("_Choice")
_REASONS = {
    "bad_switch": "the setting {setting} is on or off",
    "bad_word": "the setting {setting} is {words}",
    "bad_numbers": "the setting {setting} is {count} whole numbers, from {least:,} to {most:,}",
    "bad_range": "the setting {setting} is a whole number from {least:,} to {most:,}",
    "bad_limits": "{low} ({least:,}) cannot be more than {high} ({most:,})",
    "amount_fraction": "a bet is a whole number",
    "amount_negative": "a bet cannot be negative",
    "main_needed": "the main bet must be from {least:,} to {most:,}",
    "main_range": "the main bet must be from {least:,} to {most:,}",
    "side_off": "the {bet} bet is switched off",
    "side_range": "the {bet} bet must be 0, or from {least:,} to {most:,}",
    "progressive_one": "the progressive bet must be 0 or 1",
    "wager_short": "a bank of {stack:,} cannot cover bets of {total:,}",
}


class BadRequest(ValueError):
    pass


def reason(refusal: Refusal) -> str:
    return _REASONS.get(refusal.key, refusal.key).format(**refusal.facts)


def whole(name: str, number: Any, least: int, most: int = MAX_CHIPS) -> int:
    """The number as an int. NumPy's integers will do."""
    if isinstance(number, bool) or not hasattr(number, "__index__") or not least <= number <= most:
        raise BadRequest(
            f"{name} must be a whole number from {least:,} to {most:,}, not {number!r}"
        )
    return index(number)


def checked_jobs(jobs: int) -> int:
    if jobs != -1 and not (type(jobs) is int and 1 <= jobs <= 1024):
        raise BadRequest(f"jobs must be from 1 to 1,024, or -1 for one a core, not {jobs!r}")
    return jobs


def checked_seed(seed: int | None) -> int:
    """The seed, or a new one."""
    return secrets.randbelow(2**32) if seed is None else whole("the seed", seed, 0, 2**64)


def strategy_named(name: str, game: str, strategies: Mapping[str, _Choice]) -> _Choice:
    if name not in strategies:
        raise BadRequest(f"{game} has no strategy {name!r}: choose from {', '.join(strategies)}")
    return strategies[name]


def genome_file(name: str, unknown: str, names: Iterable[str]) -> Path:
    """For a name that is none of `names`. A bare word that is no file was meant as one of them."""
    path = Path(name).expanduser()
    if not name or not (path.suffix or path.name != name or path.exists()):
        raise BadRequest(f"{unknown} {name!r}: choose from {', '.join(names)}, or a genome file")
    return path


def game_with(kind: type[_Game], settings: Mapping[str, object]) -> _Game:
    """The game with these settings. Any may be text, such as `off`, `25` or `40,15,5`."""
    known, values = schemas(kind), dict[str, Any](settings)
    for name, value in settings.items():
        if name not in known:
            raise BadRequest(f"{kind.name} has no setting {name!r}: it has {', '.join(known)}")
        with suppress(Refusal):  # text that cannot be read is left for the game to refuse
            values[name] = (
                read_value(known[name], value.lower()) if isinstance(value, str) else value
            )
    try:
        return kind(**values)
    except Refusal as refusal:
        raise BadRequest(reason(refusal)) from None


def owners_function(place: str, name: str, folder: str = "") -> Any:
    if not callable(found := owners_names(place, folder).get(name)):
        raise BadRequest(f"{place} has no function {name!r}")
    return found


def owners_names(place: str, folder: str = "") -> Mapping[str, object]:
    """Those of the user's module, or of their file if it ends in `.py`."""
    # Unlike `python -m`, an installed script does not look in the current folder.
    sys.path.append(folder or os.getcwd())
    try:
        if place.endswith(".py"):
            return runpy.run_path(os.path.expanduser(place))
        return vars(import_module(place))
    except (Exception, SystemExit) as error:
        raise BadRequest(f"{place} could not be loaded: {one_line(error)}") from error
    finally:
        sys.path.pop()


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
