"""The stored fields of a table against the house.

Whatever has become of a game's code, these can be read far enough to give every chip back.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from poker_plugin.engine.protocol import UnknownRules
from poker_plugin.games.house import HouseGame, MatchGame
from poker_plugin.games.house_record import (
    Game,
    HouseRecord,
    game_from_json,
    game_to_json,
    with_settings,
)
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.wager import Wager
from poker_plugin.table import codec
from poker_plugin.table.house.state import Bet, Match, MatchTable, Play, RoundTable
from poker_plugin.table.state import Entrant


def encode_matches(table: MatchTable) -> dict[str, Any]:
    return {
        "matches": [
            match._asdict()
            | {"game": match.game and game_to_json(match.game), "play": _encode_play(match.play)}
            for match in table.matches
        ]
    }


def decode_matches(data: Mapping[str, Any], game: type[MatchGame]) -> MatchTable:
    matches, void = [], []
    for stored in data["matches"]:
        bare: dict[str, Any] = {"stacks": tuple(stored["stacks"]), "game": None, "play": None}
        match = Match(**codec.with_player(stored) | bare)
        try:
            own = stored["game"] and game_from_json(game, stored["game"])
            match = match._replace(game=own, play=_decode_play(stored["play"], game))
        except UnknownRules:
            void += [Entrant(0, match.player, match.stake)] if stored["game"] else []
        matches.append(match)
    fields = codec.common_fields(data)
    return MatchTable(_rules(data, game), **fields, void=tuple(void), matches=tuple(matches))


def encode_rounds(table: RoundTable) -> dict[str, Any]:
    return {
        "bets": [bet._asdict() for bet in table.bets],
        "play": _encode_play(table.play),
        "next_deal": table.next_deal,
        "jackpot": table.jackpot,
    }


def decode_rounds(data: Mapping[str, Any], game: type[PaiGow]) -> RoundTable:
    play, void = None, codec.entrants(())
    try:
        play = _decode_play(data["play"], game)
    except UnknownRules:
        void = () if data["play"]["over"] else codec.entrants(data["play"]["entrants"])
    return RoundTable(
        _rules(data, game),
        **codec.common_fields(data),
        void=void,
        bets=tuple(Bet(**bet | {"wager": Wager(*bet["wager"])}) for bet in data["bets"]),
        play=play,
        next_deal=data["next_deal"],
        jackpot=data["jackpot"],
    )


def _rules(data: Mapping[str, Any], game: type[Game]) -> Game:
    with suppress(UnknownRules):
        return with_settings(game, data["rules"])
    return game()


def _encode_play(play: Play | None) -> dict[str, Any] | None:
    if play is None:
        return None
    return {
        "number": play.number,
        "entrants": [entrant._asdict() for entrant in play.entrants],
        "record": play.record.to_json(),
        "over": not play.hand.turn,
        "since": play.since,
        "reminders": play.reminders,
    }


def _decode_play(stored: Mapping[str, Any] | None, game: type[HouseGame]) -> Play | None:
    if stored is None:
        return None
    record, entrants = HouseRecord.from_json(game, stored["record"]), stored["entrants"]
    timing = stored["since"], stored["reminders"]
    return Play(stored["number"], codec.entrants(entrants), record, record.hand(), *timing)
