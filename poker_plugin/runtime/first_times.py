"""What a player is told only once. Their account remembers it, so an NPC is told nothing."""

from functools import partial
from typing import Any

from django.db import Error
from django.dispatch import receiver
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.runtime import rivals, verbs
from poker_plugin.runtime.commits import after_commit
from poker_plugin.runtime.delivery import send
from poker_plugin.signals import player_sat
from poker_plugin.store import sql

_ATTRIBUTE, _KEPT = "poker_told", "_poker_told"


@receiver(player_sat)
def _point_to_the_hands(table: DefaultObject, character: DefaultObject, **_: Any) -> None:
    """The signal is sent however the seat was come by, so from a waiting list too."""
    if verbs.lent_to(character):  # a tournament also has seats for those who have not come
        _tell_once(table, character, "first_seat")


def folded_for_nothing(
    table: DefaultObject, character: DefaultObject, in_advance: bool = False
) -> None:
    """They have folded, or have chosen to, when they could have checked."""
    key = "first_free_fold_next" if in_advance else "first_free_fold"
    after_commit(partial(_tell_once, table, character, key))


def _tell_once(table: DefaultObject, character: DefaultObject, key: str) -> None:
    if not (account := character.account) or key in getattr(account, _KEPT, ()):
        return
    try:
        told = str(account.attributes.get(_ATTRIBUTE, "")).split()
        if key not in told:
            account.attributes.add(_ATTRIBUTE, " ".join([*told, key]))
            send(character, rivals.words_for(character, table).say(key))
        setattr(account, _KEPT, (*told, key))
    except Error:  # the move is stored, so its maker must not hear that it failed
        logger.log_trace("Poker could not note what a player has been told.")
        sql.recover()
