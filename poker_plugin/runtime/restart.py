"""Taking up every table again after a reload or a restart."""

import re

from evennia.locks.lockhandler import get_all_lockfuncs, validate_lockstring
from evennia.objects.models import ObjectDB
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import clocks, conf, transaction
from poker_plugin.store import games, ledger, tables
from poker_plugin.store.database import check_ready
from poker_plugin.store.objects import find, find_table
from poker_plugin.table import absence
from poker_plugin.table.step import TableStep
from poker_plugin.text.catalogue import explain


def resume_all() -> None:
    try:
        check_ready(columns=True)
    except Refusal as refusal:
        logger.log_warn(explain(refusal))
        return
    _check_locks()
    # These characters were deleted while the plugin was not listening.
    for character in list(ledger.wallet_owners().exclude(owner__in=ObjectDB.objects.values("id"))):
        ledger.close_wallets(character)
    _resume_next(tables.all_ids())


def _check_locks() -> None:
    """Only now, since the game's lock functions cannot be loaded while its settings are read."""
    for name in ("STAFF_LOCK", "BANKER_LOCK"):
        lock = conf.lock(name)
        # Evennia's own check looks at the brackets, and not at the names before them.
        known = set(re.findall(r"(\w+)\(", lock)) <= get_all_lockfuncs().keys()
        if not (known and validate_lockstring(f"poker:{lock}")[0]):
            logger.log_warn(f"POKER_{name} lets nobody in, since {lock!r} is not a lock.")


def _resume_next(table_ids: list[int]) -> None:
    """One table for each turn of the reactor, so that a large card room holds nobody up."""
    if not table_ids:
        return
    table_id = table_ids.pop()
    clocks.source.callLater(0, _resume_next, table_ids)
    try:
        table = find_table(table_id)
        if table and table.game in games.installed():
            transaction.run_as_is(table, games.named(table.game).flow.resume, _check_connections)
            transaction.run(table)
        else:
            transaction.close_orphan(table_id)
    except Exception:
        logger.log_trace(f"Poker table #{table_id} could not be resumed.")
        clocks.arm(table_id, clocks.now() + transaction.RETRY, transaction.wake)


def _check_connections(step: TableStep) -> None:
    """People come and go while the Server is down. An NPC has no connection to lose."""
    for player in step.table.humans:
        character = find(player.id)
        if character and character.sessions.count():
            absence.reconnect(step, player.id)
        elif character and (character.account or character.tags.has("puppeted", "account")):
            absence.cut_off(step, player.id)
