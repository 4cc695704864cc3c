"""A tournament table speaks as any poker table does, but for its entries, levels and places."""

from collections.abc import Iterator, Sequence
from typing import cast

from poker_plugin.games.poker.introductions import title
from poker_plugin.games.poker.rule_sheet import Sheet, bets
from poker_plugin.games.poker.voice import PokerVoice
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.table.view import Standing, TableView
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.viewer import Viewer, finishers

_View = TableView[TournamentRules]


class TournamentVoice(PokerVoice[TournamentRules]):
    order = (
        "variant",
        "entry",
        "stack",
        "levels",
        "antelevel",
        "payouts",
        "players",
        "countdown",
        "wait",
    )
    unit = "tournament"
    routine_of_others = PokerVoice.routine_of_others | {"enters_bot", "returns"}

    def stakes(self, rules: TournamentRules, words: Catalogue) -> str:
        facts = {"limit": rules.limit, "game": rules.game.variant.title}
        if not rules.within:
            return words.say("stakes_tournament", you=False, **facts)
        mix = title(rules.within.mix, words)
        return words.say("stakes_tournament_rotation", you=False, mix=mix, **facts)

    def price(self, rules: TournamentRules, words: Catalogue) -> str:
        return words.say("entry" if rules.entry else "entry_free", entry=rules.entry)

    def state_of_play(self, view: _View, words: Catalogue) -> str:
        playing = view.tournament and view.tournament.stage == "playing"
        return words.say("stage_playing") if playing else ""

    def sheet(self, table: str, rules: TournamentRules, words: Catalogue) -> str:
        times = {
            name: words.duration(getattr(rules, name))
            for name in ("countdown", "wait", "level_time")
        }
        rising = [f"{rules.stakes(level).big_blind:,}" for level in range(2, 7)]
        facts = {"quorum": rules.quorum, "next_blinds": words.listing(rising, "and")}
        sheet = Sheet(rules, words, **times, **facts, **rules.stakes(1)._asdict())
        paragraph, blinds = sheet.paragraph, sheet.variant.has_blinds
        if blinds:
            forced = paragraph("tournament_blinds", rules.ante_level and "tournament_antes")
            bet = "tournament_bet"
        elif sheet.variant.has_button:
            forced, bet = paragraph("tournament_button_blind"), "tournament_ante_bet"
        else:
            forced = paragraph("tournament_bring_in", sheet.bring_in(), "bring_in")
            bet = "tournament_small_bet"
        play = sheet.play(table, forced, paragraph(bet))
        own = [
            paragraph(
                "tournament_entry", rules.has_bots and "tournament_bots", "tournament_stacks"
            ),
            paragraph("tournament_absence" if blinds else "tournament_absence_antes"),
            f"{paragraph('tournament_places')} {_prizes(rules.prizes(rules.seats), words)}",
        ]
        return "\n\n".join([*play, *own])

    def heading(self, view: _View, viewer: Viewer) -> list[str]:
        first, *hand = super().heading(view, viewer)
        return [first, *_stage(view, viewer.words), *hand]

    def seats(self, view: _View, viewer: Viewer) -> list[str]:
        lines = super().seats(view, viewer)
        for place, name, prize in finishers(
            view.tournament.finishes if view.tournament else (), viewer
        ):
            key, word = (
                "finish_line_prize" if prize else "finish_line",
                _ordinal(place, viewer.words),
            )
            lines.append(
                viewer.say(key, place=word[:1].upper() + word[1:], name=name, amount=prize)
            )
        return lines

    def notice(
        self, key: str, facts: dict[str, object], you: bool, view: _View, viewer: Viewer
    ) -> str:
        if key == "level":
            return _level(cast(Standing, facts["standing"]), view.rules, viewer.words)
        if key == "prizes":
            return _prizes(cast(Sequence[int], facts["prizes"]), viewer.words)
        if key == "finishes":
            return _finish(facts, you, viewer.words)
        return super().notice(
            "away_in_tournament" if key == "away" else key, facts, you, view, viewer
        )

    def why_wait(self, cause: str, view: _View, viewer: Viewer) -> str:
        if view.tournament and view.tournament.stage != "playing":
            return viewer.say("not_started")
        return super().why_wait(cause, view, viewer)


def _stage(view: _View, words: Catalogue) -> Iterator[str]:
    if not (standing := view.tournament):
        return
    if standing.stage == "playing":
        yield _level(standing, view.rules, words)
    elif standing.seconds is None:
        yield words.say(f"stage_{standing.stage}")
    else:
        yield words.say("starts_in", wait=words.duration(standing.seconds))
    if standing.stage != "over":
        yield _prizes(standing.prizes, words)


def _level(standing: Standing, rules: TournamentRules, words: Catalogue) -> str:
    stakes, seconds = standing.stakes, standing.seconds
    key = "level" if stakes.small_blind else "level_button_blind"
    key = "level_no_blinds" if stakes.bring_in else key
    sentences = [words.say(key, level=standing.level, bets=bets(rules, stakes), **stakes._asdict())]
    if stakes.ante:
        sentences.append(words.say("level_ante", ante=stakes.ante))
    if seconds is not None:
        sentences.append(
            words.say("level_next" if seconds else "level_due", wait=words.duration(seconds))
        )
    return " ".join(sentences)


def _prizes(prizes: Sequence[int], words: Catalogue) -> str:
    each = [
        words.say("prize", amount=n, place=_ordinal(at, words)) for at, n in enumerate(prizes, 1)
    ]
    return (
        words.say("prizes", prizes=words.listing(each, "and")) if prizes else words.say("no_prizes")
    )


def _finish(facts: dict[str, object], you: bool, words: Catalogue) -> str:
    place, tied, amount = facts["place"], facts["tied"], facts["amount"]
    ordinal = (
        words.say("place_tied", place=_ordinal(place, words)) if tied else _ordinal(place, words)
    )
    key = "finishes_first" if place == 1 and not tied else "finishes"
    prize = words.say("finishes_prize", amount=amount) if amount else ""
    return f"{words.say(key, you=you, name=facts['name'], place=ordinal)}{prize}."


def _ordinal(place: object, words: Catalogue) -> str:
    return words.say(f"place_{place}")
