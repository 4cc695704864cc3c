"""What a table says in a match. This is enough for any game that names its own `messages`."""

from collections.abc import Mapping
from inspect import cleandoc
from typing import Any, ClassVar

from poker_plugin.engine.cards import HIDDEN
from poker_plugin.engine.protocol import Action, Event, Refusal
from poker_plugin.games.house import HOUSE, PLAYER, MatchGame
from poker_plugin.text.amounts import ALL_IN, in_units, parse_chips
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.house.messages import HOUSE_MESSAGES
from poker_plugin.text.screens import seat_lines
from poker_plugin.text.table_view import HOUSE_SEAT, TableView
from poker_plugin.text.typed_settings import settings_of
from poker_plugin.text.voice import Scene, Voice


class MatchVoice(Voice):
    own_messages: ClassVar[Mapping[str, str]] = {}

    def __init__(self, game: type[MatchGame]) -> None:
        self.verbs = tuple(dict.fromkeys(("deal", *game.verbs, "show")))
        self.settings = settings_of(game)
        self.messages = {**HOUSE_MESSAGES, **self.own_messages, **game.messages}
        self.places = game.places

    def stakes(self, rules: MatchGame) -> str:
        return rules.title or rules.name

    def price(self, rules: MatchGame) -> str:
        return self.say("for_stake" if rules.stake else "for_fun", stake=rules.stake)

    def rule_sheet(self, table: str, rules: MatchGame) -> str:
        start, title = in_units(rules.start, rules.places), self.stakes(rules)
        payment = self.say("match_payment", stake=rules.stake, start=start) if rules.stake else ""
        facts = {"seats": rules.seats, "clock": rules.clock, "price": self.price(rules)}
        heading = f"|c{title[0].upper()}{title[1:]} at {table}|n"
        ending = self.say("match_rules", you=False, payment=payment, **facts)
        return f"{heading}\n{self.how_to_play(rules)}\n\n{ending}"

    def how_to_play(self, rules: Any) -> str:
        return cleandoc(rules.__doc__ or "")

    def narrate(self, event: Event, scene: Scene) -> str:
        line = self.line(event, scene)
        if line and scene.crowded and scene.listener is None and event.seat != PLAYER:
            return self.say("whose_hand", name=scene.names[PLAYER], line=line)
        return line

    def line(self, event: Event, scene: Scene) -> str:
        key = f"house_{event.kind}" if event.seat == HOUSE else event.kind
        facts = self.event_facts(event, scene)
        if key not in self.messages:
            # A game that has no words for an event still lets nothing go unsaid.
            who = "The dealer" if event.seat == HOUSE else facts["name"]
            parts = (event.kind, event.note, facts["amount"], facts["cards"])
            return f"{who}: {' '.join(str(part) for part in parts if part)}."
        return self.say(key, you=scene.listener == PLAYER, **facts)

    def event_facts(self, event: Event, scene: Scene) -> dict[str, Any]:
        return {
            "name": scene.names[PLAYER],
            "amount": in_units(event.amount, self.places),
            "note": event.note,
            "cards": show_cards(event.cards, scene.style),
        }

    def prompt(self, view: TableView, style: Style) -> str:
        if not view.running:
            key = "prompt_deal" if view.in_match else "prompt_again"
            return self.say(key, price=self.price(view.rules))
        return self.say(
            "prompt",
            time=self.time_left(view, style),
            holding=self.holding(view, style),
            pot=view.amount(view.pot),
            stack=view.amount(view.row(view.you).stack),
            options=self.choices(view, style),
        )

    def holding(self, view: TableView, style: Style) -> str:
        if not view.you:
            return self.say("no_cards")
        hands = {
            "match_holding": view.row(view.you).cards,
            "match_facing": view.row(HOUSE_SEAT).cards,
            "board": view.board,
        }
        seen = {key: [card for card in cards if card != HIDDEN] for key, cards in hands.items()}
        parts = [self.say(key, cards=show_cards(each, style)) for key, each in seen.items() if each]
        return " ".join(parts) or self.say("no_cards")

    def screen(self, view: TableView, style: Style) -> str:
        stakes = f"{self.stakes(view.rules)}, {self.price(view.rules)}"
        lines = [self.say("title", table=view.name, stakes=stakes), *self.seats(view, style)]
        return "\n".join([*lines, self.prompt(view, style)] if view.you in view.turn else lines)

    def seats(self, view: TableView, style: Style) -> list[str]:
        return seat_lines(view, style)

    def interpret(self, view: TableView, verb: str, typed: str) -> Action:
        if not view.running and verb != "deal":
            raise Refusal("no_hand_yet")
        option, typed = view.option(verb), typed.lower()
        if not typed or (view.running and not option):
            return Action(verb)
        if not option or not option.max:
            raise Refusal("no_arguments", verb=verb, typed=typed)
        if typed in ("min", "minimum", "max", "maximum") or ALL_IN.fullmatch(typed):
            return Action(verb, option.min if typed.startswith("min") else option.max)
        if typed in ("pot", "half"):
            share = view.pot // 2 if typed == "half" else view.pot
            return Action(verb, min(max(share, option.min), option.max))
        # A bet of nothing is a check.
        free = verb == "bet" and view.option("check") is not None
        chips = parse_chips(typed, allow_zero=free, places=self.places)
        return Action(verb, chips) if chips else Action("check")

    def why_wait(self, cause: str, view: TableView) -> str:
        return f"{cause} {self.say('dealers_turn')}"
