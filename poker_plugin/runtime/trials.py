"""Whether a command that takes chips would be refused, so that no button is offered for it.

It is tried on a draft of the table, by the same rules that would refuse it. Nothing is stored or
said. The game's `at_pre_poker` is not asked, since it may speak to the player.
"""

from functools import partial
from random import Random

from django.db.transaction import atomic, set_rollback

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import (
    admission,
    auto_exchange,
    cashier,
    names,
    seating,
    table_settings,
    transaction,
)
from poker_plugin.runtime.sight import Sight
from poker_plugin.store import ledger
from poker_plugin.table.matches import Matches
from poker_plugin.table.state import Waiter
from poker_plugin.table.step import TableStep


class _Allowed(Exception):
    """Ends a draft before anything can follow from it, such as a deal."""


def refusal_of(sight: Sight, line: str) -> Refusal | None:
    """The line is `sit`, `wait`, `rebuy` or a move."""
    stored = transaction.load(sight.obj).at(sight.table.part)
    if stored.table.part == sight.table.part and stored.table.sides == sight.table.sides:
        stored = stored._replace(table=sight.table)
    try:
        table_settings.check_open(sight.obj, sight.table.rules)
        transaction.draft(sight.obj, stored, partial(_attempt, sight, stored.bank, line))
    except _Allowed:
        pass
    except Refusal as refusal:
        return auto_exchange.in_money(refusal.with_traceback(None), stored.bank, sight.character)
    return None


def may_add(sight: Sight) -> tuple[int, int] | None:
    """The fewest and the most chips that a seated player could add now."""
    try:
        _check_may_buy(sight, sight.table.rules.min_buy_in)
        table_settings.check_open(sight.obj, sight.table.rules)
        return seating.buy_in_ends(sight.obj, sight.character, adding=True)
    except Refusal:
        return None


def _attempt(sight: Sight, bank: int, line: str, step: TableStep) -> None:
    step.context = step.context._replace(shuffle=tuple, rng=Random(0), admit=lambda *_: None)
    flow, character, (verb, _, typed) = sight.kind.flow, sight.character, line.partition(" ")
    if verb not in ("sit", "wait", "rebuy"):
        flow.act(step, character.id, sight.kind.voice.request(verb, typed, sight.words))
        raise _Allowed
    least = flow.next_rules(step.table, step.context.rules).min_buy_in
    _check_may_buy(sight, least)
    wallet = _wallet(sight, bank, least)
    if verb == "rebuy":
        flow.rebuy(step, character.id, None, wallet)
    elif sight.obj.access(character, "sit", default=True):
        flow.sit(step, Waiter(names.seen_at(sight.obj, character)), wallet, verb == "wait")
    else:
        raise Refusal("sit_locked", table=sight.view.name)
    raise _Allowed


def _check_may_buy(sight: Sight, least: int) -> None:
    admission.check_welcome(sight.character)
    if least or not isinstance(sight.kind.flow, Matches):
        admission.check_may_hold_chips(sight.character)


def _wallet(sight: Sight, bank: int, need: int) -> int:
    """With any free chips that they would be given, which a mere look must not use up."""
    credit = auto_exchange.credit(bank, sight.character)
    if (chips := ledger.balance(bank, ledger.wallet(sight.character.id))) + credit < need:
        with atomic():
            chips = cashier.wallet(bank, sight.character, need)
            set_rollback(True)
    return chips + credit
