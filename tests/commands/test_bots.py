from dataclasses import dataclass
from unittest.mock import patch

import pytest
from evennia.utils.create import create_object
from twisted.internet.defer import Deferred, DeferredLock

from poker_plugin import signals
from poker_plugin.bots import Action
from poker_plugin.bots.poker import players as shipped
from poker_plugin.games.poker.variants import VARIANTS
from poker_plugin.runtime import advice, policies
from poker_plugin.typeclasses.tables import OneCardTable
from tests.commands.playing import restart, stacks
from tests.runtime.checks import mistakes

HERE = "tests.commands.test_bots"
SEEN = []


def spy(view, options, rng):
    SEEN.append(view)
    return Action(options[-1].verb, options[-1].max)


@dataclass
class Stubborn:
    verb: str

    def __call__(self, view, options, rng):
        return Action(self.verb, options[-1].min)


always_raises = Stubborn("raise")


def raises_an_error(view, options, rng):
    raise KeyError("oops")


def bets_too_much(view, options, rng):
    return Action("raise", 10**6)


def returns_a_word(view, options, rng):
    return "call"


ADDED = {
    "": "regular Cog",
    "SHARK": "shark Cog",
    "a novice to the oak table": "novice Cog",
    "oak shark named Old Tom": "shark Old Tom",
    "shark Grimble": "shark Grimble",
    "shark at oak table = Sue": "shark Sue",
    "called 'Mag the Oak'": "regular Mag the Oak",
}


@pytest.mark.parametrize(("typed", "entry"), ADDED.items())
def test_staff_add_one_as_they_would_say_it(card_room, builder, typed, entry):
    assert "now plays at oak table" in builder.send(f"poker admin bot add {typed}")
    assert list(card_room.table.db.roster) == [entry]


REFUSED = {
    "add sharc": "'sharc' is neither a table here nor a level",
    "add shark named": "Usage: poker admin bot add",
    "add shark named |rRed": "will not do as a name",
    "add shark named #1": "will not do as a name",
    "add shark named cog": "already has a computer player called",
    "add shark as nobody": "There is nobody called 'nobody'",
    "add shark as Bea": "Bea is not an NPC",
    "add narrow": "Only poker tables have computer players",
    "remove oak Zed": "Name the computer player to remove: Cog, or all",
}


@pytest.mark.parametrize(("typed", "cause"), REFUSED.items())
def test_a_mistake_changes_nothing(card_room, builder, typed, cause):
    builder.send("poker admin bot add")
    if "narrow" in typed:
        create_object(OneCardTable, "narrow table", card_room.room)
    assert cause in builder.send(f"poker admin bot {typed}")
    assert list(card_room.table.db.roster) == ["regular Cog"]


def test_players_may_not_and_a_seat_is_left_for_a_person(card_room, builder):
    assert "now plays" not in card_room.player("Ann").send("poker admin bot add")
    card_room.table.configure(seats=2)
    builder.send("poker admin bot add")
    assert "would leave none of 2 seats" in builder.send("poker admin bot add")


def test_one_that_is_removed_plays_its_hand_out_and_takes_its_chips_home(card_room, builder):
    card_room.table.configure(bots=2, roster=["shark Sue"])
    (ann,) = card_room.seat("Ann")
    card_room.deal()
    assert "Sue, shark\n  Cog, regular\n  Gear, regular" in builder.send("poker admin bot")
    assert "Cog" in builder.send("poker admin bot remove cog")
    assert list(stacks(ann)) == ["Ann", "Sue (bot)", "Cog (bot)", "Gear (bot)"]
    while ann.gmcp[-1]["hand"] == 1:
        ann.send("fold")
        card_room.wait(3)
    assert list(stacks(ann)) == ["Ann", "Sue (bot)", "Gear (bot)"]
    ann.send("stand")
    builder.send("poker admin bot remove all")
    assert "has no computer players" in builder.send("poker admin bot remove")
    assert card_room.audit() == []


def test_an_npc_plays_while_it_is_in_the_room_and_its_game_hears_of_it(card_room, builder):
    mag, sat = create_object(key="Mag", location=card_room.room), []
    builder.send("poker admin bot add shark as mag")
    mag.key = "Old |rMag|n"
    with patch.object(
        signals.player_sat, "send_robust", lambda _, **facts: sat.append(facts) or []
    ):
        (ann,) = card_room.seat("Ann")
    assert list(stacks(ann)) == ["Ann", "Old Mag (bot)"]
    assert {each["character"] for each in sat} == {ann.character, mag}
    assert card_room.bank.balance(mag) == 0
    mag.location = None
    card_room.wait(5)
    assert list(stacks(ann)) == ["Ann"]
    assert card_room.audit() == []


def test_an_owners_policy_sees_only_its_own_cards_and_habits_outlast_a_reload(card_room, settings):
    settings.POKER_BOTS = {"Spy": f"{HERE}.spy"}
    card_room.table.configure(roster=["spy"])
    (ann,) = card_room.seat("Ann")
    for _ in range(2):
        card_room.deal()
        ann.send("call")
        card_room.wait(3)
        ann.send("fold")
        restart(card_room)
    view = SEEN[-1]
    assert [max(seat.cards) < 52 for seat in view.seats] == [False, True]
    assert view.habits[0][:2] == (1, 1)  # Ann folded and called in the first hand


def test_a_policy_may_be_an_object_that_cannot_be_hashed(card_room, settings):
    settings.POKER_BOTS = {"odd": f"{HERE}.always_raises"}
    card_room.table.configure(roster=["odd"])
    (ann,) = card_room.seat("Ann")
    card_room.deal()
    ann.send("call")
    card_room.wait(1)
    assert ann.read().startswith("Cog (bot) raises")


@pytest.mark.parametrize("policy", ["raises_an_error", "bets_too_much", "returns_a_word", "gone"])
def test_a_policy_that_fails_is_logged_and_the_table_plays_on(card_room, settings, policy):
    settings.POKER_BOTS = {"odd": f"{HERE}.{policy}"}
    card_room.table.configure(roster=["odd"])
    (ann,) = card_room.seat("Ann")
    card_room.deal()
    ann.send("call")
    with patch("evennia.utils.logger.log_err") as log:
        card_room.wait(1)
    assert ann.read().startswith("Cog (bot) checks.")
    assert "Cog (bot) (odd) made no legal move" in log.call_args[0][0]


def test_a_level_that_cannot_be_loaded_is_not_added(builder, settings):
    settings.POKER_BOTS = {"odd": f"{HERE}.gone"}
    assert "The level odd cannot be loaded" in builder.send("poker admin bot add odd")


def test_a_genome_file_is_a_level_and_is_checked_at_start_up(evennia_ready, settings, tmp_path):
    settings.GAME_DIR, settings.POKER_BOTS = tmp_path, {"pro": "pro.json"}
    assert "cannot read the genome" in mistakes()
    (tmp_path / "pro.json").write_text(shipped.genome_of("novice").to_json(""))
    settings.POKER_BOTS = {"pro": "pro.json"}
    assert not mistakes()
    assert vars(policies.named("pro").genome) == vars(shipped.genome_of("novice"))
    for nonsense in ("world.bots.miser", {"two words": "a.b"}, {"miser": 3}):
        settings.POKER_BOTS = nonsense
        assert "POKER_BOTS must be like" in mistakes()


def test_they_wait_for_their_tables_to_load_in_a_thread(card_room, monkeypatch):
    loading = Deferred()
    monkeypatch.setattr(advice, "in_thread", lambda _work: loading)
    monkeypatch.setattr(advice, "_loaded", {})
    monkeypatch.setattr(advice, "_loading", DeferredLock())
    card_room.table.configure(bots=1, hints=True)
    (ann,) = card_room.seat("Ann")
    card_room.deal()
    assert "still waking up" in ann.send("poker hint")
    ann.send("call")
    card_room.wait(5)
    assert ann.read() == ""
    loading.callback(None)
    assert ann.read().startswith("Cog (bot) ")


@pytest.mark.parametrize(
    ("hole", "advice"),
    [("As Ah", "The shark would raise"), ("7c 2h", "The shark would fold. This hand is too weak")],
)
def test_a_hint_gives_the_sharks_move_and_its_reason_to_the_asker_alone(card_room, hole, advice):
    card_room.table.configure(hints=True)
    ann, bob, _cyd = card_room.seat("Ann", "Bob", "Cyd")
    card_room.stack_deck("Qs Qh", "Js Jh", hole)
    card_room.deal()
    bob.read()
    assert ann.send("poker hint").startswith(advice)
    assert bob.read() == ""
    assert bob.send("poker hint") == "You have nothing to decide just now."


def test_each_variant_is_loaded_apart_and_only_when_it_is_to_be_played(card_room, monkeypatch):
    loads = []
    monkeypatch.setattr(
        advice, "in_thread", lambda work: loads.append(work.args[0].name) or Deferred()
    )
    monkeypatch.setattr(advice, "_loading", DeferredLock())
    monkeypatch.setattr(advice, "_loaded", {VARIANTS["holdem"]: True})
    card_room.table.configure(variant="horse", bots=1)
    assert loads == []
    card_room.table.configure(variant="razz")
    assert loads == ["razz"]


def draws_badly(view, options, rng):
    if options[0].verb == "draw":
        return Action("draw", cards=view.cards[:1] * (1 + len(view.drew[view.seat])))
    return Action(options[1].verb)


def test_an_owners_policy_draws_and_stands_pat_if_it_draws_what_it_cannot(card_room, settings):
    settings.POKER_BOTS = {"odd": f"{HERE}.draws_badly"}
    card_room.table.configure(variant="badugi", roster=["odd"])
    (ann,) = card_room.seat("Ann")
    card_room.deal()
    told = ""
    with patch("evennia.utils.logger.log_err") as log:
        for move in ("call", "draw none", "check"):
            told += ann.send(move)
            card_room.wait(3)
            told += ann.read()
    assert told.index("Cog (bot) draws 1") < told.index("Cog (bot) stands pat")
    assert "made no legal move" in log.call_args[0][0]


def test_hints_are_off_unless_the_owner_allows_them(players):
    assert players[0].send("poker hint") == "This table gives no hints."


def test_a_bots_name_is_not_taken_for_the_start_of_a_tables(card_room, builder):
    card_room.table.key = "Magpie table"
    card_room.table.configure(roster=["novice Mag", "shark Tom"])
    builder.send("poker admin bot remove Mag")
    assert list(card_room.table.db.roster) == ["shark Tom"]

    other = card_room.add_table("Tomb table", roster=["shark Cog"])
    assert "Which table?" in builder.send("poker admin bot remove Tom")
    assert list(other.db.roster) == ["shark Cog"]
