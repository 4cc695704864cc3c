"""Random hands of every variant under every limit, written as PHH and read again."""

import io
import re
import tomllib
import warnings
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest
from pokerkit import HandHistory

from poker_plugin.engine import parse_cards
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import HIDDEN
from poker_plugin.engine.hand import LEAVE
from poker_plugin.engine.layout import Post
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action, Move
from poker_plugin.engine.rankings import AceToFive, High
from poker_plugin.engine.record import Participant, PlayedHand, begin
from poker_plugin.engine.variant import Forced, Street
from poker_plugin.games.poker.export import to_phh
from poker_plugin.games.poker.variants import HOLDEM, OMAHA, RAZZ, STUD, VARIANTS
from poker_plugin.history.narration import narrate_replay
from poker_plugin.history.results import replay_hand
from tests.engine.variant_hands import FullTable
from tests.games.poker.test_export import same_but_for_odd_chips
from tests.table.test_properties import random_rules, steps
from tests.table.world import World


def random_hand(variant, limit, rng):
    """Some are at a full table where nobody folds, so that the deck runs out."""
    game = Poker(variant)
    crowded, leaving = rng.random() < 0.2, rng.choice([0, 0, 0.08])
    deck = tuple(rng.sample(variant.deck, len(variant.deck)))
    setup = (FullTable(variant) if crowded else game).random_setup(deck, rng)
    stacks = setup.stacks if rng.random() < 0.5 else tuple(n + 1000 for n in setup.stacks)
    # Who posts to be dealt in has also missed a small blind.
    late = [seat for kind, seat, _ in setup.posts if kind == "live_post" and stacks[seat] > 1000]
    posts = (*setup.posts, *(Post("dead_blind", seat, 1) for seat in late))
    record, _ = begin(game, setup._replace(limit=limit, stacks=stacks, posts=posts))
    while (hand := record.hand).turn:
        seat, options = hand.turn[0], hand.options(hand.turn[0])
        verb, least, most = rng.choice(options)
        if not hand.showdown and rng.random() < leaving:
            seat, action = rng.choice(hand.round.live), LEAVE
        elif verb == "draw":
            count = rng.choice([most, most - 1] if crowded else range(most + 1))
            action = Action(verb, cards=tuple(rng.sample(hand.layout.hands[seat], count)))
        elif hand.is_betting and (crowded or rng.random() < 0.5):
            action = Action(next(each.verb for each in options if each.verb != "fold"))
        elif hand.showdown and rng.random() < 0.8:
            action = hand.default(seat)
        else:
            action = Action(verb, rng.choice([least, most]))
        if action != LEAVE or hand.leaving_folds(seat):
            record, _ = record.after(Move(seat, action))
    players = tuple(Participant(n, f"P{n}", n + 1) for n in range(len(stacks)))
    return PlayedHand(1, 0.0, players, record)


@cache
def played_hands(count=20, table_steps=100):
    """By the engine alone, and at tables, which have a rake, straddles and missed blinds."""
    hands = []
    for seed, (name, limit) in enumerate(product(VARIANTS, Limit)):
        rng, world = Random(seed), World(seed)
        hands += [random_hand(VARIANTS[name], limit, rng) for _ in range(count)]
        while (rules := random_rules(rng, name))["limit"] != limit:
            pass
        world.change(
            **rules | {"bots": 0} | ({} if VARIANTS[name].has_blinds else {"straddle": "off"})
        )
        hands += [hand for _, step in steps(world, table_steps) for hand in step.finished]
    return [(hand, to_phh(hand._replace(number=1), "oak")) for hand in hands]


def fields_of(text):
    return tomllib.loads(text)["1"]


def kinds_in(played):
    return {event.kind for _, events in played.record.steps() for event in events}


def test_every_export_replays_to_the_same_stacks_and_rake():
    seen = set()
    for played, text in played_hands():
        result, hand = replay_hand(fields_of(text)), played.record.hand
        assert result.stacks == list(hand.round.stacks), text
        assert (result.matches, result.unfinished, result.rake) == (True, "", sum(played.rake))
        assert all(line and "{" not in line for line in narrate_replay(result)), text
        seen |= {*kinds_in(played), *re.findall(r"# (\w+)|$", text), "rake" * any(played.rake)}
        seen.add((hand.layout.variant.name, hand.setup.limit))
    rare = {"reshuffle", "common", "straddle", "dead_blind", "live_post", "button_blind", "rake"}
    rare |= {"complete", "split", "muck", "had", "leaves", "implied"}
    assert (rare | {*product(VARIANTS, Limit)}) - seen == set()


def test_an_export_holds_just_the_cards_that_a_watcher_saw():
    for played, text in played_hands():
        views = [hand.view(None) for hand, _ in played.record.steps()]
        public = {card for view in views for seat in view.seats for card in seat.cards}
        public |= {*views[-1].board}
        words = re.findall(r"(?:dh p\d+|db|sm|sd) ([\w?]+)", text)
        assert set(parse_cards("".join(words).replace("?", ""))) == public - {HIDDEN}, text


def test_a_shown_hand_does_not_tell_what_was_drawn_or_thrown_away():
    drawn = [text for played, text in played_hands() if "drawn" in kinds_in(played)]
    assert sum(bool(re.search(r"sm \w", text)) for text in drawn) > 50
    assert not [text for text in drawn if re.search(r"(dh p\d+|sd) \?*\w", text)]


def beyond_pokerkit(played, fields):
    """It needs a field of our own, or a player walked out, or it meets a known departure."""
    setup, hand, kinds = played.record.setup, played.record.hand, kinds_in(played)
    forced = max(fields["antes"]) + max(fields.get("blinds_or_straddles", [setup.min_bet]))
    limited = setup.limit is Limit.FIXED_LIMIT
    reasons = {
        "our own field": "_betting_structure" in fields or "_ranking" in fields,
        "a leaver": any(re.search("leaves the|sm # had left", each) for each in fields["actions"]),
        "a short forced bet": min(setup.stacks) <= forced,
        "equal blinds": len(setup.stacks) == 2
        and len({*fields.get("blinds_or_straddles", ())}) == 1,
        "a fixed-limit all-in": limited
        and any(0 in h.round.stacks for h, _ in played.record.steps()),
        "the cap": limited and any(" cbr " * 4 in run for run in raising_runs(fields)),
        "a bring-in of a full bet": setup.bring_in == setup.min_bet,
        "a winner who need not show": hand.showdown.mucked
        and not hand.showdown.shown
        and len(hand.round.live) > 1,
        "a common card": "common" in kinds,
        "an open pair": any(h.round.standing.structure.big_bet for h, _ in played.record.steps()),
        "a side pot with no low": len(hand.showdown.pots) > 1 and hand.layout.variant.rankings[1:],
    }
    return [reason for reason, holds in reasons.items() if holds]


def raising_runs(fields):
    verbs = [each.split()[1] for each in fields["actions"]]
    return "".join({"cbr": " cbr ", "cc": "", "f": ""}.get(verb, "|") for verb in verbs).split("|")


def in_pokerkit(text):
    with warnings.catch_warnings(action="ignore"):
        (history,) = HandHistory.load_all(io.BytesIO(text.encode()))
        *_, state = history
    return state.stacks


def test_pokerkit_loads_every_export_and_agrees_where_the_specification_covers_it():
    agreed = Counter()
    for played, text in played_hands():
        fields = fields_of(text)
        if beyond_pokerkit(played, fields):
            with warnings.catch_warnings(action="ignore"):
                assert HandHistory.loads(text.partition("\n")[2]).create_game()
        else:
            assert same_but_for_odd_chips(in_pokerkit(text), played), text
            agreed[fields["variant"]] += 1
    assert len(agreed) == 11
    assert min(agreed.values()) >= 3


FIVE_CARD_OMAHA = replace(OMAHA, streets=(Street(down=5), *OMAHA.streets[1:]), max_seats=0)
BIG_FLOP = Street(down=2), Street(board=3, big_bet=True), *HOLDEM.streets[2:]
EARLY_BIG_BET = replace(HOLDEM, streets=BIG_FLOP)
OWNERS = {
    "another name": (replace(OMAHA, name="big-o"), Limit.NO_LIMIT, "PO"),
    "a blind on the button": (replace(HOLDEM, forced=Forced.BUTTON_BLIND), Limit.NO_LIMIT, "NT"),
    "stud with no open pair": (replace(RAZZ, rankings=[High()]), Limit.FIXED_LIMIT, "F7S"),
    "big bets that do not matter": (EARLY_BIG_BET, Limit.POT_LIMIT, "NT"),
    "big bets that do": (EARLY_BIG_BET, Limit.FIXED_LIMIT, None),
    "razz with an open pair": (replace(STUD, rankings=[AceToFive()]), Limit.FIXED_LIMIT, None),
    "another ranking": (replace(HOLDEM, rankings=[AceToFive()]), Limit.NO_LIMIT, None),
    "more cards": (FIVE_CARD_OMAHA, Limit.POT_LIMIT, None),
}


@pytest.mark.parametrize(("variant", "limit", "code"), OWNERS.values(), ids=OWNERS)
def test_an_owners_variant_is_written_only_if_phh_has_its_game(variant, limit, code):
    text = to_phh(random_hand(variant, limit, Random(1)), "oak")
    if code:
        assert (fields_of(text)["variant"], replay_hand(fields_of(text)).matches) == (code, True)
    else:
        assert text == ""
