"""Each character's running totals, so that results are never worked out from the ledger.

They are kept apart for each name that a character has played under, or a leaderboard would tie a
mask to the face under it. Those of format 1 have no name.
"""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Exists, Max, Min, OuterRef, QuerySet, Sum
from evennia.objects.models import ObjectDB

from poker_plugin.store import ledger, sql
from poker_plugin.store.models import Score
from poker_plugin.store.objects import name_of_id
from poker_plugin.table.state import Player
from poker_plugin.table.step import Tally

ALL_GAMES = ""
_NO_NAME = "?|"  # the game gave none. No real name has a bar in it.
_ADD = (
    "UPDATE poker_plugin_score SET played = played + %s, won = won + %s, net = net + %s, "
    "best = CASE WHEN best < %s THEN %s ELSE best END, "
    "worst = CASE WHEN worst > %s THEN %s ELSE worst END "
    "WHERE character_id = %s AND name = %s AND game IN (%s, '') AND bank_id = %s"
)


class Totals(NamedTuple):
    played: int
    won: int
    net: int
    best: int
    worst: int


def keep(bank: int, tallies: Sequence[Tally]) -> None:
    """Count what a step has settled. Computer players and the house have no scores."""
    changes = [
        (player.id, _name(player), game, Totals(played, int(won), chips, chips, chips))
        for player, game, played, won, chips in tallies
        if player.id > 0
    ]
    if not changes:
        return
    names = {character: name for character, name, *_ in changes}
    query = (
        "SELECT character_id, name, game FROM poker_plugin_score "
        f"WHERE character_id IN {sql.slots(names)} AND bank_id = %s"
    )
    with ledger.locked(bank):
        kept = set(sql.rows(query, *names, bank))
        for character, name in names.items():
            # Results from format 1 belong with those that are made under the character's own key.
            if (character, "", ALL_GAMES) in kept and name == name_of_id(character):
                old = Score.objects.filter(bank_id=bank, character=character, name="")
                rows = old.exclude(game=ALL_GAMES).values_list("game", *Totals._fields)
                changes += [(character, name, game, Totals(*totals)) for game, *totals in rows]
                old.delete()
        needed = {(c, name, each) for c, name, game, _ in changes for each in (game, ALL_GAMES)}
        if missing := sorted(needed - kept):
            scores = [Score(bank_id=bank, character=c, name=n, game=g) for c, n, g in missing]
            Score.objects.bulk_create(scores, ignore_conflicts=True)  # MySQL ignores case
        sql.change_each(_ADD, [(*t[:4], *t[3:], t.worst, *row, bank) for *row, t in changes])


def totals_of(bank: int, character: int) -> dict[str, Totals]:
    """By game, with the total under ALL_GAMES, whatever names they were played under."""
    rows = Score.objects.filter(bank_id=bank, character=character).values_list("game")
    sums = rows.annotate(Sum("played"), Sum("won"), Sum("net"), Max("best"), Min("worst"))
    return {game: Totals(*map(int, totals)) for game, *totals in sums.order_by("game")}


def leaders(bank: int, game: str, most: int) -> list[Score]:
    """Those who have won the most. Nobody is listed for losing."""
    return list(_ahead_of(bank, game, 0).order_by("-net", "character", "name")[:most])


def player_of(score: Score) -> Player:
    if not score.name:
        return Player(score.character, name_of_id(score.character))
    return Player(score.character, "" if score.name == _NO_NAME else score.name, seen=True)


def place_of(bank: int, game: str, character: int) -> int | None:
    """Their best on a leaderboard, from 1, if they are on it. Equal scores share a place."""
    net = _ahead_of(bank, game, 0).filter(character=character).aggregate(net=Max("net"))["net"]
    return None if net is None else 1 + int(_ahead_of(bank, game, net).count())


def _name(player: Player) -> str:
    return (player.name or _NO_NAME) if player.seen else ""


def _ahead_of(bank: int, game: str, net: int) -> QuerySet:
    # A hand can be settled after its player is deleted, so the deleted are left out on reading.
    alive = Exists(ObjectDB.objects.filter(pk=OuterRef("character")))
    return Score.objects.filter(alive, bank_id=bank, game=game, net__gt=net)
