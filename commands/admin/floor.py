"""Keeping order at the tables."""

from collections.abc import Callable
from functools import partial

from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.commands.admin import staff
from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import tables
from poker_plugin.table import running
from poker_plugin.text.wording import say
from poker_plugin.typeclasses import calling_off, dealer, jobs
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.exporting import export
from poker_plugin.typeclasses.poker_table import PokerTable, table_of
from poker_plugin.typeclasses.world import find, name_of, name_of_id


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
    calling_off.void(table, name_of(caller))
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
