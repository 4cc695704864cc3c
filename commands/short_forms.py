"""What regulars type, such as `c`, `r 20` and `leave`. No `help` lists them as commands."""

import re
from typing import cast

from evennia.objects.objects import DefaultObject

from poker_plugin.commands import moves, seats
from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import longest_name, matching, tables_near
from poker_plugin.runtime import exchange, seating, verbs
from poker_plugin.store.objects import find_table
from poker_plugin.text.messages.words import SHORT_FORMS
from poker_plugin.typeclasses.tables import PokerTable

_WITH_AMOUNTS = ("c", "r", "b", "buyin")
_AN_ATTEMPT = re.compile(r"\s+[-$]?[0-9]")  # at an amount


class _CheckOrCall(moves.CmdCall):
    __doc__ = moves.CmdCall.__doc__

    def perform(self, text: str) -> None:
        table = self.own_table()
        table.act(self.caller, "call" if text else seating.check_or_call(table, self.caller), text)


class _SitIn(seats.CmdBack):
    __doc__ = seats.CmdBack.__doc__

    def fits(self, text: str, table: PokerTable) -> bool:
        return text.lower() in ("", "post")

    def perform(self, text: str) -> None:
        self.pass_to(seats.CmdSit(), f"in {text}")


class _Leave(seats.CmdStand):
    __doc__ = seats.CmdStand.__doc__

    def fits(self, text: str, table: PokerTable) -> bool:
        return text.lower() in ("", "table", "the table")

    def is_leaving(self, text: str) -> bool:
        return text.lower() in ("table", "the table") or super().is_leaving(text)

    def perform(self, text: str) -> None:
        super().perform(re.sub(r"(?i)^(the )?table$", "", text))


COMMANDS: dict[str, type[PokerCommand]] = {
    **{"c": _CheckOrCall, "f": moves.CmdFold, "x": moves.CmdCheck},
    **{"r": moves.CmdRaise, "b": moves.CmdBet, "shove": moves.CmdAllIn, "jam": moves.CmdAllIn},
    **{"leave": _Leave, "sitout": seats.CmdAway, "sitin": _SitIn, "buyin": seats.CmdBuyIn},
}


def makes_sense(form: str, rest: str, caller: DefaultObject) -> bool:
    """Whether it is of use to the caller as it stands, as `r 20` may be and `c u later` is not."""
    text = " ".join(rest.split())
    if form == "buyin":
        return bool(tables_near(caller)) and _is_buy_in(text, caller)
    lent = verbs.lent_to(caller)
    table = (
        find_table(lent.table) if lent and SHORT_FORMS[form] in verbs.usable_by(caller) else None
    )
    return table is not None and COMMANDS[form]().fits(text, cast(PokerTable, table))


def is_meant(form: str, rest: str, caller: DefaultObject) -> bool:
    """Where nothing else could have the line, a slip such as `r 2o` is ours to explain too."""
    slip = form in _WITH_AMOUNTS and _AN_ATTEMPT.match(rest)
    return (bool(slip) and bool(tables_near(caller))) or makes_sense(form, rest, caller)


def _is_buy_in(text: str, caller: DefaultObject) -> bool:
    def is_amount(typed: str) -> bool:
        typed = re.sub(r"(?i)^(with|for) ", "", typed)
        return not typed or seats.looks_like_buy_in(typed) or bool(exchange.in_coins(typed))

    words = re.sub(r"(?i)^(at|on) ", "", text).split()
    return any(
        is_amount(" ".join(words[at:])) and (not at or matching(caller, " ".join(words[:at])))
        for at in range(min(len(words), longest_name(caller)) + 1)
    )
