"""What a table says in a match. This is enough for any game that names its own `messages`."""

from contextlib import suppress
from inspect import cleandoc
from typing import Any

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Action, Event, Refusal
from poker_plugin.games.house import HOUSE, PLAYER, MatchGame
from poker_plugin.text import links
from poker_plugin.text.amounts import end_of_range, in_units, parse_chips, pot_share
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.layout import unwrapped
from poker_plugin.text.table_view import HOUSE_SEAT, TableView
from poker_plugin.text.typed_settings import settings_of
from poker_plugin.text.voice import Scene, Voice, face_up, own_face_up

_TOLD_AS_IN_HOLDEM = frozenset(
    ("small_blind", "big_blind", "straddle", "flop", "turn", "river", "returned", "muck")
)


class MatchVoice(Voice):
    sections: tuple[str, ...] = ("house",)  # of the catalogue, with the game's own first
    house_has_stack = True
    routine = frozenset(("ante",))

    def __init__(self, game: type[MatchGame]) -> None:
        self.verbs = tuple(dict.fromkeys(("deal", *game.verbs, "show")))
        self.settings = settings_of(game)
        self.adopt(game.messages, *self.sections)
        self.places = game.places

    def stakes(self, rules: MatchGame) -> str:
        return rules.title or rules.name

    def price(self, rules: MatchGame) -> str:
        return self.say("for_stake" if rules.stake else "for_fun", stake=rules.stake)

    def rule_sheet(self, table: str, rules: MatchGame) -> str:
        start, title = in_units(rules.start, rules.places), self.stakes(rules)
        payment = self.say("match_payment", stake=rules.stake, start=start) if rules.stake else ""
        facts = {"seats": rules.seats, "clock": rules.clock, "price": self.price(rules)}
        heading = self.say("rules_title", game=title[:1].upper() + title[1:], table=table)
        ending = self.say("match_rules", you=False, payment=payment, **facts)
        return f"{heading}\n{self.how_to_play(rules)}\n\n{ending}"

    def how_to_play(self, rules: Any) -> str:
        return unwrapped(cleandoc(rules.__doc__ or ""))

    def narrate(self, event: Event, scene: Scene) -> str:
        line = self.line(event, scene)
        if line and scene.crowded and scene.listener is None and event.seat != PLAYER:
            return self.say("whose_hand", name=scene.names[PLAYER], line=line)
        return line

    def line(self, event: Event, scene: Scene) -> str:
        key = f"house_{event.kind}" if event.seat == HOUSE else event.kind
        facts = self.event_facts(event, scene)
        you = scene.listener == PLAYER
        if key in self.own_messages or key in _TOLD_AS_IN_HOLDEM:
            with suppress(KeyError):  # a message of that name may be about something else
                return self.say(key, you=you, **facts)
        # A game that has no words for an event still lets nothing go unsaid.
        parts = (event.kind, event.note, facts["amount"], facts["cards"])
        what = " ".join(str(part) for part in parts if part)
        key = "house_any_event" if event.seat == HOUSE else "any_event"
        return self.say(key, you=you, what=what, **facts)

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
            return links.to_moves(self.say(key, you=False, **self.next_deal(view)), view, "deal")
        holding = self.in_sight(view, style)
        return self.say("prompt", you=False, holding=holding, **self.decision(view, style))

    def next_deal(self, view: TableView) -> dict[str, object]:
        """The facts of a prompt between hands."""
        return {"price": self.price(view.rules)}

    def in_sight(self, view: TableView, style: Style) -> str:
        if not view.you:
            return self.say("no_cards")
        own = self.own_cards(view, style) if own_face_up(view) else ""
        return f"{own} {self.board(view, style)}".strip() or self.say("no_cards")

    def own_cards(self, view: TableView, style: Style) -> str:
        cards = view.row(view.you).cards
        if seen := face_up(cards):
            return self.say("match_holding", cards=show_cards(seen, style))
        return self.say("answer_cards_hidden" if cards else "no_cards")

    def shared_cards(self, view: TableView) -> tuple[Cards, ...]:
        houses = [row for row in view.seats if row.seat == HOUSE_SEAT]
        return (face_up(houses[0].cards), view.board) if len(houses) == 1 else ((), ())

    def board(self, view: TableView, style: Style) -> str:
        groups = zip(("match_facing", "board"), self.shared_cards(view), strict=True)
        return " ".join(
            self.say(key, cards=show_cards(each, style)) for key, each in groups if each
        )

    def heading(self, view: TableView, style: Style) -> list[str]:
        stakes = f"{self.stakes(view.rules)}, {self.price(view.rules)}"
        return [self.say("title", table=view.name, stakes=stakes)]

    def interpret(self, view: TableView, verb: str, typed: str) -> Action:
        if not view.running and verb != "deal":
            raise Refusal("no_hand_yet")
        option, typed = view.option(verb), typed.lower()
        if not typed or (view.running and not option):
            return Action(verb)
        if not option or not option.max:
            raise Refusal("no_arguments", verb=verb, typed=typed)
        typed = typed.removeprefix("to ")
        if (end := end_of_range(typed, option.min, option.max)) is not None:
            return Action(verb, end)
        if share := pot_share(typed):
            return Action(verb, min(max(int(share * view.pot), option.min), option.max))
        # A bet of nothing is a check.
        free = verb == "bet" and view.option("check") is not None
        chips = parse_chips(typed, allow_zero=free, places=self.places)
        return Action(verb, chips) if chips else Action("check")

    def why_wait(self, cause: str, view: TableView) -> str:
        return f"{cause} {self.say('dealers_turn')}"
