"""Every command, from every role, at every kind of table, in a seeded order: none logs an error."""

from random import Random

import pytest
from evennia.utils import logger
from evennia.utils.create import create_object

from poker_plugin.commands import admin, poker
from poker_plugin.runtime import transaction
from poker_plugin.typeclasses import tables
from poker_plugin.typeclasses.deck import DeckOfCards

CASH = {"seats": 3, "odds": True, "hints": True, "straddle": "optional", "rake": 5, "jackpot": 50}
SOON = {"countdown": 0, "min_players": 3, "seats": 3, "odds": True}
KINDS = {
    "holdem": (tables.HoldemTable, CASH),
    "with bots": (tables.HoldemTable, {"seats": 4, "bots": 1}),
    "stud": (tables.CashTable, {"variant": "stud", "seats": 3}),
    "draw": (tables.CashTable, {"variant": "badugi", "seats": 3}),
    "dealer's choice": (tables.CashTable, {"variant": "dealers-choice", "seats": 3}),
    "home game": (None, {}),
    "sit-and-go": (tables.TournamentTable, SOON),
    "still to start": (tables.TournamentTable, {"min_players": 6}),
    "set start": (tables.TournamentTable, {"schedule": "every 6 hours"}),
    "several tables": (tables.TournamentTable, SOON | {"seats": 2, "max_players": 9, "late": 600}),
    "one-card": (tables.OneCardTable, {"seats": 3, "stake": 10}),
    "stay or fold": (tables.StayOrFoldTable, {"seats": 3, "stake": 10}),
    "pai gow": (tables.PaiGowTable, {"seats": 3}),
}
# What may follow each verb, beside nothing.
TEXTS = {
    "auto": ["straddle on", "topup 300", "topup 20bb", "muck on", "time on"],
    "next": ["fold", "call 2bb", "c", "off"],
    "table": ["cards", "board", "pot", "stacks", "turn", "elm 2"],
    **dict.fromkeys(("bet", "raise"), ("min", "50%")),
    **dict.fromkeys(("sit", "wait", "rebuy"), ("max", "20bb")),
    **dict.fromkeys(("watch", "who"), ("elm 2",)),
    **{"chips": ["log", "buy 5"], "history": ["last"], "back": ["post"], "choose": ["razz"]},
    **{"draw": ["all"], "split": ["best"], "stats": ["top"], "picture": ["menu", "last"]},
    **{"host": ["remove Bob"], "invite": ["Fay"], "say": ["hello"], "click": ["0 call"]},
    **{"style": ["words"], "news": ["on"], "break": ["1 hour"], "hands": ["razz"]},
}
FOR_STAFF = {"set": "clock 40", "kick": "Bob", "log": "Ann", "bot": "add novice"}


def lines_for(client):
    if client.account.check_permstring("Admin"):
        tasks = [*admin._FOR_STAFF, *admin._FOR_BANKERS]
        return [f"poker admin {task} {FOR_STAFF.get(task, '')}" for task in tasks]
    verbs = sorted({*poker._BY_NAME, "help", "buyin", "c", "leave"} - {"admin"})
    return [f"poker {verb} {text}" for verb in verbs for text in ("", *TEXTS.get(verb, ()))]


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_is_logged_as_an_error(card_room, garden, monkeypatch, settings, tmp_path, kind):
    settings.POKER_COMMANDS_A_MINUTE, settings.GAME_DIR = 0, str(tmp_path)
    rng, errors, (typeclass, rules) = Random(kind), [], KINDS[kind]
    monkeypatch.setattr(transaction, "_RANDOM", Random(kind))
    for name in ("log_trace", "log_err"):
        monkeypatch.setattr(logger, name, lambda *words: errors.append(logger.format_exc()))
    card_room.table.delete()
    ann, bob, cyd, dee, eve, fay, gus = map(
        card_room.player, ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus"]
    )
    if typeclass:
        card_room.add_table("elm", typeclass, **rules)
    else:
        create_object(DeckOfCards, "deck", ann.character)
        ann.send("poker host")
    # What gives each their role: two players, one away, a watcher, a waiter, and two outsiders.
    roles = {ann: ["sit", "poker back"], bob: ["sit", "poker back"], cyd: ["sit", "poker away"]}
    roles |= {dee: ["stand", "poker watch"], eve: ["poker wait"], fay: ["stand"], gus: []}
    roles[staff := card_room.player("Ada", "Admin")] = ["poker admin resume"]
    gus.character.location = garden

    def type_in(client, line):
        answer = client.send(line)
        assert not errors, f"{client.character.key}: {line}\n{errors[0]}"
        assert "gone wrong" not in answer

    for client in (ann, bob, cyd, dee, eve):
        for line in roles[client]:
            type_in(client, line)
    script = [(client, line) for client in roles if client != bob for line in lines_for(client)]
    for client, line in rng.sample(script, len(script)):
        type_in(client, line)
        changes_role = any(verb in line for verb in CHANGES_ROLES)
        for again in roles[client] if changes_role or client is staff else ():
            type_in(client, again)
        if rng.random() < 0.1:
            type_in(bob, rng.choice(["sit", "c", "deal", "bet 5", "draw none", "split best"]))
            card_room.wait(rng.choice([1, 5]))
    assert (errors, card_room.audit()) == ([], [])


CHANGES_ROLES = ("sit", "stand", "leave", "wait", "watch", "away", "back", "buyin")
