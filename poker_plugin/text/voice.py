"""How one game's tables speak, and how they understand their players."""

from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

from poker_plugin.engine.cards import HIDDEN, Cards
from poker_plugin.engine.protocol import Event, Option, Refusal
from poker_plugin.text import links
from poker_plugin.text.amounts import in_units
from poker_plugin.text.card_art import drawing
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.catalogue import COMMON, IN_USE
from poker_plugin.text.screens import seat_lines
from poker_plugin.text.table_view import TableView
from poker_plugin.text.typed_settings import Setting
from poker_plugin.text.wording import duration, explain, fill, listing, term

_COMINGS_AND_GOINGS = frozenset(
    ("away", "back", "offline", "online", "time_out", "rebuys", "rebuys_later", "rake")
)


class Scene(NamedTuple):
    """Whose hand is being told, and to whom."""

    names: Sequence[str]  # by place
    listener: int | None  # their place, if they have one
    rules: Any
    style: Style
    crowded: bool = False  # whether other hands are being told at the same time


def face_up(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != HIDDEN)


def own_face_up(view: TableView) -> Cards:
    return face_up(view.row(view.you).cards) if view.you else ()


class Voice(ABC):
    verbs: tuple[str, ...]  # those that a seated player is lent
    settings: Mapping[str, Setting]
    messages: Mapping[str, str] = IN_USE[COMMON]
    own_messages: Mapping[str, str] = {}  # those that are this game's alone, with its refusals
    places = 0  # the decimal places of the amounts in a hand
    house_has_stack = False
    # What brief narration leaves out, by the kind of an event or the key of a notice:
    routine: Set[str] = frozenset()  # always,
    routine_of_others: Set[str] = _COMINGS_AND_GOINGS  # and if it is about somebody else

    @abstractmethod
    def stakes(self, rules: Any) -> str:
        """The game and its stakes, in a few words."""

    @abstractmethod
    def rule_sheet(self, table: str, rules: Any) -> str: ...

    @abstractmethod
    def narrate(self, event: Event, scene: Scene) -> str:
        """Words for an event that reaches the listener: none, if another says it all."""

    @abstractmethod
    def prompt(self, view: TableView, style: Style) -> str:
        """All that the viewer's decision needs."""

    @abstractmethod
    def in_sight(self, view: TableView, style: Style) -> str:
        """The cards that the viewer may see."""

    @abstractmethod
    def own_cards(self, view: TableView, style: Style) -> str:
        """A seated viewer's own cards, and no others."""

    @abstractmethod
    def heading(self, view: TableView, style: Style) -> list[str]:
        """The lines of the screen above the seats."""

    @abstractmethod
    def interpret(self, view: TableView, verb: str, typed: str) -> Any:
        """The move that a player meant. The rules still check it."""

    def holding(self, view: TableView, style: Style) -> str:
        """The answer to `show`, when that is not a move."""
        drawings = drawing(style, *self.shared_cards(view)), drawing(style, own_face_up(view))
        return "\n".join(filter(None, [self.in_sight(view, style), *drawings]))

    def screen(self, view: TableView, style: Style) -> str:
        parts = [
            *self.heading(view, style),
            drawing(style, *self.shared_cards(view)),
            *self.seats(view, style),
            drawing(style, own_face_up(view)),
            self.prompt(view, style) if view.you in view.turn else "",
        ]
        return "\n".join(filter(None, parts))

    def seats(self, view: TableView, style: Style) -> list[str]:
        return seat_lines(view, style, self.say, self.house_has_stack)

    def shared_cards(self, view: TableView) -> tuple[Cards, ...]:
        """The groups of cards that lie in the middle of the table."""
        return (view.board,)

    def board(self, view: TableView, style: Style) -> str:
        """The shared cards in words, if there are any."""
        return self.say("board", cards=show_cards(view.board, style)) if view.board else ""

    def pot(self, view: TableView) -> str:
        """What is being played for, if anything is."""
        if not view.running:
            return ""
        pot = self.say("answer_pot", pot=view.amount(view.pot))
        call = view.option("call")
        return f"{pot} {self.say('answer_to_call', call=view.amount(call.min))}" if call else pot

    def drawn(self, event: Event, scene: Scene) -> tuple[Cards, ...]:
        """The groups of cards that the large style draws under an event's line."""
        if event.kind in ("win", "split", "lose"):
            return ()
        return (event.cards[:2] if event.kind == "show" else event.cards,)

    def show_is_a_move(self, view: TableView) -> bool:
        """Or else `show` only repeats the viewer's cards to them."""
        return view.option("show") is not None

    def price(self, rules: Any) -> str:
        """What it takes to sit down."""
        return self.say("buy_in", least=rules.min_buy_in, most=rules.max_buy_in)

    def adopt(self, messages: Mapping[str, str], *sections: str) -> None:
        """Take a game's messages, and then these sections of the catalogue, before the common."""
        own = [dict(messages), *(IN_USE[section] for section in sections)]
        self.own_messages, self.messages = ChainMap(*own), ChainMap(*own, IN_USE[COMMON])

    def say(self, key: str, *, you: bool = False, **facts: object) -> str:
        return fill(self.messages, key, you, facts)

    def notice(self, key: str, view: TableView, style: Style, **facts: Any) -> str:
        """Something that the table says beside the events of a hand."""
        if key == "prompt":
            return self.prompt(view, style) if view.you and not view.paused else ""
        return self.say(key, table=view.name, options=self.choices(view, style), **facts)

    def brief_prompt(self, view: TableView, style: Style) -> str:
        """Without the cards, which have been told already."""
        if not view.running or not view.options or view.paused:
            return self.notice("prompt", view, style)
        return self.say("prompt_brief", you=False, **self.decision(view, style))

    def decision(self, view: TableView, style: Style) -> dict[str, object]:
        """The facts of any prompt."""
        clock = self.say("clock", seconds=view.seconds)
        return {
            "time": duration(view.seconds) if style.spoken else clock,
            "pot": view.amount(view.pot),
            "stack": view.amount(view.row(view.you).stack),
            "options": self.offer(view, style, style.spoken),
        }

    def offer(self, view: TableView, style: Style, sentence: bool) -> str:
        choices = self.choices(view, style)
        return self.say("you_can", options=choices) if sentence else choices

    def choices(self, view: TableView, style: Style, but: object = None) -> str:
        """The viewer's options as the words to type, with folding last. `but` is a verb to omit."""
        options = sorted(view.options, key=lambda option: option.verb == "fold")
        return listing([self.choice(o, view, style) for o in options if o.verb != but], "or")

    def choice(self, option: Option, view: TableView, style: Style) -> str:
        """Each end of a range is a link of its own."""
        verb, least, most = option.verb, view.amount(option.min), view.amount(option.max)
        words = links.move(view, f"{verb} {least:,}" if least else verb)
        if most > least:
            words += f" {term('to')} " if style.spoken else "-"
            words += links.move(view, f"{verb} {most:,}", f"{most:,}")
        return words

    def refused(self, refusal: Refusal, view: TableView, style: Style) -> str:
        """One line with the cause, and what is allowed now."""
        cause = self.cause(refusal, view, style)
        if refusal.key in ("paused", "win_limit", "conflict", "overdraft"):
            return cause
        if refusal.key == "amount_low":
            choices = self.choices(view, style, but=refusal.facts["verb"])
            return f"{cause} {self.say('you_can_also', options=choices)}"
        if view.options:
            return f"{cause} {self.say('you_can', options=self.choices(view, style))}"
        if refusal.key == "other_games_verb":
            return cause
        return self.why_wait(cause, view)

    def cause(self, refusal: Refusal, view: TableView, style: Style) -> str:
        facts: dict[str, Any] = dict(refusal.facts)
        if "limit" in facts and isinstance(facts["limit"], int):
            facts["limit"] = in_units(facts["limit"], self.places)
        if "cards" in facts:
            facts["cards"] = show_cards(facts["cards"], style)
        return explain(Refusal(refusal.key, **facts), self.own_messages)

    @abstractmethod
    def why_wait(self, cause: str, view: TableView) -> str:
        """The answer to a move by someone who has none to make."""
