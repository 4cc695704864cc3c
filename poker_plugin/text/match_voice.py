"""What a table says in a match. This is enough for any game that names its own `messages`."""

from contextlib import suppress
from dataclasses import replace
from inspect import cleandoc
from typing import TypeVar

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.house import HOUSE, PLAYER, MatchGame, in_units
from poker_plugin.engine.protocol import Event
from poker_plugin.engine.requests import Request
from poker_plugin.table.view import HOUSE_SEAT, TableView
from poker_plugin.text import links
from poker_plugin.text.amounts import with_amount
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.layout import unwrapped
from poker_plugin.text.screens import face_up
from poker_plugin.text.settings import typed_settings
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import Scene, Voice, own_face_up

M = TypeVar("M", bound=MatchGame)
_TOLD_AS_IN_POKER = frozenset(
    ("small_blind", "big_blind", "straddle", "flop", "turn", "river", "returned", "muck")
)


class MatchVoice(Voice[M]):
    sections: tuple[str, ...] = ("house",)  # of the catalogue, with the game's own first
    unit = "match"
    house_has_stack = True
    routine = frozenset(("ante",))

    def __init__(self, game: type[M]) -> None:
        self.verbs = tuple(dict.fromkeys(("deal", *game.verbs, "show")))
        self.settings = typed_settings(game)
        self.own_messages = game.messages
        self.places = game.places

    def stakes(self, rules: M, words: Catalogue) -> str:
        return rules.title or rules.name

    def price(self, rules: M, words: Catalogue) -> str:
        return words.say("for_stake" if rules.stake else "for_fun", stake=rules.stake)

    def rule_sheet(self, table: str, rules: M, words: Catalogue) -> str:
        start, title = in_units(rules.start, rules.places), self.stakes(rules, words)
        payment = words.say("match_payment", stake=rules.stake, start=start) if rules.stake else ""
        facts = {"seats": rules.seats, "clock": rules.clock, "price": self.price(rules, words)}
        heading = words.say("rules_title", game=title[:1].upper() + title[1:], table=table)
        ending = words.say("match_rules", you=False, payment=payment, **facts)
        return f"{heading}\n{self.how_to_play(rules, words)}\n\n{ending}"

    def how_to_play(self, rules: M, words: Catalogue) -> str:
        return unwrapped(cleandoc(rules.__doc__ or ""))

    def narrate(self, event: Event, scene: Scene, viewer: Viewer) -> str:
        line = self.line(event, scene, viewer)
        if line and scene.crowded and scene.listener is None and event.seat != PLAYER:
            return viewer.say("whose_hand", name=viewer.name(scene.players[PLAYER]), line=line)
        return line

    def line(self, event: Event, scene: Scene, viewer: Viewer) -> str:
        key = f"house_{event.kind}" if event.seat == HOUSE else event.kind
        facts = self.event_facts(event, scene, viewer)
        you = scene.listener == PLAYER
        if viewer.words.is_games_own(key) or key in _TOLD_AS_IN_POKER:
            with suppress(KeyError):  # a message of that name may be about something else
                return viewer.say(viewer.key_for(key) if scene.terse else key, you=you, **facts)
        # A game that has no words for an event still lets nothing go unsaid.
        parts = (event.kind, event.note, facts["amount"], facts["cards"])
        what = " ".join(str(part) for part in parts if part)
        key = "house_any_event" if event.seat == HOUSE else "any_event"
        return viewer.say(key, you=you, what=what, **facts)

    def event_facts(self, event: Event, scene: Scene, viewer: Viewer) -> dict[str, object]:
        return {
            "name": viewer.name(scene.players[PLAYER]),
            "amount": in_units(event.amount, self.places),
            "note": event.note,
            "cards": viewer.cards(event.cards),
        }

    def prompt(self, view: TableView[M], viewer: Viewer) -> str:
        if not view.running:
            key = "prompt_deal" if view.in_match else "prompt_again"
            prompt = viewer.say(key, you=False, **self.next_deal(view, viewer))
            return links.to_move(prompt, view, "deal", viewer.words)
        holding, key = self.in_sight(view, viewer), viewer.key_for("prompt")
        return viewer.say(key, you=False, holding=holding, **self.decision(view, viewer))

    def next_deal(self, view: TableView[M], viewer: Viewer) -> dict[str, object]:
        """The facts of a prompt between hands."""
        return {"price": self.price(view.rules, viewer.words)}

    def in_sight(self, view: TableView[M], viewer: Viewer) -> str:
        if not view.you:
            return viewer.say("no_cards")
        own = self.own_cards(view, viewer) if own_face_up(view) else ""
        return f"{own} {self.board(view, viewer)}".strip() or viewer.say("no_cards")

    def own_cards(self, view: TableView[M], viewer: Viewer) -> str:
        cards = view.row(view.you).cards
        if seen := face_up(cards):
            return viewer.say("match_holding", cards=viewer.cards(seen))
        return viewer.say("answer_cards_hidden" if cards else "no_cards")

    def shared_cards(self, view: TableView[M]) -> tuple[Cards, ...]:
        houses = [row for row in view.seats if row.seat == HOUSE_SEAT]
        return (face_up(houses[0].cards), view.board) if len(houses) == 1 else ((), ())

    def board(self, view: TableView[M], viewer: Viewer) -> str:
        groups = zip(("match_facing", "board"), self.shared_cards(view), strict=True)
        return " ".join(viewer.say(key, cards=viewer.cards(each)) for key, each in groups if each)

    def heading(self, view: TableView[M], viewer: Viewer) -> list[str]:
        stakes = f"{self.stakes(view.rules, viewer.words)}, {self.price(view.rules, viewer.words)}"
        return [viewer.say("title", table=view.name, stakes=stakes)]

    def read(self, request: Request) -> Request:
        amount = request.typed.removeprefix("to ")
        return with_amount(request, amount, True, self.places) if amount else request

    def drawn(self, event: Event, scene: Scene) -> tuple[Cards, ...]:
        """A hand may be shown with the board after it."""
        return (event.cards[:2],) if event.kind == "show" else super().drawn(event, scene)

    def titles(self, rules: type[M]) -> dict[str, str]:
        return {rules.name: rules.title or rules.name}

    def warning(self, rules: M, words: Catalogue) -> str:
        if rules.beatable():
            return words.say("beatable")
        staked = not rules.stake and replace(rules, stake=1).beatable()
        return words.say("beatable_free") if staked else ""

    def why_wait(self, cause: str, view: TableView[M], viewer: Viewer) -> str:
        return f"{cause} {viewer.say('dealers_turn')}"
