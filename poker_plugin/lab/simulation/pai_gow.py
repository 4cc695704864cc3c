"""One player at a Pai Gow table, with a way to split and a way to bet, and their Session."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from poker_plugin.engine.house import PLAYER, Setup
from poker_plugin.engine.protocol import MAX_CHIPS, Action, Refusal
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.hand import PaiGowHand
from poker_plugin.games.pai_gow.ranking import PACK
from poker_plugin.games.pai_gow.records import COLUMNS, csv_row, game_record
from poker_plugin.games.pai_gow.wager import Wager
from poker_plugin.lab.asking import (
    BadRequest,
    checked_jobs,
    checked_seed,
    game_with,
    one_line,
    reason,
    strategy_named,
    whole,
)
from poker_plugin.lab.extra import need
from poker_plugin.lab.simulation.betting_systems import (
    BettingState,
    System,
    flat,
    system_named,
)
from poker_plugin.lab.simulation.runs import Chance, NamedCells, SimulatedHand, run

if TYPE_CHECKING:
    from pandas import DataFrame

_BET_KEYS = ("ante", "fortune", "ace_high", "progressive")  # a Bet record's, in a Wager's order


def _best(hand: PaiGowHand) -> Action:
    return hand.default(PLAYER)


def _house_way(hand: PaiGowHand) -> Action:
    return Action("split", None, hand.layout.game.house_way(hand.layout.held[PLAYER]).low)


STRATEGIES: dict[str, Callable[[PaiGowHand], Action]] = {"best": _best, "house-way": _house_way}


class _Carried(NamedTuple):
    bet: int = 0
    net: int = 0
    jackpot: int = 0


@dataclass(frozen=True)
class PaiGowSimulator:
    unit: ClassVar[int] = 1
    columns: ClassVar[Sequence[str]] = COLUMNS

    game: PaiGow
    strategy: Callable[[PaiGowHand], Action]
    wager: Wager  # a bank that cannot cover this is ruined
    system: System
    bank: int | None

    @property
    def in_order(self) -> bool:
        return self.bank is not None or self.system is not flat or self.game.jackpot_growth > 0

    def play(
        self, number: int, bank: int, last: SimulatedHand | None, chance: Chance, keep: bool
    ) -> SimulatedHand | None:
        if self.bank is not None and bank < sum(self.wager):
            return None
        before = last.carried if last and isinstance(last.carried, _Carried) else _Carried()
        wager = self.wager if self.system is flat else self._ask(number + 1, bank, before)
        if wager is None:
            return None
        stacks = sum(wager), self.game.cover(wager, before.jackpot)
        deck = tuple(chance.cards.sample(PACK, 14))  # the rest of the shuffle would not be dealt
        terms = {"wagers": [wager], "jackpot": before.jackpot}
        hand, _events = self.game.deal(Setup(stacks, deck, terms))
        if hand.turn:
            hand, _events = hand.apply(PLAYER, self.strategy(hand))
        main = hand.winnings[PLAYER].main - wager.main
        return SimulatedHand(
            hand.payoffs()[PLAYER],
            main / wager.main,
            game_record(hand, PLAYER) if keep else None,
            _Carried(wager.main, main, hand.jackpot) if self.in_order else None,
        )

    def record(self, played: SimulatedHand, bank: int) -> NamedCells:
        """The Game record. Its bank is known only when all the rounds before it are in."""
        assert played.record
        return played.record | {"player_start_bank": bank, "player_end_bank": bank + played.net}

    def row(self, number: int, played: SimulatedHand, bank: int) -> Sequence[object]:
        return csv_row(self.record(played, bank))

    def _ask(self, round: int, bank: int, before: _Carried) -> Wager | None:
        """The system's bets, cut down to what the table and the bank allow."""
        where = f"in round {round:,}, the betting system"
        try:
            answer = self.system(BettingState(round, bank, self.wager.main, before.bet, before.net))
        except (Exception, SystemExit) as error:
            raise BadRequest(f"{where} raised {one_line(error)}") from error
        if answer is None:
            return None
        try:
            wager = self._as_wager(answer)
            if type(wager.main) is int and wager.main > self.game.max_bet:
                wager = wager._replace(main=self.game.max_bet)
            self.game.check_wager(wager, MAX_CHIPS)
        except (TypeError, BadRequest, Refusal) as error:
            cause = reason(error) if isinstance(error, Refusal) else error
            returned = " ".join(repr(answer).split())[:80]
            raise BadRequest(f"{where} returned {returned}: {cause}") from None
        if self.bank is None or sum(wager) <= bank:
            return wager
        left = bank - sum(wager[1:])
        if left < self.game.min_bet:
            return Wager(min(wager.main, bank))
        return wager._replace(main=left)

    def _as_wager(self, answer: object) -> Wager:
        stakes: Sequence[Any] = (answer, *self.wager[1:])
        if isinstance(answer, Mapping):
            if any(key not in _BET_KEYS and (key, answer[key]) != ("envy", 0) for key in answer):
                raise BadRequest(f"a Bet has the keys {', '.join(_BET_KEYS)}")
            stakes = [answer.get(key, 0) for key in _BET_KEYS]
        # What is no integer, even of NumPy's, is left for `check_wager` to refuse.
        return Wager(*[index(stake) if hasattr(stake, "__index__") else stake for stake in stakes])


def pai_gow_simulator(
    strategy: str = "best",
    bet: int | None = None,
    sides: Sequence[int] = (0, 0, 0),
    bank: int | None = None,
    system: str | System = "flat",
    settings: Mapping[str, object] | None = None,
) -> PaiGowSimulator:
    """One that has been checked. `sides` are the Fortune, Ace-high and Progressive stakes."""
    game = game_with(PaiGow, settings or {})
    split = strategy_named(strategy, game.name, STRATEGIES)
    stakes = zip(Wager._fields, (game.min_bet if bet is None else bet, *sides), strict=True)
    wager = Wager(*[whole(f"the {name} bet", stake, 0) for name, stake in stakes])
    bank = None if bank is None else whole("the bank", bank, 1)
    try:
        game.check_wager(wager, bank or MAX_CHIPS)
    except Refusal as refusal:
        raise BadRequest(reason(refusal)) from None
    return PaiGowSimulator(game, split, wager, system_named(system), bank)


def pai_gow_session(
    rounds: int,
    *,
    seed: int | None = None,
    strategy: str = "best",
    bet: int | None = None,
    fortune: int = 0,
    ace_high: int = 0,
    progressive: int = 0,
    bank: int | None = None,
    system: str | System = "flat",
    settings: Mapping[str, object] | None = None,
    jobs: int = 1,
) -> "DataFrame":
    """A `pandas.DataFrame` with the Game record of each round that one player plays.

    `strategy` is `best` or `house-way`. `bet` is the main bet, by default the table's smallest.
    With a `bank`, the session ends when that cannot cover the bets; without one, the bank starts
    at 0 and may go below it. `system` is `flat`, `martingale`, or a function that is given a
    `BettingState` and returns a main bet, a Bet, or None to stop. `settings` are the table's.
    What cannot be played raises a ValueError.
    """
    pandas = need("pandas")
    rounds, seed, jobs = whole("rounds", rounds, 0), checked_seed(seed), checked_jobs(jobs)
    simulator = pai_gow_simulator(
        strategy, bet, (fortune, ace_high, progressive), bank, system, settings
    )
    records, chips = [], simulator.bank or 0
    for played in run(simulator, rounds, seed, jobs, keep=True):
        records.append(simulator.record(played, chips))
        chips += played.net
    session = pandas.DataFrame(records, columns=list(simulator.columns))
    session.attrs["seed"] = seed
    return session
