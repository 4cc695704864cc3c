"""The one path by which a table changes: load, take a pure step, store it, and only then speak."""

import secrets
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from traceback import format_exception
from typing import Any

from django.db import Error
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.bots.poker.at_table import TableBots
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import (
    advice,
    attendance,
    audience,
    auto_exchange,
    browser,
    cashier,
    clocks,
    conf,
    headlines,
    news,
    outbox,
    policies,
    table_settings,
    verbs,
)
from poker_plugin.runtime.commits import after_commit, in_other_thread, on_reactor
from poker_plugin.runtime.delivery import send
from poker_plugin.store import games, sql, statements, tables
from poker_plugin.store.objects import find
from poker_plugin.store.tables import Stored
from poker_plugin.table.pace import Pace
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.poker.state import PokerState
from poker_plugin.table.state import Player, Rules, Table
from poker_plugin.table.step import PURSE, Context, Holder, Step, TableStep
from poker_plugin.text.catalogue import say

Operation = Callable[[Step[Any, Any]], None]  # for the table's own flow
Pick = Callable[[Stored], Stored]  # which of an object's tables; by default the first
_BOTS = TableBots(policies.named, advice.is_loaded)
_RANDOM = secrets.SystemRandom()
RETRY, _SLOWEST_RETRY = 5, 300  # seconds until a timer that failed tries again
_WHILE_LOADING = 30  # seconds that a computer player waits, rather than hold up the game
_retries: dict[int, float] = {}  # of the tables that have a fault
_held_up: set[int] = set()  # the tables that the database has failed since they last changed


def shuffle(pack: Cards) -> Cards:
    return tuple(_RANDOM.sample(pack, len(pack)))


def load(obj: DefaultObject) -> Stored:
    """With the object's first table in hand."""
    kind, stored = games.named(obj.game), tables.load(obj.id)
    if stored and stored.kind.name != kind.name:  # it has been given another game's typeclass
        close_orphan(obj.id)
        stored = None
    # Chips go back to the bank that they came from, so only an empty table changes banks.
    if stored and (stored.table.in_play or stored.table.holdings()):  # the first is quicker
        return stored
    try:
        bank = table_settings.bank(obj)
    except Refusal:  # the table is shut, so no chip will move in whichever its row names
        bank = stored.bank if stored else cashier.default_bank()
    return (stored or tables.create(obj.id, bank, kind))._replace(bank=bank)


def draft(obj: DefaultObject, stored: Stored, *operations: Operation) -> TableStep:
    """Take a step without storing it."""
    rules = table_settings.rules(obj, stored.table.rules)
    return stored.kind.flow.run(stored.table, _context(stored, rules), *operations)


def run(obj: DefaultObject, *operations: Operation, at: Pick | None = None) -> TableStep:
    """Change a table, after seeing who is still in the room, and how they look."""
    return run_as_is(obj, partial(attendance.count_heads, obj), *operations, at=at)


def run_move(obj: DefaultObject, *operations: Operation, at: Pick) -> TableStep:
    """A move is stored or refused, so the table need be read only if it is refused."""
    known = tables.recall(obj.id)
    if known and known.table.in_play and known.kind.name == obj.game:
        try:
            return run_as_is(obj, partial(attendance.count_heads, obj), *operations, stored=known)
        except Refusal:
            if load(obj).version == known.version:
                raise
    return run(obj, *operations, at=at)


def run_as_is(
    obj: DefaultObject, *operations: Operation, at: Pick | None = None, stored: Stored | None = None
) -> TableStep:
    if in_other_thread():
        return on_reactor(partial(run_as_is, obj, *operations, at=at))
    try:
        stored = stored or (at(load(obj)) if at else load(obj))
        if obj.id in _held_up:  # nobody loses a turn to the time that the database was down
            operations = (stored.kind.flow.restart_clocks, *operations)
        step = _take(stored, table_settings.rules(obj, stored.table.rules), operations)
    except Error:
        sql.recover()
        _held_up.add(obj.id)
        clocks.arm(obj.id, clocks.now() + RETRY, wake)
        raise
    after_commit(partial(_follow_up, obj, stored, step))
    return step


def seat_of(character_id: int) -> Pick:
    return lambda stored: stored.of(character_id)


def part(number: int) -> Pick:
    return lambda stored: stored.at(number)


def hold_up(table_ids: Iterable[int]) -> None:
    """Have the clocks of these objects' tables restarted by the next step at any of them."""
    _held_up.update(table_ids)


def _take(stored: Stored, rules: Rules, operations: Sequence[Operation]) -> TableStep:
    """Take a step and store it: again, without the money of anyone who turns out unable to pay."""
    unpaid: dict[int, Refusal] = {}
    while True:
        try:
            step = stored.kind.flow.run(stored.table, _context(stored, rules, unpaid), *operations)
            auto_exchange.save(stored, step, unpaid, news.writes(stored, step))
            return step
        except auto_exchange.Unpaid as failure:
            unpaid[failure.character_id] = failure.cause
        except Refusal as refusal:
            raise next(iter(unpaid.values()), refusal) from None


def _follow_up(obj: DefaultObject, stored: Stored, step: TableStep) -> None:
    """The timer too waits for the commit, or a rollback would leave a turn with none."""
    _held_up.discard(stored.id)
    _retries.pop(stored.id, None)
    due = _deadlines(stored, step.tables, step.context.pace)
    clocks.arm(stored.id, min(due)[0] if due else None, wake)
    for what, error in step.faults:
        logger.log_err(f"Poker table #{stored.id}: {what}.\n{''.join(format_exception(error))}")
    try:
        audience.inform(obj, stored, step)
        if step.headlines:
            headlines.publish(obj, step)
        if step.all_in:
            advice.announce_chances(obj, stored.kind, step)
    except Exception:  # the step is stored, so its caller must not hear that it failed
        logger.log_trace(f"Poker table #{stored.id} could not say what happened.")
    if step.table.home and step.table.home.over:
        clocks.arm(stored.id, clocks.now(), _clear_away)


def _deadlines(stored: Stored, states: Iterable[Table], pace: Pace) -> list[tuple[float, int]]:
    """Of each table that has one, with its part."""
    flow = stored.kind.flow
    return [(due, t.part) for t in states if (due := flow.next_deadline(t, pace)) is not None]


def _most_due(stored: Stored) -> Stored:
    """An object has one timer, and its tables that are due take a turn of the reactor each."""
    due = (
        _deadlines(stored, stored.tables, _pace(stored, stored.table.rules)) if stored.rows else ()
    )
    return stored.at(min(due)[1]) if due else stored


def _clear_away(table_id: int) -> None:
    """A home game that is over. If this is cut short, the next start does it."""
    outbox.flush()  # its last words need its name
    try:
        if obj := find(table_id):
            obj.delete()
    except Exception:
        logger.log_trace(f"Poker table #{table_id} could not be cleared away.")
        sql.recover()
        clocks.arm(table_id, clocks.now() + _SLOWEST_RETRY, wake)


def close_orphan(table_id: int) -> None:
    """Refund and forget a table whose object has gone, or whose state is past saving."""
    if not tables.exists(table_id):  # as for nearly every object that a game deletes
        return
    if in_other_thread():
        after_commit(partial(close_orphan, table_id))
        return
    after_commit(outbox.flush)
    present = []
    try:
        if stored := tables.load(table_id):
            _take(stored, stored.table.rules, [stored.kind.flow.close])
            present = [player.id for table in stored.tables for player in table.humans]
    except (Error, Refusal):
        raise
    except Exception:
        logger.log_trace(f"Poker table #{table_id} is refunded from the ledger alone.")
    after_commit(partial(_forget, table_id, present + tables.discard(table_id)))


def _forget(table_id: int, present: Sequence[int]) -> None:
    clocks.disarm(table_id)
    _held_up.discard(table_id)
    _retries.pop(table_id, None)
    for character in filter(None, map(find, present)):
        verbs.take_back(character)
        browser.take_away(character)
        send(character, say("table_gone"))


def wake(table_id: int, at: Pick = _most_due) -> None:
    """A timer has run out, or someone has moved. A fault here is logged and tried again."""
    if in_other_thread():
        after_commit(partial(wake, table_id, at))
        return
    try:
        obj = find(table_id)
        if obj and getattr(obj, "game", None) in games.installed():
            run(obj, at=at)
        else:
            close_orphan(table_id)
    except Exception as error:
        logger.log_trace(f"Poker table #{table_id} could not go on, and will try again.")
        wait: float = RETRY
        if isinstance(error, Error):
            sql.recover()
        else:
            wait = _retries[table_id] = min(2 * _retries.get(table_id, RETRY / 2), _SLOWEST_RETRY)
        clocks.arm(table_id, clocks.now() + wait, wake)


@contextmanager
def contained(obj: DefaultObject) -> Iterator[None]:
    """Log a fault of this table, so that what is being done for the others can go on."""
    try:
        yield
    except (Error, Refusal):
        raise
    except Exception:
        logger.log_trace(f"Poker table {obj.dbref} has a fault.")


# Ending the play. A table that has a fault is emptied, and refunded from the ledger.


def void(obj: DefaultObject, by: Player) -> None:
    """Give every bet back, and play on."""
    with contained(obj):
        run(obj, partial(games.named(obj.game).flow.void, by=by))
        return
    discard(obj)
    load(obj)


def shut(obj: DefaultObject) -> None:
    """Send everyone away with their chips, and let nobody sit down."""
    with contained(obj):
        if obj.game in games.installed():
            run_as_is(obj, games.named(obj.game).flow.shut)
            return
    discard(obj)


def close(obj: DefaultObject) -> None:
    """Void any hand, and send everyone away with their chips."""
    run_as_is(obj, games.named(obj.game).flow.close)


def discard(obj: DefaultObject) -> None:
    """Close the table, and forget it."""
    if obj.game in games.installed() and tables.exists(obj.id):
        with contained(obj):
            close(obj)
    close_orphan(obj.id)


def _context(stored: Stored, rules: Rules, unpaid: Container[int] = ()) -> Context[Rules]:
    def balance(holder: Holder) -> int:
        if holder == PURSE:
            return cashier.purse(stored.bank)
        can_buy = holder.kind == "wallet" and holder.player_id not in unpaid
        credit = auto_exchange.credit_or_none(stored.bank, holder.player_id) if can_buy else 0
        return tables.balance(stored, holder) + credit

    return Context(
        *(clocks.now(), rules, _pace(stored, rules), shuffle, _RANDOM, balance),
        may_bet=partial(cashier.may_bet, stored.bank),
        admit=partial(attendance.admit, stored),
        bots=_BOTS,
        tables={part: row.table for part, row in stored.rows.items()},
        arrival=partial(attendance.arrival, stored),
        put_aside=partial(statements.put_aside, stored.bank, stored.id),
    )


def _pace(stored: Stored, rules: Rules) -> Pace:
    pace, table = conf.pace(), stored.table
    if not (isinstance(table, PokerState) and isinstance(rules, PokerRules)):
        return pace
    # The rules in force may outlast a change, by a tournament.
    both = [each for each in (rules, table.rules) if each.has_bots or each.hints]
    games = {table.rotation.rules(each).game.variant for each in both}
    games |= {table.running.hand.layout.variant} if both and table.running else set()
    if games and not advice.bots_ready(stored.id, wake, games):
        pace = replace(pace, bot_pause=_WHILE_LOADING)
    return pace
