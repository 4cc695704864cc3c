"""Each character's running totals, so that results are never worked out from the ledger."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from evennia.objects.models import ObjectDB

from poker_plugin.store import ledger, sql
from poker_plugin.store.models import Score
from poker_plugin.table.house.state import MatchTable
from poker_plugin.table.step import AnyStep

ALL_GAMES = ""
_ADD = (
    "UPDATE poker_plugin_score SET played = played + %s, won = won + %s, net = net + %s, "
    "best = CASE WHEN best < %s THEN %s ELSE best END, "
    "worst = CASE WHEN worst > %s THEN %s ELSE worst END "
    "WHERE character_id = %s AND bank_id = %s AND game IN (%s, '')"
)


class _Change(NamedTuple):
    character: int
    played: int
    won: int
    chips: int


def keep(bank: int, game: str, step: AnyStep) -> None:
    """Count what a step has settled. Computer players and the house have no scores."""
    if not (changes := [change for change in _changes(step) if change.character > 0]):
        return
    characters = {change.character for change in changes}
    query = (
        "SELECT character_id, game FROM poker_plugin_score "
        f"WHERE character_id IN ({', '.join(['%s'] * len(characters))}) AND bank_id = %s"
    )
    with ledger.locked(bank):
        needed = {(character, each) for character in characters for each in (game, ALL_GAMES)}
        if missing := needed - set(sql.rows(query, *characters, bank)):
            Score.objects.bulk_create(Score(bank_id=bank, character=c, game=g) for c, g in missing)
        rows = [(c.played, c.won, *[c.chips] * 5, c.character, bank, game) for c in changes]
        sql.change_each(_ADD, rows)


def scores_of(bank: int, character: int) -> dict[str, Score]:
    """By game, with the total under ALL_GAMES."""
    scores = Score.objects.filter(bank_id=bank, character=character).order_by("game")
    return {score.game: score for score in scores}


def leaders(bank: int, game: str, most: int) -> list[Score]:
    """Those who have won the most. Nobody is listed for losing."""
    return list(_ahead_of(bank, game, 0).order_by("-net", "character")[:most])


def place_of(score: Score) -> int:
    """On its leaderboard, from 1. Equal scores share a place."""
    return 1 + int(_ahead_of(score.bank_id, score.game, score.net).count())


def _ahead_of(bank: int, game: str, net: int) -> QuerySet:
    # A hand can be settled after its player is deleted, so the deleted are left out on reading.
    alive = Exists(ObjectDB.objects.filter(pk=OuterRef("character")))
    return Score.objects.filter(alive, bank_id=bank, game=game, net__gt=net)


def _changes(step: AnyStep) -> Iterator[_Change]:
    """A match's hands are played for match chips. Bank chips move only when it is paid out."""
    in_match = isinstance(step.table, MatchTable)
    for result in step.results:
        for player, net in result.nets.items():
            won = net > 0 if result.winners is None else player in result.winners
            yield _Change(player.id, 1, int(won), 0 if in_match else net)
    for player, net in step.from_house if in_match else ():
        if net:
            yield _Change(player.id, 0, 0, net)
