"""Table talk, which only those who sit or watch hear."""

from collections.abc import Sequence
from functools import partial

from evennia.objects.objects import DefaultObject
from evennia.utils.ansi import strip_ansi

from poker_plugin.runtime import names, outbox
from poker_plugin.runtime.commits import after_commit
from poker_plugin.runtime.delivery import send
from poker_plugin.runtime.rivals import words_for
from poker_plugin.store.objects import find
from poker_plugin.table.poker.roster import SUFFIX
from poker_plugin.table.state import Player, Seat, Table, plain


def spoken(typed: str) -> str:
    return plain(strip_ansi(typed)).strip()


def say(
    table: DefaultObject,
    state: Table,
    listeners: Sequence[Player],
    speaker: DefaultObject,
    text: str,
    to: Seat | None = None,
) -> None:
    """The game's own hook for speech can silence it. `to` is whom `{name}` stands for."""
    if not (text and speaker.at_pre_say(text)):
        return
    for listener in sorted(listeners, key=lambda player: player.id != speaker.id):
        errand = partial(_hear, table, state, speaker, listener.id, text, to)
        after_commit(partial(outbox.post, {listener.id}, [errand], may_wait=True))


def _hear(
    table: DefaultObject,
    state: Table,
    speaker: DefaultObject,
    listener_id: int,
    text: str,
    to: Seat | None,
) -> None:
    if not (listener := find(listener_id)) or not (table.pk and speaker.pk):
        return
    words = words_for(listener, table)
    called = names.Names(names.Cast(table, state), listener, words).name
    if seat := state.seat_of_object(speaker.id):  # and so is told apart from any who look the same
        name = called(seat.player)
    else:
        name = names.called(table, speaker, listener) or words.say("name_unknown")
    text = text.replace("{name}", called(to.player).removesuffix(SUFFIX)) if to else text
    key = "says" if seat else "says_watching"
    send(listener, words.say(key, you=listener == speaker, name=name, text=text))
