"""Which lines go to the table, in a game that has its own uses for our words."""

import evennia
import pytest
from django.utils.module_loading import import_string
from evennia.commands.default.muxcommand import MuxCommand

from poker_plugin.commands import routing
from poker_plugin.typeclasses.tables import CashTable, PaiGowTable, StayOrFoldTable
from tests.commands.own_game import channel, exit_called, give
from tests.runtime.checks import mistakes

SHOP = {
    "start": lambda caller: ("The shop.", [{"key": "call", "desc": "the clerk", "goto": "clerk"}]),
    "clerk": lambda caller: ("The clerk comes.", [{"key": "back", "goto": "start"}]),
}


@pytest.mark.parametrize(
    "options", [{}, {"cmdset_mergetype": "Union"}, {"cmdset_priority": 50}], ids=str
)
def test_a_menu_gets_a_bare_verb_and_poker_still_reaches_the_table(players, options):
    ann, bob, _ = players
    evennia.EvMenu(ann.character, SHOP, **options)
    assert "poker call 2" in ann.send("poker table")
    assert "The clerk comes." in ann.send("call")
    assert "Ann calls" not in bob.read()
    assert ann.send("poker call") == "You call 2."
    assert "The shop." in ann.send("back")


def test_a_prompt_gets_all_but_poker_with_a_verb(players):
    ann, answers = players[0], []
    get_input = import_string("evennia.utils.evmenu.get_input")
    get_input(ann.character, "Well?", lambda _who, _prompt, answer: answers.append(answer) or True)
    replies = [ann.send(line) for line in ("fold", "poker is fun", "poker", "poker call", "stand")]
    assert answers == ["fold", "poker is fun", "poker", "stand"]
    assert replies[3] == "You call 2."


def test_an_editor_gets_every_line(players):
    ann = players[0]
    editor = evennia.EvEditor(ann.character)
    ann.send("fold")
    ann.send("poker fold")
    assert editor.get_buffer().split("\n") == ["fold", "poker fold"]


@pytest.mark.parametrize(
    "state",
    [
        {"mergetype": "Replace", "priority": 1},
        {"mergetype": "Replace"},
        {"mergetype": "Intersect", "priority": 5},
        {"no_objs": True},
    ],
    ids=str,
)
def test_a_state_gets_a_bare_verb_until_it_is_over(players, state):
    ann = players[0]
    dead = give(ann.character, "look", **state)
    assert "not available" in ann.send("call")
    ann.character.cmdset.remove(dead.key)
    assert ann.send("call") == "You call 2."


def test_a_state_may_take_away_just_one_verb(players):
    ann = players[0]
    give(ann.character, "raise", mergetype="Remove", priority=1)
    assert "not available" in ann.send("raise 10")
    assert ann.send("call") == "You call 2."


@pytest.mark.parametrize("holder", ["character", "account"])
def test_a_command_that_shares_a_name_keeps_its_others_and_its_help(players, holder):
    ann, bob, cyd = players
    give(getattr(cyd, holder), "score", "check", "sc", priority=-10 * (holder == "account"))
    give(getattr(ann, holder), "call", "summon", priority=-10 * (holder == "account"))
    assert ann.send("call my horse") == "The game's call: my horse"
    assert ann.send("summon") == "The game's call:"
    assert "About our call." in ann.send("help call")
    assert "Match the bet" in ann.send("poker help call")
    assert (ann.send("CALL"), bob.send("call")) == ("You call 2.", "You call 1.")
    assert [cyd.send(line) for line in ("score", "sc", "check sword")] == [
        *["The game's score:"] * 2,
        "The game's score: sword",
    ]
    assert "About our score." in cyd.send("help score")
    assert cyd.send("check").startswith("You check.")
    cyd.send("stand")
    assert cyd.send("check") == "The game's score:"


LINES = {
    "holdem": (
        ["raise 10", "raise to half pot", "bet20", "call all", "all in", "table pot", "stand up"],
        ["raise shield", "bet on the grey", "fold 2", "show Bob", "table manners", "stand guard"],
    ),
    "triple-draw": (["draw Kd 9s", "draw none", "draw"], ["draw sword", "draw a card"]),
    "stay-or-fold": (["deal", "turn", "call 1"], ["deal 5", "turn left", "turn 90"]),
    "pai-gow": (["bet 25 fortune 5", "split best", "split K 9"], ["split loot", "bet my hat"]),
}


@pytest.mark.parametrize("game", LINES)
def test_only_a_line_that_is_a_move_goes_to_the_table(card_room, game):
    typeclass = {"stay-or-fold": StayOrFoldTable, "pai-gow": PaiGowTable}.get(game)
    table = card_room.add_table(
        "elm", typeclass or CashTable, **{} if typeclass else {"variant": game}
    )
    ann, (ours, theirs) = card_room.player("Ann"), LINES[game]
    table.sit(ann.character)
    for word in {line.split()[0].rstrip("20") for line in ours + theirs}:
        give(ann.character, word)
    assert [line for line in theirs + ours if "The game's" in ann.send(line)] == theirs


def test_with_no_command_of_the_games_a_mistyped_move_is_explained(players):
    assert "'my horse' is not an amount" in players[0].send("call my horse")


def test_a_prompt_says_poker_before_a_word_that_an_exit_takes(card_room):
    [ann] = card_room.seat("Ann", table=card_room.add_table("elm", StayOrFoldTable))
    ann.send("deal")
    assert "(or type turn)" in ann.send("flop")
    river = exit_called(card_room, "river")
    assert "(or type poker river)" in ann.send("turn")
    assert "  poker river" in ann.send("poker rules")
    river.delete()
    assert "(or type river)" in ann.send("table")


def test_every_message_does_so_and_only_for_whom_the_word_is_taken(card_room):
    ann, bob = card_room.player("Ann"), card_room.player("Bob")
    give(ann.character, "sit")
    give(ann.character, "chips")
    channel("fold", ann)
    exit_called(card_room, "stand")
    assert "Type poker sit to play" in ann.send("poker")
    assert "Type poker sit to play" in ann.send("poker rebuy")
    assert "Type sit to play" in bob.send("poker")
    assert ann.send("poker chips x").startswith("Type poker chips, poker chips buy <chips>")
    assert ann.send("sit down") == "The game's sit: down"
    assert "Type table to see the game, or poker stand to leave." in ann.send("poker sit")
    bob.send("sit")
    card_room.deal()
    assert ann.read().endswith("call 1, raise 4-200, or poker fold")
    ann.send("raise 6")
    assert bob.read().endswith(", or fold")


def test_a_channel_called_poker_gets_all_but_our_verbs(card_room, players):
    ann, bob, cyd = players
    dee = card_room.player("Dee")
    channel("poker", ann, bob, dee, aliases=["pk"])
    nicks = [each.value for each in bob.account.nicks.all()]
    dee.read()
    assert "you will fold" in bob.send("poker next fold")
    assert "you will fold" in bob.send("POKER  next fold")
    assert "earlier moment" in ann.send("poker click 00000000 call")
    assert ann.send("poker call").startswith("You call 2.")
    assert dee.read() == ""
    for start, words in (
        ("poker", "anyone up for a game?"),
        ("poker", "callers wanted"),
        ("pk", "fold"),
        ("channel poker =", "fold"),
    ):
        ann.send(f"{start} {words}")
        assert dee.read() == f"[poker] {ann.account.key}: {words}"
    assert [each.value for each in bob.account.nicks.all()] == nicks
    assert "Type poker tables to see how to play." in dee.send("look oak")
    assert "Poker tables here" in dee.send("poker tables")
    assert "Poker tables here" in cyd.send("poker")


def test_a_click_from_far_away_is_not_broadcast_either(card_room):
    ann, bob = card_room.player("Ann"), card_room.player("Bob")
    channel("poker", ann, bob)
    card_room.table.location = None
    bob.read()
    assert "To say it on the channel" in ann.send("poker click 00000000 next fold")
    assert bob.read() == ""
    assert "not seated" in card_room.player("Cyd").send("poker call")


def test_a_players_own_nick_for_one_line_still_works(players):
    ann = players[0]
    ann.send("nick poker check = poker call")
    assert ann.send("poker check") == "You call 2."


def test_a_prompt_knows_of_a_nick_that_takes_only_a_move_with_an_amount(players):
    players[0].send("nick raise $1 = pose raises $1")
    assert players[0].send("table").endswith("call 2, poker raise 4-200, or fold")


def test_a_longer_name_of_the_games_is_the_games(players):
    give(players[0].character, "stand up")
    assert players[0].send("stand up") == "The game's stand up:"
    assert "You leave" in players[0].send("stand")


def test_the_games_own_poker_gets_all_but_our_verbs(players):
    ann = players[0]
    give(ann.character, "poker")
    give(ann.character, "poker rules")
    assert ann.send("poker the fire") == "The game's poker: the fire"
    assert ann.send("poker rules") == "The game's poker rules:"
    assert ann.send("poker call") == "You call 2."


def test_with_no_bare_verbs_everything_is_typed_after_poker(card_room, settings):
    settings.POKER_BARE_VERBS = False
    ann, bob = card_room.player("Ann"), card_room.player("Bob")
    assert "Maybe you meant" not in ann.send("sit").replace('Maybe you meant "@set', "")
    assert "Type poker table to see the game, or poker stand to leave." in ann.send("poker sit")
    bob.send("poker sit")
    card_room.deal()
    assert ann.read().endswith("poker call 1, poker raise 4-200, or poker fold")
    assert "not available" in ann.send("call")
    assert ann.send("poker call") == "You call 1."


def test_an_owner_adds_words_for_verbs(card_room, settings):
    settings.POKER_ALIASES = {"fold": ["passe", "se coucher"], "sit": "assis", "call": ["Suivre"]}
    ann, bob, cyd = (card_room.player(name) for name in ("Ann", "Bob", "Cyd"))
    for client, line in ((ann, "assis"), (bob, "poker assis 100"), (cyd, "sit")):
        assert "You sit down" in client.send(line)
    card_room.deal()
    assert "you will fold" in bob.send("poker next passe")
    assert "Throw your cards away" in bob.send("help passe")
    assert ann.send("suivre 2").startswith("You call 2.")
    assert cyd.send("se coucher").startswith("You fold.")
    assert not mistakes()


@pytest.mark.parametrize(
    ("aliases", "cause"),
    [
        ({"fodl": ["x"]}, "There is no verb 'fodl'. Did you mean 'fold'"),
        ({"fold": ["call"]}, "'call' is already a word for 'call'"),
        ({"fold": ["", 3]}, "3 will not do"),
        (["passe"], "POKER_ALIASES must be like"),
    ],
)
def test_a_bad_alias_is_passed_over(players, settings, aliases, cause):
    settings.POKER_ALIASES = aliases
    assert cause in mistakes()
    assert players[0].send("call") == "You call 2."


def test_the_games_command_hooks_run_once_for_each_of_ours(players, monkeypatch):
    def stunned(self):
        if self.caller.db.stunned:
            self.msg("You are stunned.")
            return True

    monkeypatch.setattr(MuxCommand, "at_pre_cmd", stunned)
    monkeypatch.setattr(MuxCommand, "at_post_cmd", lambda self: self.msg(f"<{self.obj.key}>"))
    ann, bob, _ = players
    ann.character.db.stunned = True
    assert {ann.send(line) for line in ("raise 10", "poker raise 10", "chips")} == {
        "You are stunned."
    }
    ann.character.db.stunned = False
    assert ann.send("poker raise 10") == "You raise to 10.\n<Ann>"
    assert bob.send("call") == "You call 9.\n<Bob>"


def test_a_fault_of_ours_leaves_the_line_to_the_game(players, monkeypatch):
    give(players[0].character, "call")
    monkeypatch.setattr(routing, "_is_free", lambda *_: 1 / 0)
    assert players[0].send("call") == "The game's call:"
