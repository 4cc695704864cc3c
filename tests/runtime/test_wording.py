import ast
import re
from inspect import cleandoc
from io import StringIO
from itertools import combinations

import pytest
from django.core.management import CommandError, call_command

from poker_plugin.commands.moves import MOVES
from poker_plugin.commands.poker import LONG_VERBS, ROOM_VERBS, WATCHER_VERBS, CmdPoker
from poker_plugin.commands.seats import CmdBuyIn
from poker_plugin.games import kinds
from poker_plugin.runtime import wording
from poker_plugin.text import messages, rewording
from tests.commands.playing import play
from tests.commands.sweep import add_house_tables
from tests.runtime.checks import mistakes


def listed(*words):
    out = StringIO()
    call_command("poker_messages", *words, stdout=out)
    return ast.literal_eval(f"{{{out.getvalue()}}}")


def test_an_owner_rewords_narration_refusals_terms_and_help(players, settings):
    ann, bob, cyd = players
    settings.POKER_MESSAGES = {
        "call": "{name} sees the {amount}",
        "call.you": "You see it",
        "fold": "",
        "refusal.not_your_turn": "Easy, {{partner}}.",
        "term.kings": "cowboys",
        "help.rebuy": "Dig deeper, {friend}.",
    }
    assert not mistakes()
    assert bob.send("fold").startswith("Easy, {partner}.")
    assert ann.send("show") == "You hold Kd Kh, a pair of cowboys."
    cyd.read()
    assert ann.send("call") == "You see it."
    bob.send("fold")
    assert cyd.read().startswith("Ann sees the 2.\nYour turn")
    assert "Dig deeper, {friend}." in ann.send("help poker rebuy")
    settings.POKER_MESSAGES = {}
    assert cyd.send("check").startswith("You check.")
    assert ann.send("show").startswith("You hold Kd Kh, a pair of kings.")


def test_a_games_own_section_comes_before_the_houses(card_room, settings):
    settings.POKER_MESSAGES = {
        "house.prompt_deal": "Again?",
        "stay-or-fold.rules": "Pay {deal:>3} and pray.",
        "pai-gow.line_five_aces": "the impossible",
        "house.row_house": "Madame Wu",
    }
    dee = card_room.player("Dee")
    add_house_tables(card_room)
    assert "Pay   1 and pray." in dee.send("poker rules elm")
    assert "the impossible 400" in dee.send("poker rules fir")
    assert "Type deal to pay 1" in dee.send("sit elm")
    dee.send("stand")
    dee.send("sit ash")
    assert "Madame Wu" in dee.send("table")


def test_the_chips_are_renamed_but_not_their_command_or_anybodys_name(card_room, settings):
    settings.POKER_CHIP_NAMES = ("ember", "embers")
    chip = card_room.player("Mr chips")
    assert chip.send("chips").endswith("You have 1,000 embers.")
    assert chip.send("chips x").startswith("Type chips, chips buy <embers>, chips sell <embers>")
    assert "with 150 embers." in chip.send("sit 150 Embers")
    assert "Mr chips" in chip.send("table")
    assert chip.send("poker rebuy 1") == "You add 1 ember."
    assert chip.send("poker rebuy 1.5") == "Embers come in whole numbers."
    assert re.search(r"\n  chips +count your embers", chip.send("help poker"))
    commands = r"\{chips[^}]*\}|(\|w|^ +)chips\b|chips (buy|sell|log)"
    left = {
        key: text
        for key, text in listed().items()
        if re.search(r"(?i)\bchips?\b", re.sub(commands, "", text, flags=re.MULTILINE))
    }
    assert left == {"typed.chips": "chips"}


MISTAKES = [
    ({"fodl": "x"}, "There is no message 'fodl'. Did you mean 'fold'"),
    ({"not_your_turn": "x"}, "Did you mean 'refusal.not_your_turn'?"),
    ({"help.dance": "x"}, "There is no message 'help.dance'"),
    ({"bet": "{who} bets"}, "'bet' cannot have {who}: it takes only {name}, {amount:,}."),
    ({"bet": "{name:,}"}, "'bet' cannot have {name:,}"),
    ({"bet": "{name.upper}"}, "'bet' cannot have {name.upper}"),
    ({"bet": "{name!r}"}, "'bet' cannot have {name!r}"),
    ({"fold.you": "{}"}, "'fold.you' cannot have {}: it takes no placeholder."),
    ({"bet": "{name"}, "'bet' has a brace with no partner"),
    ({"bet": None}, "'bet': None will not do"),
    ({"bet": ("one", "two")}, "'bet' takes one text, since it counts nothing."),
    ({"rebuys": ("a", "b", "c")}, "'rebuys' takes one text, or 2 for its plurals."),
    ({"typed.call": "fold"}, "'typed.call' cannot be 'fold', which already stands for"),
    ({"typed.call": ""}, "'typed.call' must be plain text"),
    ({"letter.hearts": "c"}, "'letter.hearts' cannot be 'c', which already stands for"),
    (["bet"], "POKER_MESSAGES must be like"),
]


@pytest.mark.parametrize(("messages", "cause"), MISTAKES)
def test_a_mistake_is_passed_over_and_reported(players, settings, messages, cause):
    good = {"call.you": "You see it"}
    settings.POKER_MESSAGES = messages | good if isinstance(messages, dict) else messages
    assert cause in mistakes()
    assert players[0].send("call") == (
        "You see it." if isinstance(messages, dict) else "You call 2."
    )
    assert players[1].send("bet 10") == "You raise to 10."


@pytest.mark.parametrize(
    "names", ["ab", ("gem",), ("gem", ""), ("gem", "{gems}"), ("|rgem", "gems"), (1, 2)]
)
def test_the_chips_need_two_plain_names(card_room, settings, names):
    settings.POKER_CHIP_NAMES = names
    assert "a singular and a plural" in mistakes()
    assert card_room.player("Ann").send("chips").endswith("You have 1,000 chips.")


def test_the_listing_is_itself_a_good_setting(players, settings):
    settings.POKER_MESSAGES = listed()
    assert not mistakes()
    play((players[0], "call"))
    assert listed("You", "small blind")["small_blind.you"] == "You post the small blind, {amount:,}"
    assert "fold" not in listed("small blind")
    with pytest.raises(CommandError, match="No message has all those words"):
        listed("xyzzy")


def test_the_help_that_is_read_from_the_source_is_that_of_the_commands():
    verbs = (CmdPoker, *ROOM_VERBS, *WATCHER_VERBS, *MOVES, *LONG_VERBS, CmdBuyIn)
    assert {key: text for key, text in wording.originals().items() if key.startswith("help.")} == {
        f"help.{verb.key.removeprefix('poker ')}": cleandoc(verb.__doc__) for verb in verbs
    }


@pytest.mark.parametrize("kind", ["MESSAGES", "REFUSALS"])
def test_no_two_parts_of_a_section_share_a_key(kind):
    section = kinds.MESSAGES[messages.COMMON if kind == "MESSAGES" else "refusal"]
    others = [each for each in kinds.MESSAGES.values() if each is not section]
    parts = [
        part
        for name, part in (vars(messages) | vars(kinds) | {"MESSAGES": messages.MESSAGES}).items()
        if name.endswith(kind) and not any(part is each for each in others)
    ]
    assert [key for one, other in combinations(parts, 2) for key in one if key in other] == []
    assert len(rewording.by_key(kinds.MESSAGES)) == sum(map(len, kinds.MESSAGES.values()))
