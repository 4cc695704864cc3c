"""Taking up every table again after a reload or a restart."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

import evennia
from evennia.objects.models import ObjectDB
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import clocks, commits, lost_banks, mistakes, news, transaction
from poker_plugin.store import banks, games, ledger, tables
from poker_plugin.store.database import check_ready
from poker_plugin.store.objects import find, find_table
from poker_plugin.table import absence
from poker_plugin.table.step import TableStep
from poker_plugin.text.catalogue import explain


def resume_all() -> None:
    for mistake in mistakes.found():
        logger.log_warn(mistake)
    online = {each.puppet for each in evennia.SESSION_HANDLER.values() if each.puppet}
    mistakes.tell_staff(online)
    try:
        check_ready(columns=True)
    except Refusal as refusal:
        logger.log_warn(explain(refusal))
        return
    # These characters were deleted while the plugin was not listening.
    for character in list(ledger.wallet_owners().exclude(owner__in=ObjectDB.objects.values("id"))):
        ledger.close_wallets(character)
    for gone in [bank for bank in banks.open_ids() if not find(bank)]:
        commits.Later(partial(lost_banks.close_or_restore, gone))()
    for bank in filter(None, map(find, banks.open_ids())):
        mistakes.report(bank, mistakes.of_bank(bank))
    news.tell(online)
    transaction.hold_up(tables.ids_with_sides())  # or one early move would time out every table
    _take_turns(chain.from_iterable(map(_resume, reversed(tables.all_ids()))))


def _take_turns(slices: Iterator[None]) -> None:
    """One table for each turn of the reactor, so that a large card room holds nobody up."""
    for _done in slices:
        clocks.source.callLater(0, _take_turns, slices)
        return


def _resume(table_id: int) -> Iterator[None]:
    try:
        table = find_table(table_id)
        if table and table.game in games.installed():
            yield from tables.warm_up(table_id)
            stored = transaction.load(table)
            tables.place_npcs(table_id, stored.tables)
            mistakes.report(table, mistakes.of_table(table))
            transaction.run_as_is(table, games.named(table.game).flow.resume, _check_connections)
            transaction.run(table)
            for part in stored.table.sides:
                yield
                transaction.run_as_is(table, _check_connections, at=transaction.part(part))
        else:
            transaction.close_orphan(table_id)
    except Exception:
        logger.log_trace(f"Poker table #{table_id} could not be resumed.")
        clocks.arm(table_id, clocks.now() + transaction.RETRY, transaction.wake)
    yield


def _check_connections(step: TableStep) -> None:
    """People come and go while the Server is down. An NPC has no connection to lose."""
    for player in step.table.humans:
        character = find(player.id)
        if character and character.sessions.count():
            absence.reconnect(step, player.id)
        elif character and (character.account or character.tags.has("puppeted", "account")):
            absence.cut_off(step, player.id)
