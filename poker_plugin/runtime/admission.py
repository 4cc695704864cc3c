"""Who may do what. Every way in to a table or a bank asks here, and so asks the game's hook."""

from contextlib import suppress

from evennia.locks.lockhandler import LockException
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import clocks, conf
from poker_plugin.store import patrons, sql
from poker_plugin.store.objects import is_guest, patrons_of
from poker_plugin.text.catalogue import duration

_ALWAYS_ALLOWED = ("fold", "muck")


class Told(Refusal):
    """The game has refused, and has told the player why in its own way."""


def ask(place: DefaultObject, character: DefaultObject, action: str) -> None:
    """A hook that fails lets nobody past. They can still fold and stand."""
    try:
        answer = action in _ALWAYS_ALLOWED or place.at_pre_poker(character, action)
    except Refusal:
        raise
    except Exception as error:
        logger.log_trace(f"at_pre_poker of {place.dbref} failed for {character.dbref}.")
        sql.recover()
        raise Refusal("fault") from error
    if answer is not None and not answer:
        raise Told("not_allowed")


def passes(caller: DefaultObject, lock: str) -> bool:
    try:
        return bool(caller.locks.check_lockstring(caller, f"poker:{conf.lock(lock)}"))
    except (LockException, SyntaxError):
        logger.log_trace(f"POKER_{lock} is not a lock.")
        return False


def is_staff(caller: DefaultObject) -> bool:
    return any(passes(caller, lock) for lock in conf.LOCKS)


def check_welcome(character: DefaultObject) -> None:
    """Refuse someone who is banned, or on a break."""
    for exclusion in patrons.exclusions(patrons_of(character)):
        if exclusion.banned:
            raise Refusal("banned")
        if (left := exclusion.break_until - clocks.now()) > 0:
            raise Refusal("on_break", wait=duration(left))


def is_welcome(character: DefaultObject) -> bool:
    with suppress(Refusal):
        check_welcome(character)
        return True
    return False


def check_still_welcome(table: DefaultObject, character: DefaultObject) -> None:
    """When a table takes chips from a wallet, as its owner asked it to before."""
    if not (is_welcome(character) and table.access(character, "sit", default=True)):
        raise Refusal("wait_barred")


def may_hold_chips(character: DefaultObject) -> bool:
    return conf.switch("GUESTS") or not is_guest(character)


def check_may_hold_chips(character: DefaultObject) -> None:
    if not may_hold_chips(character):
        raise Refusal("guest")
