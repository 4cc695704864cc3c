"""What a Hold'em table says."""

from dataclasses import asdict
from typing import Any

from poker_plugin.engine.protocol import Action, Event, Refusal
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.holdem.narration import holding, narrate
from poker_plugin.text.holdem.rule_sheet import rule_sheet
from poker_plugin.text.holdem.settings import SETTINGS
from poker_plugin.text.holdem.typed_moves import interpret
from poker_plugin.text.screens import seat_lines
from poker_plugin.text.table_view import TableView
from poker_plugin.text.voice import Scene, Voice
from poker_plugin.text.wording import explain, say


class HoldemVoice(Voice):
    verbs = ("bet", "raise", "call", "check", "fold", "allin", "show", "muck")
    settings = SETTINGS

    def stakes(self, rules: Any) -> str:
        keys = "stakes", *(f"stakes_{name}" for name in ("ante", "rake") if getattr(rules, name))
        return ", ".join(say(key, **asdict(rules)) for key in keys)

    def rule_sheet(self, table: str, rules: Any) -> str:
        return rule_sheet(table, asdict(rules))

    def narrate(self, event: Event, scene: Scene) -> str:
        name = "" if event.seat is None else scene.names[event.seat]
        return narrate(event, name, you=event.seat == scene.listener, style=scene.style)

    def prompt(self, view: TableView, style: Style) -> str:
        return say(
            "prompt_showdown" if view.option("muck") else "prompt",
            time=self.time_left(view, style),
            holding=self.holding(view, style),
            pot=view.pot,
            stack=view.row(view.you).stack,
            options=self.choices(view, style),
        )

    def holding(self, view: TableView, style: Style) -> str:
        return holding(view, style)

    def screen(self, view: TableView, style: Style) -> str:
        lines = [say("title", table=view.name, stakes=self.stakes(view.rules))]
        if view.button is not None:
            key = "hand_running" if view.running else "hand_over"
            board = say("board", cards=show_cards(view.board, style)) if view.board else ""
            lines.append(f"{say(key, number=view.hand, pot=view.pot)} {board}".rstrip())
        lines += seat_lines(view, style)
        return "\n".join([*lines, self.prompt(view, style)] if view.you in view.turn else lines)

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
