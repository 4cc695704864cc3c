"""Playing a hand through commands."""

from evennia.utils.create import create_object

from poker_plugin.runtime import cashier, clocks
from poker_plugin.runtime.restart import resume_all
from poker_plugin.store import ledger, tables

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


def restart(card_room, down_for=100):
    """What a reload does to the tables: their timers are lost, and they are taken up again."""
    for table_id in tables.all_ids():
        clocks.disarm(table_id)
    card_room.wait(down_for)
    resume_all()
    card_room.wait(0)


def purse(card_room):
    return cashier.purse(card_room.bank.id)


def leave_in_purse(card_room, chips):
    spare = purse(card_room) - chips
    ledger.post(card_room.bank.id, "test", {ledger.PURSE: -spare, ledger.ISSUER: spare})


def far_player(card_room, name, room, permission="Player"):
    client = card_room.player(name, permission)
    client.character.location = room
    client.read()
    return client


def rich(card_room, name, gold=100):
    player = card_room.player(name)
    player.character.db.gold = gold
    return player


def another_character(card_room, client, name):
    """Have the same account play someone new."""
    client.account.unpuppet_object(client.session)
    kind = type(client.character)
    client.character = create_object(kind, name, card_room.room, locks="puppet:all()")
    client.account.puppet_object(client.session, client.character)


def finished(card_room, client, line):
    """The answer to a command that works in slices."""
    answer = client.send(line)
    card_room.wait(0)
    return f"{answer}\n{client.read()}".strip()
