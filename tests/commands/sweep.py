"""A session at each game, with awkward names and big stacks, that calls up every screen."""

from random import Random

from poker_plugin.commands.poker import LONG_VERBS, ROOM_VERBS, WATCHER_VERBS
from poker_plugin.text.questions import QUESTIONS
from poker_plugin.typeclasses import dealer
from poker_plugin.typeclasses.tables import HoldemTable, OneCardTable, PaiGowTable, StayOrFoldTable

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Elder of Lower Saxony"
BILLION = 10**9
GAMES = {
    "holdem": (
        HoldemTable,
        {"small_blind": 500_000, "big_blind": 1_000_000, "ante": 1_000, "rake": 5, "odds": True}
        | {"min_buy_in": BILLION, "max_buy_in": 2 * BILLION},
    ),
    "one-card": (OneCardTable, {"stake": 1_000_000}),
    "stay-or-fold": (StayOrFoldTable, {"stake": 100_000}),
    "pai-gow": (PaiGowTable, {"min_buy_in": BILLION, "max_buy_in": BILLION, "jackpot_growth": 9}),
}
_ASKED = ("table", *(f"table {question}" for question in QUESTIONS))
_AFTERWARDS = (
    *("poker", "poker rules", "poker history", "poker history last", "chips", "chips log"),
    *("poker style", "poker dance", "poker admin", "poker admin list", "poker admin report"),
    *("poker admin bank", "poker admin grant", "stand", "poker table", "sit 1"),
)
HELP = [f"help {verb.key}" for verb in (*ROOM_VERBS, *WATCHER_VERBS, *LONG_VERBS)]


def session(card_room, monkeypatch, game, *styles, **flags):
    """A player and a watcher with these styles and protocol flags, once they have seen it all."""
    rng = Random(game)
    monkeypatch.setattr(dealer, "_RANDOM", rng)
    typeclass, rules = GAMES[game]
    card_room.table.delete()
    table = card_room.add_table("the great round table of polished walnut", typeclass, **rules)
    clients = [card_room.player(name, "Admin") for name in ("Ann", LONG_NAME, "王小明", "Dee")]
    ann, *_, dee = clients
    for client in (ann, dee):
        client.session.protocol_flags.update(flags)
        client.markup.clear()
        for style in styles:
            client.send(f"poker style {style}")
    for client in clients[:3]:
        table.bank.grant(client.character, 5 * BILLION, "a test")
        client.send("sit")
    dee.send("poker watch")
    card_room.deal()
    for turn in range(5):
        for client in clients[:3]:
            if moves := {action["verb"] for action in client.gmcp[-1]["actions"]}:
                if client is ann and turn in (1, 2):
                    _ask_everything(ann, dee)
                client.send(_move(moves))
        card_room.wait(1)
    card_room.wait(40)
    for line in _AFTERWARDS:
        ann.send(line)
        card_room.wait(0)
    assert card_room.audit() == []
    return ann, dee


def _ask_everything(player, watcher):
    for line in (*_ASKED, "show", "bet 1x", "bet 1", "poker hint", "poker odds")[::-1]:
        if line != "bet 1" or not any(a.get("min", 9) <= 1 for a in player.gmcp[-1]["actions"]):
            player.send(line)
    for line in _ASKED:
        watcher.send(line)


def _move(verbs):
    lines = {"split": "split best", "bet": "bet 25 fortune 5 acehigh 5 progressive"}
    verb = next(each for each in ("call", "check", "show", "deal", *lines) if each in verbs)
    return lines.get(verb, verb)
