"""What a Hold'em table says."""

from dataclasses import asdict
from typing import Any

from poker_plugin.engine.protocol import Action, Event, Refusal
from poker_plugin.text.card_styles import Style
from poker_plugin.text.holdem.narration import holding, narrate
from poker_plugin.text.holdem.rule_sheet import rule_sheet
from poker_plugin.text.holdem.settings import SETTINGS
from poker_plugin.text.holdem.typed_moves import interpret
from poker_plugin.text.table_view import TableView
from poker_plugin.text.voice import Scene, Voice
from poker_plugin.text.wording import explain, say


class HoldemVoice(Voice):
    verbs = ("bet", "raise", "call", "check", "fold", "allin", "show", "muck")
    settings = SETTINGS
    routine = frozenset(("antes", "returned"))
    routine_of_others = Voice.routine_of_others | {
        *("ante", "dead_ante", "small_blind", "big_blind", "live_post", "dead_blind"),
        *("check", "fold", "muck"),
    }

    def stakes(self, rules: Any) -> str:
        keys = "stakes", *(f"stakes_{name}" for name in ("ante", "rake") if getattr(rules, name))
        return ", ".join(say(key, **asdict(rules)) for key in keys)

    def rule_sheet(self, table: str, rules: Any) -> str:
        return rule_sheet(table, asdict(rules))

    def narrate(self, event: Event, scene: Scene) -> str:
        name = "" if event.seat is None else scene.names[event.seat]
        return narrate(event, name, you=event.seat == scene.listener, style=scene.style)

    def prompt(self, view: TableView, style: Style) -> str:
        key = "prompt_showdown" if view.option("muck") else "prompt"
        return say(key, you=False, holding=self.in_sight(view, style), **self.decision(view, style))

    def in_sight(self, view: TableView, style: Style) -> str:
        return holding(view, style)

    def own_cards(self, view: TableView, style: Style) -> str:
        return holding(view, style, with_board=False)

    def heading(self, view: TableView, style: Style) -> list[str]:
        lines = [say("title", table=view.name, stakes=self.stakes(view.rules))]
        if view.button is not None:
            hand = say(
                "hand_running" if view.running else "hand_over", number=view.hand, pot=view.pot
            )
            lines.append(f"{hand} {self.board(view, style)}".rstrip())
        return lines

    def interpret(self, view: TableView, verb: str, typed: str) -> Action:
        return interpret(view, verb, typed)

    def why_wait(self, cause: str, view: TableView) -> str:
        if view.running and not view.turn:
            return explain(Refusal("betting_over"))
        if not view.turn:
            return say("between_hands" if view.dealing_soon else "no_hand")
        me = view.row(view.you)
        out = "folded_waiting_for" if me.cards else "out_waiting_for"
        name = view.row(view.turn[0]).name
        return f"{cause} {say('waiting_for' if me.playing else out, name=name)}"
