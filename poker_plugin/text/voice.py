"""How one game's tables speak, and how they understand their players."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from poker_plugin.engine.protocol import Event, Option, Refusal
from poker_plugin.text.amounts import in_units
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.messages import MESSAGES
from poker_plugin.text.table_view import TableView
from poker_plugin.text.typed_settings import Setting
from poker_plugin.text.wording import duration, explain, listing


class Scene(NamedTuple):
    """Whose hand is being told, and to whom."""

    names: Sequence[str]  # by place
    listener: int | None  # their place, if they have one
    rules: Any
    style: Style
    crowded: bool = False  # whether other hands are being told at the same time


class Voice(ABC):
    verbs: tuple[str, ...]  # those that a seated player is lent
    settings: Mapping[str, Setting]
    messages: Mapping[str, str] = MESSAGES
    places = 0  # the decimal places of the amounts in a hand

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
    def holding(self, view: TableView, style: Style) -> str:
        """The cards that the viewer may see."""

    @abstractmethod
    def screen(self, view: TableView, style: Style) -> str: ...

    @abstractmethod
    def interpret(self, view: TableView, verb: str, typed: str) -> Any:
        """The move that a player meant. The rules still check it."""

    def show_is_a_move(self, view: TableView) -> bool:
        """Or else `show` only repeats the viewer's cards to them."""
        return view.option("show") is not None

    def price(self, rules: Any) -> str:
        """What it takes to sit down."""
        return self.say("buy_in", least=rules.min_buy_in, most=rules.max_buy_in)

    def say(self, key: str, *, you: bool = False, **facts: object) -> str:
        template = self.messages.get(f"{key}.you") if you else None
        return (self.messages[key] if template is None else template).format(**facts)

    def notice(self, key: str, view: TableView, style: Style, **facts: Any) -> str:
        """Something that the table says beside the events of a hand."""
        if key == "prompt":
            return self.prompt(view, style) if view.you and not view.paused else ""
        return self.say(key, table=view.name, options=self.choices(view, style), **facts)

    def time_left(self, view: TableView, style: Style) -> str:
        return duration(view.seconds) if style is Style.WORDS else f"{view.seconds} s"

    def choices(self, view: TableView, style: Style) -> str:
        """The viewer's options as the words to type, with folding last."""
        options = sorted(view.options, key=lambda option: option.verb == "fold")
        return listing([self.choice(option, view, style) for option in options], "or")

    def choice(self, option: Option, view: TableView, style: Style) -> str:
        verb, least, most = option.verb, view.amount(option.min), view.amount(option.max)
        span = f" {least:,}" if least else ""
        if most > least:
            span += f" to {most:,}" if style is Style.WORDS else f"-{most:,}"
        return verb + span

    def refused(self, refusal: Refusal, view: TableView, style: Style) -> str:
        """One line with the cause, and what is allowed now."""
        cause = self.cause(refusal, view, style)
        if refusal.key in ("paused", "win_limit", "conflict", "overdraft"):
            return cause
        if refusal.key == "amount_low":
            others = tuple(each for each in view.options if each.verb != refusal.facts["verb"])
            choices = self.choices(view._replace(options=others), style)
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
        return explain(Refusal(refusal.key, **facts), self.messages)

    @abstractmethod
    def why_wait(self, cause: str, view: TableView) -> str:
        """The answer to a move by someone who has none to make."""
