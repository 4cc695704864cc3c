"""What a table's setting `variant` can name: one game, a rotation, or a list of games."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.variant import Variant

MOST_GAMES = 30  # in a list
LIMITS = {
    word + ending: limit.value
    for limit, words in zip(Limit, ("no nl none", "pot pl", "fixed fl"), strict=True)
    for word in words.split()
    for ending in ("", "-limit")
} | {"limit": Limit.FIXED_LIMIT.value}
_LONGEST = 8  # words in a game's name, with its limit


class Leg(NamedTuple):
    """One game of a rotation."""

    variant: Variant
    limit: Limit

    def __str__(self) -> str:
        usual = self.limit is self.variant.limit
        return self.variant.name if usual else f"{self.limit} {self.variant.name}"


class Mix(NamedTuple):
    """The games that a table deals."""

    legs: tuple[Leg, ...]
    title: str = ""  # of a rotation that has a name
    chosen: bool = False  # by the players in turn

    @property
    def rotates(self) -> bool:
        return len(self.legs) > 1

    @property
    def max_seats(self) -> int:
        return min(leg.variant.max_seats for leg in self.legs)


class Menu:
    """The first variant is the usual one. `nicknames` are further spellings of any name."""

    def __init__(
        self,
        variants: Sequence[Variant],
        rotations: Mapping[str, Mix],
        nicknames: Mapping[str, str],
    ) -> None:
        self.variants = {variant.name: variant for variant in variants}
        self.names = (*self.variants, *rotations)
        self._mixes = {each.name: Mix((Leg(each, each.limit),)) for each in variants} | {
            **rotations
        }
        titles = [(t, each.name) for each in variants for t in (each.title, each.full_title)]
        titles += [(mix.title, name) for name, mix in rotations.items()]
        spellings = [*nicknames.items(), *reversed(titles), *((n, n) for n in self.names)]
        self._spelt = {"".join(_words(typed)): name for typed, name in spellings if typed}
        self._limits = {"".join(_words(typed)): Limit(limit) for typed, limit in LIMITS.items()}
        self.mix = lru_cache(maxsize=256)(self._mix)

    def read(self, given: object) -> str:
        """The setting as it is kept, from a name or a list as people write them."""
        if isinstance(given, str) and given in self._mixes:
            return given
        parts = given if isinstance(given, Sequence) and not isinstance(given, str) else [given]
        if len(parts) > MOST_GAMES or sum(len(str(part)) for part in parts) > 100 * MOST_GAMES:
            raise Refusal("too_many_variants", most=MOST_GAMES)
        named = [each for part in parts for each in self._named(part)]
        if len(named) == 1 and not named[0][0]:
            return named[0][1]
        legs = [leg for limit, name in named for leg in self._legs(limit, name)]
        if not legs:
            raise self._unknown(given)
        if len(legs) > MOST_GAMES:
            raise Refusal("too_many_variants", most=MOST_GAMES)
        if len(set(legs)) > 1:
            return ", ".join(map(str, legs))
        if legs[0].limit is not legs[0].variant.limit:
            raise Refusal(
                "variant_with_limit", name=legs[0].variant.name, value=legs[0].limit.value
            )
        return legs[0].variant.name

    def leg(self, typed: str) -> Leg | None:
        """One game, at its usual limit unless another is named."""
        try:
            [(limit, name)] = self._named(typed[: 100 * _LONGEST])
        except (Refusal, ValueError):
            return None
        return self._legs(limit, name)[0] if name in self.variants else None

    def _mix(self, setting: str) -> Mix:
        """Of a setting that has been read."""
        if setting in self._mixes:
            return self._mixes[setting]
        return Mix(tuple(leg for each in self._named(setting) for leg in self._legs(*each)))

    def _legs(self, limit: Limit | None, name: str) -> list[Leg]:
        mix = self._mixes[name]
        if mix.chosen:
            raise Refusal("variant_not_in_list", name=name)
        return [Leg(leg.variant, limit or leg.limit) for leg in mix.legs]

    def _named(self, typed: object) -> Iterator[tuple[Limit | None, str]]:
        """Where no comma parts them, the longest name is meant: `stud hi lo razz` is two."""
        if not isinstance(typed, str):
            raise self._unknown(typed)
        for part in re.split(r"[,;+]", typed):
            words = _words(part)
            while words:
                found = [
                    (end, self._limits.get(before), self._spelt[name])
                    for end in range(1, min(len(words), _LONGEST) + 1)
                    for start in range(end)
                    if (name := "".join(words[start:end])) in self._spelt
                    and ((before := "".join(words[:start])) in self._limits or not before)
                ]
                if not found and words[0] not in ("and", "then"):
                    raise self._unknown(part.strip())
                if found:
                    yield found[-1][1:]
                words = words[found[-1][0] if found else 1 :]

    def _unknown(self, typed: object) -> Refusal:
        return Refusal("bad_variant", setting="variant", typed=typed, words=", ".join(self.names))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())
