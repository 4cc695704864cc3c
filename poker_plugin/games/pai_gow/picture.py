"""Pai Gow in the web client: the dealer's split, the side bets, and picking a low hand."""

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Option
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.lines import is_ace_high
from poker_plugin.games.pai_gow.names import name_of
from poker_plugin.games.pai_gow.settlement import METER_UNITS
from poker_plugin.table.state import THE_HOUSE
from poker_plugin.table.view import HOUSE_SEAT, SeatRow
from poker_plugin.text.links import click
from poker_plugin.text.web.picture import Part, Picture, hand_part, is_face_up, part

_MULTIPLES = 2, 5, 10  # of the smallest bet


class PaiGowPicture(Picture[PaiGow]):
    def scenes(self) -> list[Part]:
        view = self.view
        dealt = next((row.cards for row in view.seats if row.seat == HOUSE_SEAT), ())
        pushed = bool(dealt) and is_ace_high(dealt)  # and so nobody has split

        def hands(row: SeatRow) -> list[Part]:
            waiting = view.running and (view.paused or row.seat in view.turn)
            return hand_part(row.cards) if pushed or waiting else self._split(row.cards)

        jackpot = view.jackpot // METER_UNITS if view.rules.jackpot_growth else 0
        scene = part(
            house=part(name=self.viewer.name(THE_HOUSE), hands=self._split(dealt)),
            seats=[self.seat(row, hands(row)) for row in view.seats if row.seat != HOUSE_SEAT],
            aside=jackpot and self.label("jackpot", amount=jackpot),
        )
        return [scene]

    def controls(self) -> Part:
        if not self.view.option("split"):
            return super().controls()
        ways = [self.move(self.label(f"split_{way}"), f"split {way}") for way in ("house", "best")]
        return part(say=self.label("pick_low"), pick=click(self.view, "split"), buttons=ways)

    def ranged(self) -> Option | None:
        return self.view.option("bet")

    def sizes(self, option: Option) -> dict[int, str]:
        return {option.min * times: "" for times in _MULTIPLES if option.min * times < option.max}

    def wager(self, option: Option) -> Part:
        """Each side bet has its name, the word that is typed for it, and its largest stake."""
        game = self.view.rules
        limits = {"fortune": game.max_side, "ace_high": game.max_side, "progressive": 1}
        sides = [[self.label(bet), bet, most] for bet, most in limits.items() if getattr(game, bet)]
        return super().wager(option) | part(sides=sides, remember=True)

    def needs_chips(self, own: SeatRow) -> bool:
        return not (self.view.running or self.view.options or own.bet)

    def _split(self, cards: Cards) -> list[Part]:
        if not is_face_up(cards):
            return hand_part(cards)
        wheel_lowest, words = self.view.rules.wheel_lowest, self.viewer.words
        named = [(half, words.hand(name_of(half, wheel_lowest))) for half in (cards[:5], cards[5:])]
        return [hand for half, name in named for hand in hand_part(half, name)]
