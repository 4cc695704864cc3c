"""A table as the JSON that table.js draws. It is made from a view, and from nothing else.

Every string in it is plain text. Each move is sent as a click, so a stale one does nothing.
"""

from abc import ABC, abstractmethod
from typing import Generic

from poker_plugin.engine.cards import HIDDEN, Cards, format_cards
from poker_plugin.engine.protocol import Option
from poker_plugin.table.step import R
from poker_plugin.table.view import HOUSE_SEAT, SeatRow, TableView
from poker_plugin.text.links import click, token
from poker_plugin.text.markup import without_markup
from poker_plugin.text.match_voice import M
from poker_plugin.text.messages.words import LETTERS, SYMBOLS
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import Voice

Part = dict[str, object]
_NAMED = ("fold", "check", "call", "bet", "raise", "show", "muck", "deal", "bring")
_GIVING_UP = ("fold", "muck")
_POT_BETS = ("half", "three_quarters", "whole_pot")


def part(**fields: object) -> Part:
    """Empty fields are left out, to keep each update small."""
    return {name: value for name, value in fields.items() if value}


def is_face_up(cards: Cards) -> bool:
    return bool(cards) and HIDDEN not in cards


def hand_part(cards: Cards, name: str = "", up: Cards = ()) -> list[Part]:
    return [part(cards=format_cards(cards), name=name, up=format_cards(up))] if cards else []


class Picture(ABC, Generic[R]):
    """One viewer's picture of one moment. Each game says what lies on its felt."""

    def __init__(self, view: TableView[R], voice: Voice[R], viewer: Viewer) -> None:
        self.view, self.voice, self.viewer = view, voice, viewer

    def whole(self) -> Part:
        view = self.view
        return part(
            title=view.name,
            stakes=without_markup(self.voice.stakes(view.rules, self.viewer.words)),
            notes=self.notes(),
            links=self._links(),
            fold=[self.label("hide"), self.label("unhide")],
            four=self.viewer.style.label == "colours",
            faces=self._faces(),
            hand=view.hand,
            token=token(view),
            seconds=view.seconds,
            scenes=self.scenes(),
            controls=self.controls(),
        )

    def label(self, key: str, /, **facts: object) -> str:
        return without_markup(self.viewer.say(f"web_{key}", you=False, **facts))

    def chips(self, chips: int) -> str:
        return f"{self.view.amount(chips):,}"

    def notes(self) -> list[str]:
        names = ", ".join(self.viewer.names(self.view.waiting))
        return [self.label("waiting_list", names=names)] if names else []

    # The felt.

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
            you=row.seat == view.you,
            button=row.seat == view.button,
            turn=timed and row.seat in view.turn,
            out=row.status not in ("", "all_in") and not row.playing,
        )

    # The buttons under it.

    def controls(self) -> Part:
        view, ranged = self.view, self.ranged()
        fixed = sorted(view.options, key=lambda option: option.verb not in _GIVING_UP)
        buttons = [self._option(option) for option in fixed if option is not ranged]
        return part(
            say="" if view.options else self.waiting(),
            buttons=self.before_moves() + buttons + self.out_of_turn(),
            wager=ranged and self.wager(ranged),
        )

    def ranged(self) -> Option | None:
        """The option whose amount is chosen."""
        return next((option for option in self.view.options if option.max > option.min), None)

    def verb_label(self, verb: str) -> str:
        return self.label(verb) if verb in _NAMED else verb.capitalize()

    def option_label(self, option: Option) -> str:
        verb = self.verb_label(option.verb)
        return f"{verb} {self.chips(option.min)}" if option.min else verb

    def sizes(self, option: Option) -> dict[int, str]:
        """Amounts between the least and the most, with the keys of their labels."""
        return dict(reversed([*zip(self.view.pot_bets, _POT_BETS, strict=False)]))

    def wager(self, option: Option) -> Part:
        own = self.view.row(self.view.you)
        sizes = self.sizes(option) | {option.min: "min"}
        sizes[option.max] = "all_in_size" if option.max == own.stack + own.bet else "max"
        return part(
            label=self.verb_label(option.verb),
            command=click(self.view, option.verb),
            places=self.view.places,
            sizes=[[self.label(key) if key else f"{n:,}", n] for n, key in sorted(sizes.items())],
        )

    def before_moves(self) -> list[Part]:
        return []

    def needs_chips(self, own: SeatRow) -> bool:
        return own.status == "out_of_chips"

    def out_of_turn(self) -> list[Part]:
        if not self.view.you or self.view.paused:
            return []
        own = self.view.row(self.view.you)
        verb = "back" if own.status == "away" else "rebuy" if self.needs_chips(own) else ""
        return [part(label=self.label(verb), command=f"poker {verb}")] if verb else []

    def waiting(self) -> str:
        view = self.view
        if view.paused:
            return self.label("paused")
        if view.running or view.turn:
            rows = [row for row in view.seats if row.seat in view.turn and row.seat != HOUSE_SEAT]
            names = ", ".join(self.viewer.name(row.player) for row in rows)
            return self.label("waiting_for", names=names) if names else ""
        return self.between_hands()

    def between_hands(self) -> str:
        return self.label("dealing_soon" if self.view.dealing_soon else "waiting")

    def move(self, words: str, move: str) -> Part:
        return part(label=words, command=click(self.view, move), quiet=move in _GIVING_UP)

    def _option(self, option: Option) -> Part:
        verb, least, most = option
        move = f"{verb} {self.view.amount(least)}" if most > least else verb
        return self.move(self.option_label(option), move)

    def _faces(self) -> dict[str, str]:
        """The marks on the cards and the button, by the usual ones, where they are different."""
        words = self.viewer.words
        marks = {LETTERS[name]: (mark, LETTERS[name]) for name, mark in words.letters.items()}
        marks |= {LETTERS[name]: (mark, SYMBOLS[name]) for name, mark in words.symbols.items()}
        marks["button"] = self.label("button"), "D"
        return {key: mark for key, (mark, usual) in marks.items() if mark != usual}

    def _links(self) -> list[Part]:
        if not self.view.you:
            verbs = {"sit": "sit", "stop_watching": "stand"}
            return [part(label=self.label(key), command=f"poker {v}") for key, v in verbs.items()]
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
            found.append(self.match(row, house, timed))
        return found

    def match(self, row: SeatRow, house: SeatRow, timed: bool) -> Part:
        return part(
            house=self.seat(house, hand_part(house.cards), timed),
            seats=[self.seat(row, hand_part(row.cards), timed)],
            board=format_cards(house.board),
            pot=house.pot and self.label("pot", amount=self.view.amount(house.pot)),
        )

    def option_label(self, option: Option) -> str:
        if option.verb == "deal" and not self.view.in_match:
            stake = self.view.rules.stake
            return self.label("new_match_for" if stake else "new_match", amount=stake)
        return super().option_label(option)
