"""What a game may have come to rely on is all still there. More may be added.

`surface/` has it as it was released, and is only ever added to:

messages.json    each key of POKER_MESSAGES, with all the placeholders that it may have
signatures.json  the parameters of each public function, class and method; a record's are its fields
names.json       constants, attributes, commands, settings, and the paths that a game has stored
"""

import inspect
import json
import re
from io import StringIO
from pathlib import Path
from pkgutil import resolve_name

import pytest
from django.apps import apps
from django.core.management import call_command
from django.test import override_settings
from evennia.utils.create import create_object

from poker_plugin.bots import Action
from tests.releases.recording import as_web_client
from tests.runtime.checks import mistakes

MESSAGES, SIGNATURES, NAMES = (
    json.loads((Path(__file__).parent / "surface" / f"{name}.json").read_text("utf-8"))
    for name in ("messages", "signatures", "names")
)
VIEWS = []


def parameters(function):
    """As `name`, `name=default`, `*name` or `**name`; `*, name` if it is a keyword only."""
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "*, "}
    written = []
    for each in inspect.signature(function).parameters.values():
        default = getattr(each.default, "__name__", None) or repr(each.default)
        optional = "" if each.default is each.empty else f"={default}"
        written.append(f"{marks.get(each.kind.name, '')}{each.name}{optional}")
    return written


def broken_calls(kept, now):
    """The parameters that a call which worked before would trip over."""
    as_kept = [each if each in kept or "=" not in each else each.split("=")[0] for each in now]
    in_order = [each for each in kept if not each.startswith("*")]
    moved = [each for at, each in enumerate(in_order) if as_kept[at : at + 1] != [each]]
    gone = [each for each in kept if each.startswith("*") and each not in as_kept]
    needed = [
        each
        for each in now
        if each not in kept and "=" not in each and not each.replace("*, ", "").startswith("*")
    ]
    return moved + gone + needed


def start_up():
    """Have the settings read, as when a game starts."""
    apps.get_app_config("poker_plugin").ready()


def spy(view, options, rng):
    VIEWS.append(view)
    return Action("check" if any(option.verb == "check" for option in options) else "call")


@pytest.mark.parametrize(
    ("now", "broken"),
    [
        (["a", "b=1", "*, c=2"], []),
        (["a=0", "b=1", "d=3", "*, c=2", "**more"], []),
        (["a", "d=3", "b=1", "*, c=2"], ["b=1"]),
        (["a", "b=5"], ["b=1", "*, c=2"]),
        (["a", "b=1", "*, c=2", "*, d"], ["*, d"]),
    ],
)
def test_a_signature_may_only_gain_what_is_optional_and_trailing(now, broken):
    assert broken_calls(["a", "b=1", "*, c=2"], now) == broken


def test_every_public_name_takes_the_arguments_that_it_took(card_room):
    now = {name: parameters(resolve_name(name)) for name in SIGNATURES}
    assert {name: now[name] for name in now if broken_calls(SIGNATURES[name], now[name])} == {}


def test_the_records_that_were_tuples_still_unpack_in_order():
    for name in NAMES["tuples"]:
        fields = [each.split("=")[0] for each in SIGNATURES[name]]
        assert list(resolve_name(name)._fields[: len(fields)]) == fields, name


def test_constants_have_their_values_and_classes_their_members(card_room):
    assert {name: repr(resolve_name(name)) for name in NAMES["values"]} == NAMES["values"]
    assert [name for name in NAMES["others"] if resolve_name(name) is None] == []


def test_a_computer_player_of_the_games_own_is_shown_what_it_was(card_room, settings):
    settings.POKER_BOTS = {"spy": f"{__name__}.spy"}
    card_room.table.configure(roster=["spy"])
    (ann,) = card_room.seat("Ann")
    card_room.deal()
    card_room.wait(5)
    ann.send("raise 10")
    card_room.wait(5)
    view = VIEWS[-1]
    deed = next(each for each in view.deeds if each.verb == "raise")
    assert (len(view.cards), view.limit, view.min_bet) == (2, "no-limit", 2)
    assert view.seats[deed.seat].cards == (53, 53)
    assert (deed.street, deed.pot + deed.chips) == (0, 12)
    assert deed._fields[:7] == ("seat", "street", "verb", "chips", "owed", "pot", "stack")
    habits = "folds", "calls", "raises", "checks", "bets", "overbets"
    assert view.habits[deed.seat]._fields[:6] == habits


@pytest.mark.parametrize("formats", [True, False], ids=["with formats", "without"])
def test_every_message_can_be_reworded_with_all_its_placeholders(card_room, formats):
    own = {
        key: "Mine " + (kept if formats else re.sub(":[^}]*", "", kept))
        for key, kept in MESSAGES.items()
    }
    with override_settings(POKER_MESSAGES=own):
        start_up()
        assert card_room.player("Ann").send("poker stand").startswith("Mine")
        call_command("poker_messages", stdout=(listing := StringIO()))
    listed = json.loads("{" + listing.getvalue().rstrip(",\n") + "}")
    assert {key: listed.get(key) for key in own} == own


@pytest.mark.parametrize("own", [{"no such key": "Mine"}, {"fold": "{no_such_placeholder}"}])
def test_a_message_that_never_was_is_reported(evennia_ready, own):
    with override_settings(POKER_MESSAGES=own):
        assert "POKER_MESSAGES" in mistakes()


@pytest.mark.parametrize("name", NAMES["settings"])
def test_every_setting_is_still_read_and_checked(evennia_ready, name):
    with override_settings(**{name: [1]}):
        start_up()
        assert name in mistakes()


def test_the_picture_can_still_be_switched_off(card_room, settings):
    (ann,) = card_room.seat("Ann")
    pictures = as_web_client(ann)
    for drawn in (False, True):
        settings.POKER_WEB_PICTURE = drawn
        ann.send("table")
    assert len(pictures) == 1


def test_every_command_is_still_known(card_room):
    ada = card_room.player("Ada", "Admin")
    for command, words in NAMES["commands"].items():
        unknown = ada.send(f"{command} xyzzy").partition(". ")[0]  # less any suggestions
        known = [
            word
            for word in words
            if not ada.send(f"{command} {word}").startswith(unknown.replace("xyzzy", word))
        ]
        assert known == words


@pytest.mark.parametrize("path", NAMES["typeclasses"])
def test_a_new_object_stores_the_paths_that_an_old_one_has(card_room, path):
    """So that the old ones load, and a search by typeclass finds them with the new."""
    thing = create_object(path, "thing", location=card_room.room)
    assert (thing.db_typeclass_path, thing.cmdset_storage) == (path, NAMES["stored command sets"])
