"""What must hold at any table after any step."""

import json
import re
from functools import partial

from poker_plugin.engine import Refusal
from poker_plugin.engine.cards import HIDDEN
from poker_plugin.games import kinds
from poker_plugin.table.state import Player
from poker_plugin.table.step import HandEvent
from poker_plugin.table.view import Standing
from poker_plugin.text.card_styles import Style
from poker_plugin.text.display import Choice
from poker_plugin.text.gmcp import client_message
from poker_plugin.text.narration import narration
from poker_plugin.text.questions import QUESTIONS

STYLES = list(Style)
_STORED_NAME = re.compile(r"P\d|Bea\b|\(bot\)")
_VERBS = {"fold", "check", "check/fold", "call", "bring", "draw", "split", "stay", "bet"}


def check_chips(world, total):
    seats = {
        holder.player_id: n for holder, n in world.chips.items() if holder.kind == "seat" and n
    }
    assert seats == world.table.holdings()
    assert sum(world.chips.values()) == total


def check_storage(world):
    assert kinds.decode(world.stored()) == (world.kind, world.table)


def check_nothing_is_due(world):
    """So a stale timer does nothing."""
    table, again = world.table, world.run()
    assert (again.table, again.reports, again.transfers) == (table, [], [])


def check_waiting(world):
    table = world.table
    assert len({player.id for player in table.humans}) == len(table.humans)
    assert {waiter.player.id for waiter in table.waiting} <= {each.id for each in table.watchers}
    assert {each.player_id for each in table.reloading} <= {each.id for each in table.watchers}
    if table.waiting and not table.paused and table.has_room(world.rules):
        assert table.is_reloading(table.waiting[0].player.id)


def check_secrecy(world, step):
    """Of a poker table's cards: those that are dealt down, thrown away and drawn."""
    everyone = [None, *(player.id for player in world.table.humans)]
    for what, _about, to, _room in step.reports:
        if isinstance(what, HandEvent) and what.event.cards:
            public, own = _known(what.deal)
            for viewer in everyone if to is None else to:
                assert set(what.event.cards) <= public.union(own.get(viewer, ()))
    if (deal := world.table.deal) is None:
        return
    public, own = _known(deal)
    for viewer in everyone:
        view, allowed = world.view(viewer), public.union(own.get(viewer, ()))
        seen = {*view.board, *(card for row in view.seats for card in row.cards + row.up)}
        assert seen - {HIDDEN} <= allowed
        assert not any(row.made and HIDDEN in row.cards for row in view.seats)


def _known(deal):
    """The cards that all may know, and those that each player may, by their id."""
    layout, own = deal.hand.layout, {}
    public = set(layout.board).union(*layout.up)
    for position, entrant in enumerate(deal.entrants):
        own[entrant.player.id] = set(layout.hands[position])
    for position, action in deal.record.moves:
        if action.verb == "show":
            public.update(layout.hands[position])
        elif action.cards:
            own[deal.entrants[position].player.id].update(action.cards)
    return public, own


def check_masked(words):
    assert not _STORED_NAME.search(words), words
    return words


def check_refusal(world, refusal, player=None):
    viewer = world.viewer(player or 99, Style.LETTERS)
    assert check_masked(world.kind.voice.cause(refusal, world.view(player), viewer))


def check_facts(step):
    """A report holds no words, and no name but a `Player`'s own."""
    for what, *_ in step.reports:
        if isinstance(what, HandEvent):
            assert re.fullmatch(r"[a-z0-9_ ]+", f"{what.event.kind} {what.event.note}")
        else:
            assert not list(_strings(what.facts)), what


def _strings(fact):
    match fact:
        case str():
            yield fact
        case Refusal():
            yield from _strings(fact.facts)
        case Standing():
            yield from _strings(fact[1:])  # its stage is a key
        case dict():
            yield from _strings([v for k, v in fact.items() if k != "verb" or v not in _VERBS])
        case tuple() | list() if not isinstance(fact, Player):
            for each in fact:
                yield from _strings(each)


def check_words(world, step, listeners):
    """Every report of a poker table has words, in whichever style, for whoever asks for all."""
    style, voice = world.rng.choice(STYLES), world.kind.voice
    for report in step.reports:
        listener = world.rng.choice(report.to or [99, *listeners])
        seen, viewer = partial(world.view, listener), world.viewer(listener, style)
        words = check_masked(narration(voice, [report], seen, True, viewer, Choice(full=True)))
        if style.spoken and _concerns(report, listener, voice):
            assert check_masked(narration(voice, [report], seen, True, viewer, behind=True))
        if _is_own_draw(report.what, listener):
            assert not words
        elif isinstance(report.what, HandEvent):
            assert words.endswith((".", *"0123456789")), (report.what.event, words)
        elif report.what.key == "prompt" and not (view := seen()).paused:
            assert words in voice.screen(view, viewer)
            assert json.loads(json.dumps(client_message(view, viewer)))["actions"]
        else:
            assert words


def _concerns(report, listener, voice):
    """A result, or what only they are told: no listener is spared either."""
    if isinstance(report.what, HandEvent):
        return report.what.event.kind in voice.results
    return report.to == (listener,) and report.what.key not in voice.routine


def _is_own_draw(what, listener):
    """Its player is told the cards that they threw away instead, by the next report."""
    drew = isinstance(what, HandEvent) and what.event.kind == "draw"
    return drew and what.deal.entrants[what.event.seat].player.id == listener


def check_names(world, step):
    """Whichever way somebody looks at the table, they get only the names that they know."""
    rng, kind = world.rng, world.kind
    player = rng.choice([99, *(each.id for each in world.table.humans)])
    style = rng.choice(STYLES)
    view, viewer, voice = world.view(player), world.viewer(player, style), kind.voice
    heard = [report for report in step.reports if report.to is None or player in report.to]
    choice = Choice(cards=style.label, brief=rng.random() < 0.5)
    said = [
        narration(voice, heard, partial(world.view, player), True, viewer, choice),
        voice.screen(view, viewer),
        *(answer(voice, view, viewer) for answer in QUESTIONS.values()),
        json.dumps(client_message(view, viewer)),
        json.dumps(kind.picture(view, voice, viewer).whole()),
    ]
    check_masked("\n".join(said))
    assert all(viewer.name(seat.player) in said[-2] for seat in world.table.seats)
