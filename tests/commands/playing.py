"""Playing a hand through commands."""

from poker_plugin.store import ledger, tables
from poker_plugin.typeclasses import clocks
from poker_plugin.typeclasses.restart import resume_all

RUN_OUT = 4.5  # seconds for the dealer to turn up a whole board


def play(*moves):
    """Each move is a client and a line, which must be accepted."""
    for client, line in moves:
        before = len(client.gmcp)
        reply = client.send(line)
        assert len(client.gmcp) > before, f"{line!r} got: {reply}"


def check_down(*clients):
    """Call or check until the betting is over."""
    while moves := [
        (client, action["verb"])
        for client in clients
        for action in client.gmcp[-1]["actions"]
        if action["verb"] in ("call", "check")
    ]:
        play(*moves)


def stacks(client):
    return {seat["name"]: seat["stack"] for seat in client.gmcp[-1]["seats"]}


def restart(card_room):
    """What a reload does to the tables: their timers are lost, and they are taken up again."""
    for table_id in tables.all_ids():
        clocks.disarm(table_id)
    card_room.wait(100)
    resume_all()
    card_room.wait(0)


def purse(card_room):
    return ledger.balance(card_room.bank.id, ledger.PURSE)


def leave_in_purse(card_room, chips):
    spare = purse(card_room) - chips
    ledger.post(card_room.bank.id, "test", {ledger.PURSE: -spare, ledger.ISSUER: spare})
