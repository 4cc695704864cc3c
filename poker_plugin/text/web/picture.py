"""A table as the JSON that table.js draws. It is made from a view, and every string is plain text.

Only a button that takes chips from a wallet or the house asks for more, through a `Trial`.
"""

from abc import ABC, abstractmethod

from poker_plugin.engine.cards import format_cards
from poker_plugin.engine.protocol import Option, Refusal
from poker_plugin.table.state import THE_HOUSE
from poker_plugin.table.step import R
from poker_plugin.table.view import HOUSE_SEAT, SeatRow
from poker_plugin.text.links import token
from poker_plugin.text.markup import without_markup
from poker_plugin.text.match_voice import M
from poker_plugin.text.messages.words import LETTERS, SYMBOLS
from poker_plugin.text.web.controls import BANK_CHIPS, Controls
from poker_plugin.text.web.parts import Part, hand_part, part


class Picture(Controls[R], ABC):
    """One viewer's picture of one moment. Each game says what lies on its felt."""

    def whole(self) -> Part:
        view = self.view
        return part(
            title=view.name,
            stakes=without_markup(self.voice.stakes(view.rules, self.viewer.words)),
            notes=self.notes(),
            links=self._links(),
            fold=[self.label("hide"), self.label("unhide")],
            sheets=[self.label(key) for key in ("last_hand", "menu", "close")],
            again=self.label("again"),
            four=self.viewer.style.label == "colours",
            faces=self._faces(),
            hand=view.hand,
            token=token(view),
            seconds=view.seconds,
            scenes=self.scenes(),
            result=self.result(),
            controls=self.controls(),
        )

    def notes(self) -> list[str]:
        names = ", ".join(self.viewer.names(self.view.waiting))
        return [self.label("waiting_list", names=names)] if names else []

    @abstractmethod
    def scenes(self) -> list[Part]:
        """One for the whole table or, for someone who watches matches, one for each."""

    def seat(self, row: SeatRow, hands: list[Part], timed: bool = True) -> Part:
        view = self.view
        return part(
            name=without_markup(self.viewer.name(row.player)),
            stack=self.chips(row.stack),
            hands=hands,
            bet=row.bet and self.chips(row.bet),
            note=row.status and self.label(row.status),
            won=row.won and f"{view.amount(row.won):+,}",
            net=row.net and f"{view.amount(row.net):+,}",
            mark=row.net is not None and self.mark(row),
            you=row.seat == view.you,
            button=row.seat == view.button,
            turn=timed and row.seat in view.turn,
            out=row.status not in ("", "all_in") and not row.playing and row.won <= 0,
        )

    def mark(self, row: SeatRow) -> str:
        """A word for how a hand ended, where its net result does not say it."""
        return "" if row.net else self.label("push")

    def result(self) -> list[str]:
        """Of the hand that is over. Against the house, a player is told only their own."""
        rows = [row for row in self.view.seats if self.view.you in (None, row.seat)]
        return [self._outcome(row, row.net) for row in rows if row.net is not None]

    def _outcome(self, row: SeatRow, net: int) -> str:
        name = self.viewer.name(row.player)
        if net > 0:
            return self.label("wins", name=name, winnings=self.chips(net))
        return self.label("loses" if net else "pushes", name=name, amount=self.view.amount(-net))

    def _faces(self) -> dict[str, str]:
        """The marks on the cards and the button, by the usual ones, where they are different."""
        words = self.viewer.words
        marks = {LETTERS[name]: (mark, LETTERS[name]) for name, mark in words.letters.items()}
        marks |= {LETTERS[name]: (mark, SYMBOLS[name]) for name, mark in words.symbols.items()}
        marks["button"] = self.label("button"), "D"
        return {key: mark for key, (mark, usual) in marks.items() if mark != usual}

    def _links(self) -> list[Part]:
        if not self.view.you:
            return [part(label=self.label("stop_watching"), command="poker stand")]
        # It asks first, since leaving can give up a hand, a match or a place in a tournament.
        confirm = self.label("really_leave")
        return [part(label=self.label("leave"), command="poker stand", confirm=confirm)]


class MatchPicture(Picture[M]):
    """Enough for any match against the house."""

    def scenes(self) -> list[Part]:
        view, found = self.view, []
        for house in (row for row in view.seats if row.seat == HOUSE_SEAT):
            row = view.row(house.against)
            # Of several matches, the view follows the turn and the clock of only one.
            timed = bool(view.you) or [each for each in view.seats if each.playing] == [row]
            found.append(self.match(row, house, timed) | part(podium=self._end(row)))
        return found

    def match(self, row: SeatRow, house: SeatRow, timed: bool) -> Part:
        return part(
            house=self.seat(house, hand_part(house.cards), timed),
            seats=[self.seat(row, hand_part(row.cards), timed)],
            board=format_cards(house.board),
            pot=house.pot and self.label("pot", amount=self.view.amount(house.pot)),
        )

    def hindrance(self) -> Refusal | None:
        anew = self.view.option("deal") and not self.view.in_match
        return self.trial("deal") if anew else super().hindrance()

    def option_label(self, option: Option) -> str:
        if option.verb == "deal" and not self.view.in_match:
            stake = self.view.rules.stake
            return self.label("new_match_for" if stake else "new_match", amount=stake)
        return super().option_label(option)

    def cost(self, option: Option) -> int:
        anew = option.verb == "deal" and not self.view.in_match
        return BANK_CHIPS if anew else super().cost(option)

    def entry(self) -> int:
        return self.view.rules.stake

    def _end(self, row: SeatRow) -> list[str]:
        if not (end := row.match_end):
            return []
        winner = self.viewer.name(row.player if end.won else THE_HOUSE)
        paid = "match_paid" if end.stake else "match_free"
        lines = ("match_won", paid)
        return [self.label(key, name=winner, amount=end.paid, stake=end.stake) for key in lines]
