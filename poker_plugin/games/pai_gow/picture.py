"""Pai Gow in the web client: the dealer's split, the side bets, and picking a low hand."""

from functools import lru_cache
from itertools import combinations

from poker_plugin.engine.cards import Cards, format_cards
from poker_plugin.engine.hand_names import HandName
from poker_plugin.engine.protocol import Option, Refusal
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.lines import is_ace_high
from poker_plugin.games.pai_gow.names import name_of
from poker_plugin.games.pai_gow.settlement import METER_UNITS
from poker_plugin.games.pai_gow.splits import Split, is_foul, split_off, values
from poker_plugin.games.pai_gow.wager import Wager
from poker_plugin.table.state import THE_HOUSE
from poker_plugin.table.view import HOUSE_SEAT, SeatRow
from poker_plugin.text.links import click
from poker_plugin.text.web.controls import SLOTS
from poker_plugin.text.web.parts import Part, hand_part, is_face_up, part
from poker_plugin.text.web.picture import Picture

_MULTIPLES = 2, 5, 10  # of the smallest bet


class PaiGowPicture(Picture[PaiGow]):
    @property
    def dealers_cards(self) -> Cards:
        return next((row.cards for row in self.view.seats if row.seat == HOUSE_SEAT), ())

    def scenes(self) -> list[Part]:
        view, dealt = self.view, self.dealers_cards
        pushed = bool(dealt) and is_ace_high(dealt)  # and so nobody has split

        def hands(row: SeatRow) -> list[Part]:
            waiting = view.running and (view.paused or row.seat in view.turn)
            return hand_part(row.cards) if pushed or waiting else self._halves(row.cards)

        jackpot = view.jackpot // METER_UNITS if view.rules.jackpot_growth else 0
        scene = part(
            house=part(name=self.viewer.name(THE_HOUSE), hands=self._halves(dealt)),
            seats=[self.seat(row, hands(row)) for row in view.seats if row.seat != HOUSE_SEAT],
            aside=jackpot and self.label("jackpot", amount=jackpot),
        )
        return [scene]

    def mark(self, row: SeatRow) -> str:
        """Of the main bet, which may push whatever the side bets do."""
        lowest, own = self.view.rules.wheel_lowest, _as_split(row.cards)
        if is_ace_high(self.dealers_cards):
            return self.label("push")
        if is_foul(own, lowest):
            return self.label("foul")
        both = zip(values(own, lowest), values(_as_split(self.dealers_cards), lowest), strict=True)
        if sum(ours > theirs for ours, theirs in both) == 1:
            return self.label("push")
        return "" if row.net else self.label("even")

    # The split.

    def controls(self) -> Part:
        """Every split is named beforehand, so that the page can show one before it is made."""
        if not self.view.option("split"):
            return super().controls()
        game, held, hand = self.view.rules, self.own.cards, self.viewer.words.hand
        best = game.best_split(held, _as_split(self.dealers_cards))
        advised = {"split_house": game.house_way(held), "split_best": best}
        split = part(
            label=self.label("split"),
            halves=[self.label("high_hand"), self.label("low_hand")],
            ways={
                format_cards(cards): [hand(high), hand(low), foul]
                for cards, high, low, foul in _ways(held, game.wheel_lowest)
            },
            advised=[[self.label(key), format_cards(way.low)] for key, way in advised.items()],
            foul=self.label(f"foul_{game.foul}"),
            may_foul=game.foul == "loses",
        )
        return part(say=self.label("pick_low"), pick=click(self.view, "split"), split=split)

    def _halves(self, cards: Cards) -> list[Part]:
        if not is_face_up(cards):
            return hand_part(cards)
        wheel_lowest, words = self.view.rules.wheel_lowest, self.viewer.words
        named = [(half, words.hand(name_of(half, wheel_lowest))) for half in _as_split(cards)]
        return [hand for half, name in named for hand in hand_part(half, name)]

    # The wager.

    def ranged(self) -> Option | None:
        return self.view.option("bet")

    def hindrance(self) -> Refusal | None:
        if not (option := self.ranged()):
            return super().hindrance()
        return self._refusal(self._one_of_each()) and self._refusal(Wager(option.min))

    def sizes(self, option: Option) -> dict[int, str]:
        return {option.min * times: "" for times in _MULTIPLES if option.min * times < option.max}

    def wager(self, option: Option) -> Part:
        """It starts as the wager that is placed, or else as the last, if that could be again."""
        placed, offer = bool(self.own.bet), super().wager(option)
        start = Wager(*self.view.wager or [option.min])
        if not placed and self._refusal(start):
            main = Wager(min(max(start.main, option.min), option.max))
            start = Wager(option.min) if self._refusal(main) else main
        return offer | part(
            label=self.label("change_bet") if placed else offer["label"],
            placed=placed and self.label("bet_placed"),
            start=start.main,
            sides=self._sides(start),
            with_sides=self.label("with_sides", move="{0}", sides="{1}"),
            short=self.label("wager_short", stack=self.own.stack + self.own.bet),
        )

    def slots_of(self, wager: Part) -> set[int]:
        return set(SLOTS) if "sides" in wager else super().slots_of(wager)

    def needs_chips(self) -> bool:
        return not (self.view.running or self.view.options or self.own.bet)

    def _sides(self, start: Wager) -> list[list[object]]:
        """Each has its name, the word that is typed, its most, its least, its stake and its range.

        One that the player or the house could not cover is left out.
        """
        game, fullest, sides = self.view.rules, self._one_of_each(), []
        for bet in Wager._fields[1:]:
            least, stake, name = getattr(fullest, bet), getattr(start, bet), self.label(bet)
            alone = Wager(fullest.main, **{bet: least})
            if stake or (least and not (self._refusal(fullest) and self._refusal(alone))):
                most = 1 if bet == "progressive" else game.max_side
                limits = self.label("side_range", bet=name, least=least, most=most)
                sides.append([name, bet, most, least, stake, limits])
        return sides

    def _one_of_each(self) -> Wager:
        game = self.view.rules
        sides = game.fortune * game.min_side, game.ace_high * game.min_side, int(game.progressive)
        return Wager(game.min_bet, *sides)

    def _refusal(self, wager: Wager) -> Refusal | None:
        sides = [f"{bet} {stake}" for bet, stake in wager._asdict().items() if stake][1:]
        return self.trial(" ".join([f"bet {wager.main}", *sides]))


def _as_split(cards: Cards) -> Split:
    return Split(cards[:5], cards[5:])


@lru_cache(maxsize=32)  # each neighbour's split draws the picture again
def _ways(held: Cards, lowest: bool) -> list[tuple[Cards, HandName, HandName, bool]]:
    """Each low hand, in the order that its cards are held; both names; and whether it is foul."""
    splits = {low: split_off(held, low) for low in combinations(held, 2)}
    return [
        (low, name_of(split.high, lowest), name_of(split.low), is_foul(split, lowest))
        for low, split in splits.items()
    ]
