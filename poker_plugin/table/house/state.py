"""What a table against the house remembers."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from poker_plugin.engine.protocol import Hand
from poker_plugin.games.house import PLAYER, HouseGame, MatchGame, Terms
from poker_plugin.games.house_record import HouseRecord
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.wager import Wager
from poker_plugin.table.state import THE_HOUSE, Entrant, Player, Seat, Table, place_among
from poker_plugin.table.step import Step


class Play(NamedTuple):
    """A hand in progress or, until the next one, the last. The house has the last place."""

    number: int
    entrants: tuple[Entrant, ...]  # by place, without the house
    record: HouseRecord
    hand: Hand
    since: float  # when the wait for this decision began
    reminders: int = 0  # sent for this decision: the prompt, then the warning

    @property
    def game(self) -> HouseGame:
        return self.record.game

    def place_of(self, player_id: int | None) -> int | None:
        return place_among(self.entrants, player_id)


class Match(NamedTuple):
    """One player's match. It keeps the settings that it began with."""

    player: Player
    game: MatchGame | None  # None once the match is over, and its chips are paid out
    stacks: tuple[int, ...]  # in match chips, without the result of a hand in progress
    start: int  # the match chips that the stake bought
    stake: int = 0  # in bank chips, as is the next
    cover: int = 0  # what the house has set aside
    terms: Terms | None = None  # of the last hand
    play: Play | None = None
    next_deal: float | None = None

    @property
    def running(self) -> Play | None:
        return self.play if self.play and self.play.hand.turn else None

    @property
    def worth(self) -> int:
        """What the player's match chips are worth in bank chips, rounded down."""
        return self.stake * self.stacks[PLAYER] // self.start


@dataclass(frozen=True)
class MatchTable(Table):
    rules: MatchGame
    matches: tuple[Match, ...] = ()  # one for each seat

    def match_of(self, player_id: int) -> Match:
        return next(match for match in self.matches if match.player.id == player_id)

    def holdings(self) -> dict[int, int]:
        chips = Counter({match.player.id: match.stake for match in self.matches})
        chips[THE_HOUSE.id] = sum(match.cover for match in self.matches)
        return dict(+chips)

    def chips_of(self, player_id: int) -> tuple[int, int]:
        return self.match_of(player_id).worth, 0

    def is_idle(self, seat: Seat) -> bool:
        return not seat.present or not self.match_of(seat.player.id).running


class Bet(NamedTuple):
    """A player's latest wager. It is on the coming or the running round if it has cover."""

    player_id: int
    wager: Wager
    cover: int = 0


@dataclass(frozen=True)
class RoundTable(Table):
    rules: PaiGow
    bets: tuple[Bet, ...] = ()
    play: Play | None = None
    next_deal: float | None = None
    jackpot: int = 0

    @property
    def running(self) -> Play | None:
        return self.play if self.play and self.play.hand.turn else None

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return self.running.entrants if self.running else self.void

    @property
    def placed(self) -> dict[int, Bet]:
        return {bet.player_id: bet for bet in self.bets if bet.cover}

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """Who has yet to bet. Someone who let the last round or their turn pass is not missed."""
        able = [seat for seat in self.seats if seat.present and seat.stack >= self.rules.min_bet]
        return tuple(s for s in able if not s.time_outs and s.player.id not in self.placed)

    def holdings(self) -> dict[int, int]:
        cover = sum(bet.cover for bet in self.bets)
        return super().holdings() | ({THE_HOUSE.id: cover} if cover else {})

    def chips_of(self, player_id: int) -> tuple[int, int]:
        stake, seat = self.stake_of(player_id), self.seat_of(player_id)
        staked = sum(self.placed[player_id].wager) if stake else 0
        return (seat.stack if seat else 0) + stake - staked, staked

    def is_idle(self, seat: Seat) -> bool:
        return seat.player.id not in self.placed


MatchStep = Step[MatchTable, MatchGame]
RoundStep = Step[RoundTable, PaiGow]
