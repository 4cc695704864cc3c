"""Keeping people out of the card room."""

from evennia.accounts.models import AccountDB
from evennia.objects.objects import DefaultObject

from poker_plugin.commands.admin import staff
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime.delivery import send
from poker_plugin.runtime.seating import remove_patron
from poker_plugin.store import patrons
from poker_plugin.store.objects import name_of, patrons_of
from poker_plugin.table.state import Player, plain
from poker_plugin.text.catalogue import say

_BANS_LISTED = 200


def ban(caller: DefaultObject, text: str) -> None:
    if not text:
        rows = patrons.bans()[:_BANS_LISTED]
        lines = [say("ban_line", name=r.banned, by=r.by, reason=r.reason or "-") for r in rows]
        send(caller, "\n".join([say("bans"), *lines]) if lines else say("no_bans"))
        return
    typed, _, reason = (part.strip() for part in text.partition("="))
    name, found = _patrons(caller, typed)
    patrons.ban(found, name, staff.signature(caller), plain(reason))
    staff.record(caller, f"banned {name} ({', '.join(found)}): {plain(reason)}")
    for patron in found:
        remove_patron(patron, "kicked")
    send(caller, say("did_ban", name=name))


def unban(caller: DefaultObject, text: str) -> None:
    if not text:
        raise Refusal("name_needed", task="unban")
    if not patrons.unban(text) and not patrons.unban(*_patrons(caller, text)):
        raise Refusal("not_banned", typed=text)
    staff.record(caller, f"lifted the ban on {plain(text)}")
    send(caller, say("did_unban", name=plain(text)))


def _patrons(caller: DefaultObject, typed: str) -> tuple[str, list[str]]:
    """The name of a character or an account, and all that a ban on it covers."""
    account = AccountDB.objects.filter(username__iexact=typed.removeprefix("*")).first()
    if account and not staff.characters_named(caller, typed):
        return plain(account.key), [Player(0, "", account.id).patron]
    character = staff.character_named(caller, typed)
    return name_of(character), patrons_of(character)
