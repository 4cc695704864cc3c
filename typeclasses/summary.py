"""A table in two lines: its game and price, and who is at it."""

from evennia.objects.objects import DefaultObject

from poker_plugin.table.tournament.state import TournamentState
from poker_plugin.text.wording import say
from poker_plugin.typeclasses import dealer


def summary(table: DefaultObject, looker: DefaultObject) -> str:
    rules, state = table._rules(), dealer.load(table).table
    if not any(table.access(looker, lock, default=True) for lock in ("sit", "watch")):
        players = say("private")
    elif seats := state.seats:
        names = ", ".join(seat.player.name for seat in seats)
        players = say("players", count=len(seats), seats=rules.seats, names=names)
        if isinstance(state, TournamentState) and state.field:
            players += f" {say('stage_playing')}"
    else:
        bots = getattr(rules, "has_bots", False)
        players = say("no_players_but_bots" if bots else "no_players", seats=rules.seats)
    stakes, price = table._voice.stakes(rules), table._voice.price(rules)
    return say("summary", stakes=stakes, price=price, players=players)
