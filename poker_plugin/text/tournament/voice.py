"""A tournament table speaks as any Hold'em table does, but for its entries, levels and places."""

from dataclasses import asdict
from typing import Any

from poker_plugin.text.card_styles import Style
from poker_plugin.text.holdem import rule_sheet
from poker_plugin.text.holdem.voice import HoldemVoice
from poker_plugin.text.table_view import TableView
from poker_plugin.text.tournament import standings
from poker_plugin.text.tournament.settings import SETTINGS
from poker_plugin.text.wording import duration, listing, say


class TournamentVoice(HoldemVoice):
    settings = SETTINGS
    routine_of_others = HoldemVoice.routine_of_others | {"enters_bot", "returns"}

    def stakes(self, rules: Any) -> str:
        return say("stakes_tournament", limit=rules.limit)

    def price(self, rules: Any) -> str:
        return say("entry" if rules.entry else "entry_free", entry=rules.entry)

    def rule_sheet(self, table: str, rules: Any) -> str:
        times = {
            name: duration(getattr(rules, name)) for name in ("countdown", "wait", "level_time")
        }
        rising = listing([f"{rules.blinds(level).big_blind:,}" for level in range(2, 7)], "and")
        facts = asdict(rules) | times | {"quorum": rules.quorum, "next_blinds": rising}

        def paragraph(*keys: object) -> str:
            return " ".join(
                say(f"rules_tournament_{key}", you=False, **facts) for key in keys if key
            )

        blinds = paragraph("blinds", rules.ante_level and "antes")
        own = [
            paragraph("entry", rules.has_bots and "bots", "stacks"),
            paragraph("absence"),
            f"{paragraph('places')} {standings.prize_list(rules.prizes(rules.seats))}",
        ]
        play = rule_sheet.play(table, asdict(rules), blinds, paragraph("bet"))
        return "\n\n".join([*play, *own])

    def heading(self, view: TableView, style: Style) -> list[str]:
        title, *hand = super().heading(view, style)
        return [title, *(standings.heading(view.tournament) if view.tournament else ()), *hand]

    def seats(self, view: TableView, style: Style) -> list[str]:
        out = standings.finish_list(view.tournament) if view.tournament else ()
        return [*super().seats(view, style), *out]

    def notice(self, key: str, view: TableView, style: Style, **facts: Any) -> str:
        if key == "level":
            return standings.level(facts["standing"])
        if key == "prizes":
            return standings.prize_list(facts["prizes"])
        if key == "finishes":
            return standings.finish(**facts)
        return super().notice("away_in_tournament" if key == "away" else key, view, style, **facts)

    def why_wait(self, cause: str, view: TableView) -> str:
        if view.tournament and view.tournament.stage != "playing":
            return say("not_started")
        return super().why_wait(cause, view)
