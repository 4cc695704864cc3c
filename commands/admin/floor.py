"""Keeping order at the tables."""

import re
from collections.abc import Callable
from functools import partial

from evennia.accounts.models import AccountDB
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.commands.admin import staff
from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import patrons, tables
from poker_plugin.table import running
from poker_plugin.table.state import Player
from poker_plugin.text.wording import plain, say
from poker_plugin.typeclasses import dealer, jobs
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.exporting import export
from poker_plugin.typeclasses.poker_table import PokerTable, remove_patron, table_of
from poker_plugin.typeclasses.world import as_player, find, name_of, name_of_id

_BANS_LISTED = 200


def export_hands(caller: DefaultObject, text: str) -> None:
    table = staff.table_named(caller, text, "export {}")
    jobs.start(f"export {table.id}", caller, export(table.id, table._kind, name_of(table)))


def list_tables(caller: DefaultObject, text: str) -> None:
    def job() -> jobs.Job:
        lines = []
        for table_id in tables.all_ids():
            lines.append(_line(table_id))
            yield
        return "\n".join([say("all_tables", count=len(lines)), *lines])

    if text:
        raise Refusal("no_arguments", verb="poker admin list", typed=text)
    jobs.start(f"list {caller.id}", caller, job())


def pause(caller: DefaultObject, text: str) -> None:
    def change(table: PokerTable) -> None:
        dealer.run(table, partial(running.pause, by=name_of(caller)))

    _at_tables(caller, text, "pause", change)


def resume(caller: DefaultObject, text: str) -> None:
    def change(table: PokerTable) -> None:
        dealer.run(table, partial(running.unpause, kind=table._kind, by=name_of(caller)))

    _at_tables(caller, text, "resume", change)


def void(caller: DefaultObject, text: str) -> None:
    table = staff.table_named(caller, text, "void {}")
    table._void(name_of(caller))
    staff.record(caller, f"voided the play at table {table.dbref}")
    send(caller, say("did_void", table=name_of(table)))


def kick(caller: DefaultObject, text: str) -> None:
    if not text:
        raise Refusal("name_needed", task="kick")
    character = staff.character_named(caller, text)
    if not (table := table_of(character)):
        raise Refusal("not_playing", name=name_of(character))
    table._remove(character.id, "kicked")
    staff.record(caller, f"kicked {character.dbref} from table {table.dbref}")
    send(caller, say("did_kick", name=name_of(character), table=name_of(table)))


def ban(caller: DefaultObject, text: str) -> None:
    if not text:
        rows = patrons.bans()[:_BANS_LISTED]
        lines = [say("ban_line", name=r.banned, by=r.by, reason=r.reason or "-") for r in rows]
        send(caller, "\n".join([say("bans"), *lines]) if lines else say("no_bans"))
        return
    typed, _, reason = (part.strip() for part in text.partition("="))
    name, found = _patrons(caller, typed)
    for patron in found:
        remove_patron(patron, "kicked")
    patrons.ban(found, name, staff.signature(caller), plain(reason))
    staff.record(caller, f"banned {name} ({', '.join(found)}): {plain(reason)}")
    send(caller, say("did_ban", name=name))


def unban(caller: DefaultObject, text: str) -> None:
    if not text:
        raise Refusal("name_needed", task="unban")
    if not patrons.unban(text) and not patrons.unban(*_patrons(caller, text)):
        raise Refusal("not_banned", typed=text)
    staff.record(caller, f"lifted the ban on {plain(text)}")
    send(caller, say("did_unban", name=plain(text)))


def _at_tables(
    caller: DefaultObject, text: str, task: str, change: Callable[[PokerTable], None]
) -> None:
    def everywhere() -> jobs.Job:
        done = 0
        for table_id in tables.all_ids():
            try:
                if isinstance(table := find(table_id), PokerTable):
                    change(table)
                    done += 1
            except Refusal:
                pass  # it is so already
            except Exception:
                logger.log_trace(f"Poker table #{table_id} could not {task}.")
            yield
        staff.record(caller, f"{task}d {done} tables")
        return say(f"did_{task}_all", count=done)

    if text.lower() == "all":
        jobs.start(task, caller, everywhere())
        return
    table = staff.table_named(caller, text, f"{task} {{}}")
    change(table)
    staff.record(caller, f"{task}d table {table.dbref}")
    send(caller, say(f"did_{task}", table=name_of(table)))


def _line(table_id: int) -> str:
    obj = find(table_id)
    room = name_of(obj.location) if obj and obj.location else say("nowhere")
    title = say("table_title", number=table_id, table=name_of_id(table_id), room=room)
    try:
        if not (stored := tables.load(table_id)):
            return title
        table = stored.table
        return title + say(
            "table_state",
            stakes=stored.kind.voice.stakes(table.rules),
            hands=table.hands,
            chips=sum(table.holdings().values()),
            players=", ".join(seat.player.name for seat in table.seats) or say("nobody"),
            paused=say("table_paused") if table.paused else "",
        )
    except Exception:
        logger.log_trace(f"Poker table #{table_id} cannot be read.")
        return title + say("table_broken", number=table_id)


def _patrons(caller: DefaultObject, typed: str) -> tuple[str, list[str]]:
    """The name of a character or an account, and all that a ban on it covers."""
    account = AccountDB.objects.filter(username__iexact=typed.removeprefix("*")).first()
    if account and not staff.characters_named(caller, typed):
        return plain(account.key), [Player(0, "", account.id).patron]
    character = staff.character_named(caller, typed)
    # A character who is logged out has no account, but its lock says which may puppet it.
    owners = map(int, re.findall(r"\bpid\((\d+)\)", character.locks.get("puppet")))
    player = as_player(character)
    found = {player._replace(account=each).patron for each in (0, player.account, *owners)}
    return player.name, sorted(found)
