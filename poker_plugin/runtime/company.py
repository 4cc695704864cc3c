"""The people at a table among themselves: who is there, their talk, and inviting others."""

from collections.abc import Iterable, Iterator
from itertools import islice

import evennia
from evennia.objects.objects import DefaultObject
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import make_iter

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import (
    admission,
    hosting,
    limits,
    listing,
    names,
    seating,
    talk,
    transaction,
)
from poker_plugin.runtime.delivery import send
from poker_plugin.runtime.jobs import Job
from poker_plugin.runtime.limits import Limit
from poker_plugin.runtime.rivals import words_for
from poker_plugin.store.objects import as_player, find, name_of
from poker_plugin.table.state import Player, plain
from poker_plugin.text.catalogue import Catalogue

_TALK = Limit("talk", 4, 10), Limit("talk for long", 15, 60)
_INVITING = Limit("inviting", 10, 600)
_INVITED = Limit("being invited", 3, 600)
_INVITED_BY = Limit("being invited by one account", 1, 600)
_REFUSES = {"key": "no_invitations", "category": "poker_auto"}
_NAMES_TOLD = 20
_NAMED_AT_ONCE = 50  # of those who are online, in a turn of the reactor


def who(table: DefaultObject, looker: DefaultObject, part: int | None) -> str:
    """Someone who is hidden from the looker is left out."""
    seating.check_may_look(table, looker)
    stored, sight = transaction.load(table), seating.sight_of(table, looker, part)
    state, viewer, words = sight.table, sight.viewer(), sight.words
    waiting = [waiter.player for waiter in state.waiting]
    groups = {
        "seated": viewer.names(listing.visible(state, looker)),
        "entered": _some((viewer.recorded_name(player) for player in state.booked), words),
        "waiting": _as_seen(table, waiting, looker, words),
        "watching": _as_seen(table, [p for p in state.watchers if p not in waiting], looker, words),
        "host": _some([viewer.recorded_name(state.home.host)] if state.home else [], words),
    }
    key = "who_at_part" if stored.rows else "who_at"
    lines = [words.say(key, table=name_of(table), number=state.part + 1)]
    for group, told in groups.items():
        lines += [words.say(f"who_{group}", names=words.listing(told, "and"))] * bool(told)
    lines += [words.say("who_nobody")] * (len(lines) == 1)
    if stored.rows:
        numbers = words.listing([str(part + 1) for part in stored.rows], "and")
        lines.append(words.say("who_tables", numbers=numbers, table=name_of(table)))
    return "\n".join(lines)


def say(table: DefaultObject, speaker: DefaultObject, typed: str) -> None:
    if not (text := talk.spoken(typed)):
        raise Refusal("say_usage")
    limits.require(*[(limit, as_player(speaker).patron) for limit in _TALK])
    state = seating.state_for(table, speaker)
    talk.say(table, state, state.humans, speaker, text)


def takes_invitations(character: DefaultObject, on: bool) -> None:
    (character.tags.remove if on else character.tags.add)(**_REFUSES)


def invite(table: DefaultObject, inviter: DefaultObject, typed: str) -> Job:
    """Of anyone who is not in sight, the answer is the same whether they were told or not."""
    home, words = transaction.load(table).table.home, words_for(inviter, table)
    if home and home.private and home.host.id != inviter.id:
        raise Refusal("invite_not_host")
    limits.require((_INVITING, as_player(inviter).patron))
    online = {each.puppet for each in evennia.SESSION_HANDLER.values() if each.puppet}
    if near := _in_the_room(table, inviter, typed):
        name = names.called(table, near, inviter)
        if near == inviter or seating.table_of(near) == table:
            raise Refusal("invite_here", name=name)
        _deliver(table, inviter, near)
        return words.say("invite_sent", name=name)
    found = []
    for count, each in enumerate(online - {inviter}, 1):
        if each.pk and names.called(table, each, inviter).casefold() == typed.casefold():
            found.append(each)
        if not count % _NAMED_AT_ONCE:
            yield
    if len(found) == 1 and table.pk:
        _deliver(table, inviter, found[0])
    return words.say("invite_maybe", typed=plain(strip_ansi(typed))[:60])


def _in_the_room(table: DefaultObject, looker: DefaultObject, typed: str) -> DefaultObject | None:
    here = [each for each in looker.location.contents if each.has_account]
    known = {each: name for each in here if (name := names.called(table, each, looker))}
    found = [each for each, name in known.items() if name.casefold() == typed.casefold()]
    if not found and known and not typed.startswith(("#", "*")):
        searched = make_iter(looker.search(typed, candidates=list(known), quiet=True))
        # The game's search may know someone by a name that the table does not give.
        part = typed.casefold().rpartition("-")[0] or typed.casefold()
        found = [each for each in searched if part in known.get(each, "").casefold()]
    if len(found) > 1:
        raise Refusal("invite_which", typed=typed)
    return found[0] if found else None


def _deliver(table: DefaultObject, inviter: DefaultObject, guest: DefaultObject) -> None:
    stored = transaction.load(table)
    if (home := stored.table.home) and home.host.id == inviter.id:
        hosting.admit(table, home, as_player(guest), welcome=True)
    deaf = (
        guest.account
        and inviter.account
        and not guest.account.access(inviter.account, "msg", default=True)
    )
    if deaf or guest.tags.has(**_REFUSES) or not listing.is_known_to(table, guest):
        return
    own, theirs = as_player(inviter).patron, as_player(guest).patron
    if admission.is_welcome(guest) and limits.take(
        (_INVITED, theirs), (_INVITED_BY, (own, theirs))
    ):
        words, near = words_for(guest, None), guest.location == table.location
        name = names.recorded(table, names.seen_at(table, inviter), guest)
        name = (names.called(table, inviter, guest) if near else name) or words.say("name_unknown")
        facts = listing.describe(table, stored, guest, words)
        told = words.say("invited_here" if near else "invited", you=False, name=name, **facts)
        send(guest, told)


def _as_seen(
    table: DefaultObject, players: Iterable[Player], looker: DefaultObject, words: Catalogue
) -> list[str]:
    found: Iterator[DefaultObject] = filter(None, (find(player.id) for player in players))
    return _some((names.called(table, each, looker) for each in found), words)


def _some(told: Iterable[str], words: Catalogue) -> list[str]:
    first = list(islice(filter(None, told), _NAMES_TOLD + 1))
    return first if len(first) <= _NAMES_TOLD else [*first[:-1], words.say("who_more")]
