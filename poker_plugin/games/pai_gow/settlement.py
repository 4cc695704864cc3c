"""What each bet wins at the end of a round.

Every event here is for one player's seat. Its amount is what that bet won, or below zero what it
lost, so a seat's amounts add up to its payoff. A side bet that was not made has no event.

    main         note: how the high and the low hand did, each `won`, `lost` or `copied`, as in
                 `won copied`; or `foul`; or `ace_high` when the dealer's ace-high pushed the bet
    fortune      note: one of `lines.FORTUNE_LINES`; `three_pair` where that pushes; or `none`
    ace_high     note: one of `lines.ACE_HIGH_LINES`, or `none`
    progressive  note: one of `lines.FORTUNE_LINES`, or `none` if the hand wins no prize
    jackpot      what the meter adds to a top Progressive prize
    envy         one for each hand envied; note: its line and its seat, as in `royal_flush 2`
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Event, Events, Position
from poker_plugin.games.pai_gow import lines
from poker_plugin.games.pai_gow.lines import FORTUNE_LINES, NONE
from poker_plugin.games.pai_gow.splits import Split, values
from poker_plugin.games.pai_gow.wager import Wager, Winnings

if TYPE_CHECKING:
    from poker_plugin.games.pai_gow.game import PaiGow

# A Progressive stake is one chip, so the meter counts hundredths: it gains a percentage of each.
METER_UNITS = 100
_PLACES = {line: place for place, line in enumerate(FORTUNE_LINES)}


class Settlement(NamedTuple):
    winnings: tuple[Winnings, ...]
    events: tuple[Events, ...]  # of each player
    jackpot: int


def settle(
    game: "PaiGow",
    wagers: Sequence[Wager],
    held: Sequence[Cards],
    splits: Sequence[Split | None],
    dealer: Split,
    meter: int,
) -> Settlement:
    """Settle every player's bets. Nobody has a split if the dealer's ace-high pushed the round."""
    wanted = any(wager.fortune or wager.progressive for wager in wagers)
    made = [lines.fortune_line(cards) if wanted else NONE for cards in held]
    shares, meter = _jackpots(game, wagers, made, meter)
    winnings, events = [], []
    for seat, wager in enumerate(wagers):
        told = [_main(game, seat, wager.main, splits[seat], dealer)]
        if wager.fortune:
            told.append(_fortune(game, seat, wager.fortune, made[seat], held[seat]))
        if wager.ace_high:
            told.append(_ace_high(game, seat, wager.ace_high, held[seat], dealer))
        if wager.progressive:
            prize = pay(game.progressive_pays, made[seat])
            told.append(Event("progressive", seat, prize - 1, made[seat] if prize else NONE))
        if shares.get(seat):
            told.append(Event("jackpot", seat, shares[seat]))
        if game.earns_envy(wager.fortune):
            told += _envy(game, seat, made)
        winnings.append(_winnings(wager, told))
        events.append(tuple(told))
    return Settlement(tuple(winnings), tuple(events), meter)


def pay(table: Sequence[int], line: str) -> int:
    """A line's entry in a table that follows `FORTUNE_LINES`, or 0 if it has none."""
    place = _PLACES.get(line, len(table))
    return table[place] if place < len(table) else 0


def _main(game: "PaiGow", seat: Position, stake: int, split: Split | None, dealer: Split) -> Event:
    if split is None:
        return Event("main", seat, 0, "ace_high")
    high, low = values(split, game.wheel_lowest)
    if high < low:
        return Event("main", seat, -stake, "foul")
    their_high, their_low = values(dealer, game.wheel_lowest)
    net = stake * ((high > their_high) + (low > their_low) - 1)
    return Event("main", seat, net, f"{_verdict(high, their_high)} {_verdict(low, their_low)}")


def _verdict(ours: int, theirs: int) -> str:
    return "won" if ours > theirs else "lost" if ours < theirs else "copied"


def _fortune(game: "PaiGow", seat: Position, stake: int, line: str, cards: Cards) -> Event:
    if line != NONE:
        return Event("fortune", seat, stake * pay(game.fortune_pays, line), line)
    if game.three_pair == "pushes" and lines.is_three_pair(cards):
        return Event("fortune", seat, 0, lines.THREE_PAIR)
    return Event("fortune", seat, -stake, NONE)


def _ace_high(game: "PaiGow", seat: Position, stake: int, cards: Cards, dealer: Split) -> Event:
    line = lines.ace_high_line(cards, dealer.high + dealer.low)
    odds = -1 if line == NONE else game.ace_high_pays[lines.ACE_HIGH_LINES.index(line)]
    return Event("ace_high", seat, stake * odds, line)


def _envy(game: "PaiGow", seat: Position, made: Sequence[str]) -> list[Event]:
    return [
        Event("envy", seat, chips, f"{line} {other}")
        for other, line in enumerate(made)
        if other != seat and (chips := pay(game.envy_pays, line))
    ]


def _jackpots(
    game: "PaiGow", wagers: Sequence[Wager], made: Sequence[str], meter: int
) -> tuple[dict[Position, int], int]:
    """Each winner's equal share of the meter, and the meter with what is left over."""
    if not game.jackpot_growth:
        return {}, meter
    staked = [seat for seat, wager in enumerate(wagers) if wager.progressive]
    meter += game.jackpot_growth * len(staked)
    winners = [seat for seat in staked if made[seat] in lines.JACKPOT_LINES]
    share = meter // METER_UNITS // len(winners) if winners else 0
    return dict.fromkeys(winners, share), meter - share * len(winners) * METER_UNITS


_BET_OF = {kind: place for place, kind in enumerate(Winnings._fields)}
_BET_OF["jackpot"] = _BET_OF["progressive"]


def _winnings(wager: Wager, events: Sequence[Event]) -> Winnings:
    chips = [*wager, 0]
    for event in events:
        chips[_BET_OF[event.kind]] += event.amount
    return Winnings(*chips)
