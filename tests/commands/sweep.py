"""A session at each game, with awkward names and big stacks, that calls up every screen."""

from random import Random

from poker_plugin.runtime import transaction
from poker_plugin.text.questions import QUESTIONS
from poker_plugin.typeclasses.tables import (
    CashTable,
    HoldemTable,
    OneCardTable,
    PaiGowTable,
    StayOrFoldTable,
    TournamentTable,
)

WIDTH = 40
BILLION = 10**9
_HIGH_STAKES = {"big_blind": 1_000_000, "min_buy_in": BILLION, "max_buy_in": 2 * BILLION}
GAMES = {
    "holdem": (
        HoldemTable,
        {"small_blind": 500_000, "big_blind": 1_000_000, "ante": 1_000, "rake": 5, "odds": True}
        | {"hints": True, "min_buy_in": BILLION, "max_buy_in": 2 * BILLION},
    ),
    "tournament": (
        TournamentTable,
        {"entry": BILLION, "stack": BILLION, "small_blind": 10**7, "big_blind": 2 * 10**7}
        | {"min_players": 6, "level_time": 20, "ante_level": 1},
    ),
    "omaha": (CashTable, {"variant": "omaha", "rake": 5, **_HIGH_STAKES}),
    "razz": (CashTable, {"variant": "razz", "rake": 5, **_HIGH_STAKES}),
    "triple-draw": (CashTable, {"variant": "triple-draw", **_HIGH_STAKES}),
    "one-card": (OneCardTable, {"stake": 1_000_000}),
    "stay-or-fold": (StayOrFoldTable, {"stake": 100_000}),
    "pai-gow": (PaiGowTable, {"min_buy_in": BILLION, "max_buy_in": BILLION, "jackpot_growth": 9}),
}
# By name: what they type after `poker style`, and their client's flags.
PLAYERS = {
    "Ann": ("letters brief", {"MXP": True}),
    "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwaren Sr": ("symbols", {}),
    "王小明" * 5: ("colours", {"UTF-8": True, "MXP": True}),
    "Lars of the Long Road": ("large", {}),
    "Wanda": ("words brief", {"MXP": True}),
    "Rita": ("large", {"SCREENREADER": True, "UTF-8": True}),
}
WATCHERS = {"Dee": ("large", {}), "Bram": ("letters", {"SCREENREADER": True})}
_ASKED = ("table", *(f"table {question}" for question in QUESTIONS))
_IN_TURN = ("show", "poker bet 1z", "poker hint", "poker time")
_OF_THE_GAME = ("poker", "poker rules", "poker history", "poker history last", "poker admin")
_OF_THE_ROOM = (
    *("chips", "chips log", "poker style", "poker dance", "poker odds", "poker admin list"),
    *("poker admin report", "poker admin bank", "poker admin grant", "poker auto"),
    *("poker stats", "poker stats top", "poker admin bot", "poker admin bot x"),
    *("poker next", "poker next call 20", "poker wait"),
)


def add_house_tables(card_room):
    for name, game in {"ash": "one-card", "elm": "stay-or-fold", "fir": "pai-gow"}.items():
        card_room.add_table(name, GAMES[game][0])


def narrow(card_room, *names):
    clients = [card_room.player(name, "Admin") for name in names]
    for name, client in zip(names, clients, strict=True):
        style, flags = (PLAYERS | WATCHERS)[name]
        client.session.protocol_flags.update(flags, SCREENWIDTH={0: WIDTH})
        client.markup.clear()  # of Evennia's own greetings
        client.send(f"poker style {style}")
    return clients


def session(card_room, monkeypatch, game):
    """Everyone, by name, once they have seen it all."""
    monkeypatch.setattr(transaction, "_RANDOM", Random(game))
    typeclass, rules = GAMES[game]
    card_room.table.delete()
    table = card_room.add_table("the great round table of polished walnut", typeclass, **rules)
    names = [*PLAYERS, *WATCHERS]
    everyone = dict(zip(names, narrow(card_room, *names), strict=True))
    players = [everyone[name] for name in PLAYERS]
    for client in players:
        table.bank.grant(client.character, 5 * BILLION, "a test")
        client.send("sit")
    for name in WATCHERS:
        everyone[name].send("poker watch")
    card_room.deal()
    for turn in range(6):
        for client in players:
            if verbs := {action["verb"] for action in client.gmcp[-1]["actions"]}:
                if turn == 1:
                    _type(card_room, [client], *_ASKED, *_IN_TURN)
                client.send(_move(verbs))
        if turn == 1:
            _type(card_room, map(everyone.get, WATCHERS), *_ASKED)
        card_room.wait(1)
    card_room.wait(40)
    if game == "tournament":
        _shove_to_the_end(card_room, players)
    _type(card_room, players[3:], *_OF_THE_GAME, *(_OF_THE_ROOM if game == "holdem" else ()))
    _type(card_room, players, "stand")
    assert card_room.audit() == []
    return everyone


def _shove_to_the_end(card_room, players):
    for _ in range(60):
        if any(client.gmcp[-1]["tournament"]["stage"] == "over" for client in players):
            return
        for client in players:
            if client.gmcp[-1]["actions"]:
                client.send("allin")
        card_room.wait(5)
    raise AssertionError("the tournament has not ended")


def _type(card_room, clients, *lines):
    for client in clients:
        for line in lines:
            client.send(line)
            card_room.wait(0)


def _move(verbs):
    if verbs & {"draw", "bring"}:
        return "draw all" if "draw" in verbs else "bring"
    lines = {"split": "split best", "bet": "bet 25 fortune 5 acehigh 5 progressive"}
    verb = next(each for each in ("call", "check", "show", "deal", *lines) if each in verbs)
    return lines.get(verb, verb)
