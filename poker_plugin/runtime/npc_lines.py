"""What an NPC says at a table, if its owner has given it any lines."""

from collections.abc import Iterator
from functools import partial
from random import choice

from evennia.objects.objects import DefaultObject
from evennia.utils import logger
from evennia.utils.utils import make_iter

from poker_plugin.runtime import limits, outbox, talk
from poker_plugin.runtime.limits import Limit
from poker_plugin.store.objects import find, owners_of
from poker_plugin.table.state import Player, Table
from poker_plugin.table.step import TableStep

_WORTH_A_WORD = 5  # big blinds, won or lost in a hand
_REMARKS = Limit("an NPC's remarks", 1, 20)  # at one table
_GREETINGS = Limit("an NPC's greetings", 1, 3600)  # of one person
_LONGEST = 300


def due(obj: DefaultObject, before: Table, step: TableStep) -> Iterator[outbox.Errand]:
    table = step.table
    for played in step.finished:
        players = [Player(each.id, each.name) for each in played.players]
        people = {each.id for each in before.humans if each.account}
        if not any(each.id not in people and before.object_of(each) for each in players):
            continue
        nets = dict(zip(players, played.record.hand.payoffs(), strict=False))
        least = max(1, _WORTH_A_WORD * played.record.hand.view(None).min_bet)
        by_luck = sorted(nets, key=nets.__getitem__)
        worst, best = by_luck[0], by_luck[-1]
        if max(nets.values()) >= least:
            yield partial(_say, obj, before, table, "poker_win", best, worst)
        if min(nets.values()) <= -least:
            yield partial(_say, obj, before, table, "poker_lose", worst, best)
    if table.seats is not before.seats and len(table.seats) > 1:
        old = {seat.player.id for seat in before.seats}
        seated = [seat.player for seat in table.seats]
        for npc in [each for each in seated if not each.account and table.object_of(each)]:
            met = [each for each in seated if each.account and not {each.id, npc.id} <= old]
            yield from (partial(_say, obj, table, table, "poker_greet", npc, each) for each in met)


def _say(
    obj: DefaultObject, before: Table, table: Table, occasion: str, speaker: Player, other: Player
) -> None:
    """One who has just been knocked out has no seat, and still has the last word."""
    npc = find(before.object_of(speaker)) if before.object_of(speaker) else None
    given = npc.attributes.get(occasion) if npc else None
    if not (npc and given) or owners_of(npc):
        return
    greets = occasion == "poker_greet"
    if limits.take((_GREETINGS, (npc.id, other.id)) if greets else (_REMARKS, (npc.id, obj.id))):
        try:
            line = talk.spoken(str(choice([*make_iter(given)]))[:_LONGEST])
            talk.say(obj, before, table.humans, npc, line, before.seat_of(other.id))
        except Exception:
            logger.log_trace(f"{npc.dbref} could not say its {occasion}.")
