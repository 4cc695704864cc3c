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
_PRIZES_TOLD = 6


class TournamentVoice(PokerVoice[TournamentRules]):
    order = (
        "variant",
        "entry",
        "stack",
        "levels",
        "antelevel",
        "payouts",
        "added",
        "players",
        "max_players",
        "starts",
        "schedule",
        "late",
        "reentries",
        "countdown",
        "wait",
    )
    unit = "tournament"
    routine_of_others = PokerVoice.routine_of_others | {"enters_bot", "returns", "moved_away"}

    def stakes(self, rules: TournamentRules, words: Catalogue) -> str:
        facts = {"limit": rules.limit, "game": rules.game.variant.title}
        if not rules.within:
            return words.say("stakes_tournament", you=False, **facts)
        mix = title(rules.within.mix, words)
        return words.say("stakes_tournament_rotation", you=False, mix=mix, **facts)

    def price(self, rules: TournamentRules, words: Catalogue) -> str:
        return words.say("entry" if rules.entry else "entry_free", entry=rules.entry)

    def state_of_play(self, standing: Standing | None, words: Catalogue) -> str:
        if standing and standing.stage == "playing":
            return " ".join([words.say("stage_playing"), *_late(standing, words)])
        seconds = standing and standing.seconds
        return words.say("starts_in", wait=words.duration(seconds)) if seconds else ""

    def occupancy(self, standing: Standing | None, rules: TournamentRules, words: Catalogue) -> str:
        if not standing or not rules.takes_bookings:
            return ""
        if standing.stage != "playing":
            return " ".join(_before_the_start(standing, rules, words))
        key = "field_playing" if standing.tables > 1 else "standing_field"
        facts = {"count": standing.left, "tables": standing.tables, "average": standing.average}
        return " ".join([words.say(key, you=False, **facts), *_late(standing, words)])

    def warning(self, rules: TournamentRules, words: Catalogue) -> str:
        keys = ["added_unbounded"] * bool(rules.added and not rules.is_timed)
        keys += ["reentries_idle"] * bool(rules.reentries and not rules.late)
        return "\n".join(filter(None, [super().warning(rules, words), *map(words.say, keys)]))

    def sheet(self, table: str, rules: TournamentRules, words: Catalogue) -> str:
        times = {
            name: words.duration(getattr(rules, name))
            for name in ("countdown", "wait", "level_time", "late")
        }
        rising = [f"{rules.stakes(level).big_blind:,}" for level in range(2, 7)]
        facts = {"quorum": rules.quorum, "next_blinds": words.listing(rising, "and")}
        facts |= {"capacity": rules.capacity} | (
            {} if rules.takes_bookings else {"seats": rules.capacity}
        )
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
        entry = ["tournament_entry"]
        if rules.takes_bookings:
            entry = [
                "tournament_booking",
                f"tournament_{'timed' if rules.is_timed else 'countdown'}",
            ]
        late = (
            rules.late and "tournament_late",
            rules.late and rules.reentries and "tournament_reentries",
        )
        own = [
            paragraph(*entry, *late, rules.has_bots and "tournament_bots", "tournament_stacks"),
            paragraph(rules.capacity > rules.seats and "tournament_tables"),
            paragraph("tournament_absence" if blinds else "tournament_absence_antes"),
            f"{paragraph('tournament_places')} {_prizes(rules.prizes(rules.capacity), words)}",
            paragraph(rules.added and "tournament_added"),
        ]
        return "\n\n".join(filter(None, [*play, *own]))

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
                viewer.words.ordinal(place),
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
        if key in ("finishes", "out_for_now"):
            return _finish(key, facts, you, viewer.words)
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
        yield " ".join(_field(standing, words))
    elif view.rules.takes_bookings:
        yield " ".join(_before_the_start(standing, view.rules, words))
    elif standing.seconds is None:
        yield words.say(f"stage_{standing.stage}")
    else:
        yield words.say("starts_in", wait=words.duration(standing.seconds))
    if standing.stage != "over" and not standing.closed:
        yield _prizes(standing.prizes, words)


def _before_the_start(
    standing: Standing, rules: TournamentRules, words: Catalogue
) -> Iterator[str]:
    if standing.closed:
        yield words.say("stage_closed")
        return
    if standing.seconds is not None:
        key, time = "next_starts_at" if standing.start else "starts_in", standing.start
        yield words.say(
            key, wait=words.duration(standing.seconds), time=time and words.moment(time)
        )
    key = "entries" if standing.left else "stage_registering"
    yield words.say(key, you=standing.entered, count=standing.left, most=rules.capacity)


def _field(standing: Standing, words: Catalogue) -> Iterator[str]:
    if standing.tables > 1:
        yield words.say("standing_table", number=standing.table, count=standing.tables)
    yield words.say("standing_field", count=standing.left, average=standing.average)
    if standing.rank:
        yield words.say("standing_rank", place=words.ordinal(standing.rank))
    if prize := standing.next_prize:
        yield words.say("standing_prize", amount=prize[1], place=words.ordinal(prize[0]))
    if standing.hand_for_hand:
        yield words.say("standing_hand_for_hand")
    yield from _late(standing, words)


def _late(standing: Standing, words: Catalogue) -> Iterator[str]:
    if standing.late is not None:
        yield words.say("standing_late", wait=words.duration(standing.late))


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
    """Of many, the first three and the last."""
    places = [*enumerate(prizes, 1)]
    places = places if len(places) <= _PRIZES_TOLD else [*places[:3], places[-1]]
    each = [words.say("prize", amount=n, place=words.ordinal(at)) for at, n in places]
    if len(places) < len(prizes):
        return words.say("prizes_down_to", prizes=", ".join(each[:-1]), last=each[-1])
    return (
        words.say("prizes", prizes=words.listing(each, "and")) if each else words.say("no_prizes")
    )


def _finish(key: str, facts: dict[str, object], you: bool, words: Catalogue) -> str:
    place, tied, amount = cast(int, facts["place"]), facts["tied"], facts["amount"]
    ordinal = words.say("place_tied", place=words.ordinal(place)) if tied else words.ordinal(place)
    told = words.say(
        "finishes_first" if place == 1 and not tied else key,
        you=you,
        name=facts["name"],
        place=ordinal,
    )
    prize = words.say("finishes_prize", amount=amount) if amount else ""
    return f"{told}{prize}." if key == "finishes" else told
