"""Keeping order at the tables."""

from collections.abc import Callable
from functools import partial

from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.commands.admin import staff
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import jobs, names, seating, transaction
from poker_plugin.runtime.delivery import send
from poker_plugin.runtime.exporting import export
from poker_plugin.store import tables
from poker_plugin.store.objects import find, name_of, name_of_id
from poker_plugin.table.state import Player
from poker_plugin.text import catalogue
from poker_plugin.text.catalogue import say
from poker_plugin.typeclasses.tables import PokerTable, table_of


def export_hands(caller: DefaultObject, text: str) -> None:
    table = staff.table_named(caller, text, "export {}")
    jobs.start(
        f"export {table.id}", caller, export(table.id, seating.kind_at(table), name_of(table))
    )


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
        transaction.run(
            table, partial(seating.kind_at(table).flow.pause, by=names.seen_at(table, caller))
        )

    _at_tables(caller, text, "pause", change)


def resume(caller: DefaultObject, text: str) -> None:
    def change(table: PokerTable) -> None:
        transaction.run(
            table, partial(seating.kind_at(table).flow.unpause, by=names.seen_at(table, caller))
        )

    _at_tables(caller, text, "resume", change)


def void(caller: DefaultObject, text: str) -> None:
    table = staff.table_named(caller, text, "void {}")
    transaction.void(table, names.seen_at(table, caller))
    staff.record(caller, f"voided the play at table {table.dbref}")
    send(caller, say("did_void", table=name_of(table)))


def kick(caller: DefaultObject, text: str) -> None:
    if not text:
        raise Refusal("name_needed", task="kick")
    character = staff.character_named(caller, text)
    if not (table := table_of(character)):
        raise Refusal("not_playing", name=name_of(character))
    seating.check_not_a_bot(table, character)
    seating.remove(table, character.id, "kicked")
    staff.record(caller, f"kicked {character.dbref} from table {table.dbref}")
    send(caller, say("did_kick", name=name_of(character), table=name_of(table)))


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
        players = [*table.booked, *(seat.player for each in stored.tables for seat in each.seats)]
        return title + say(
            "table_state",
            stakes=stored.kind.voice.stakes(
                table.rules, stored.kind.voice.words(catalogue.in_use())
            ),
            hands=table.hands,
            chips=sum(table.holdings().values()),
            players=", ".join(map(_who, players)) or say("nobody"),
            paused=say("table_paused") if table.paused else "",
        )
    except Exception:
        logger.log_trace(f"Poker table #{table_id} cannot be read.")
        return title + say("table_broken", number=table_id)


def _who(player: Player) -> str:
    """For staff: the character, and how they look if that is different."""
    name = player.name if player.bot else name_of_id(player.id)
    return name if player.name in (name, "") else say("seen_as", name=name, look=player.name)
