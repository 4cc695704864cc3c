"""Taking, keeping and leaving a seat."""

import re

from evennia.objects.objects import DefaultObject
from evennia.utils.utils import string_partial_matching

from poker_plugin.commands.base import SeatCommand
from poker_plugin.commands.finding import (
    choose_part,
    choose_table,
    labels,
    longest_name,
    matching,
    tables_near,
)
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import exchange, seating, transaction
from poker_plugin.table import absence, waiting
from poker_plugin.table.cash.state import CashRules
from poker_plugin.text.amounts import (
    big_blinds,
    checked_chips,
    end_named,
    looks_like_amount,
    looks_like_blinds,
)
from poker_plugin.text.catalogue import in_use, listing
from poker_plugin.typeclasses.tables import PokerTable, table_of


def looks_like_buy_in(text: str) -> bool:
    word = text.lower()
    return looks_like_amount(text) or looks_like_blinds(word) or bool(end_named(word))


def _chips(
    caller: DefaultObject, table: PokerTable, typed: str, adding: bool = False
) -> int | None:
    """None is the table's usual amount."""
    if end := end_named(typed.lower()):
        ends = seating.buy_in_ends(table, caller, adding)
        return ends and ends[end != "min"]
    if blinds := big_blinds(typed.lower()):
        if not isinstance(rules := seating.next_rules(table), CashRules):
            raise Refusal("blinds_cash_only")
        return checked_chips(int(blinds * rules.big_blind))
    return exchange.read_chips(transaction.load(table).bank, typed) if typed else None


def _is_called(table: PokerTable, name: str) -> bool:
    return name.lower() == table.key.lower() or (
        not looks_like_amount(name) and table.aliases.has(name)
    )


class CmdSit(SeatCommand):
    """
    Take a seat at a poker table.

    Usage:
      sit [table] [chips]

    Examples:
      sit
      sit oak table 150
      sit max, sit min, sit 100bb

    Name the table if there are several here. Without an amount you bring the
    table's usual buy-in, or as near to that as you can. You are dealt in from
    the next hand; 'stand' gives you your chips back.

    'max' is as much as the table allows and you can pay, and '100bb' is a
    hundred big blinds. Once you are seated, 'sit out' keeps your seat while you
    miss some hands, and 'sit in' ends that.

    At one-card poker and Stay or Fold, name no amount: you pay the table's
    stake, if it has one, and play with match chips. 'stand' pays their worth.

    At a tournament, name no amount: you pay the entry, and wait for the start.
    If a table is full, see 'poker help wait'.
    """

    key = "sit"

    def perform(self, text: str) -> None:
        word, _, rest = text.lower().partition(" ")
        seated = word in ("in", "out") and self._has_seat()
        if word == "out" and (seated or not (rest or matching(self.caller, word))):
            self.pass_to(CmdAway(), rest)
        elif word == "in" and rest in ("", "post") and seated:
            self.pass_to(CmdBack(), rest)
        else:
            table, amount = self._request(text)
            table.sit(self.caller, _chips(self.caller, table, amount))

    def _has_seat(self) -> bool:
        """Someone who has walked away from a tournament must sit down again."""
        own = table_of(self.caller)
        seat = seating.state_for(own, self.caller).seat_of(self.caller.id) if own else None
        return seat is not None and not seat.left

    def _request(self, text: str) -> tuple[PokerTable, str]:
        name, amount = self._split(re.sub(r"(?i)^(down\b ?)?((at|on|in)\b ?)?", "", text))
        return choose_table(self.caller, name, f"{self._as_typed()} {{}}"), amount

    def _as_typed(self) -> str:
        return in_use().typed(self.key) if self.key == "sit" else in_use().word(self.key)

    def _split(self, text: str) -> tuple[str, str]:
        """The longest start that names a table is its name, as in `sit table 2 100`."""
        words = text.split()
        for length in range(min(len(words), longest_name(self.caller)), 0, -1):
            name = " ".join(words[:length])
            found = matching(self.caller, name)
            if found and (not looks_like_buy_in(name) or any(_is_called(t, name) for t in found)):
                return name, re.sub(r"(?i)^(with|for) ", "", " ".join(words[length:]))
        amount = re.sub(r"(?i)^(with|for) ", "", text)
        if not text or looks_like_buy_in(amount) or exchange.in_coins(amount):
            return "", amount
        return " ".join(words[:-1] if looks_like_buy_in(words[-1]) else words), ""


class CmdBuyIn(CmdSit):
    """
    Sit down with some chips or, if you are seated, add them.

    Usage:
      buyin [table] [chips]

    The amounts are those of 'sit', such as 100, 50bb or max.
    """

    key = "poker buyin"

    def perform(self, text: str) -> None:
        table, amount = self._request(text)
        if table == table_of(self.caller) and self._has_seat():
            self.pass_to(CmdRebuy(), amount)
        else:
            table.sit(self.caller, _chips(self.caller, table, amount))


class CmdWait(CmdSit):
    """
    Wait for a seat at a full table, or for the next tournament.

    Usage:
      poker wait [table] [chips]
      poker wait off

    You watch the game meanwhile. Seats go to those who have waited longest, and
    you are seated as if you had typed 'sit'. If one is free, you take it now.
    You lose your turn if you stand, leave the room or log out.
    """

    key = "poker wait"

    def is_leaving(self, text: str) -> bool:
        return text.lower() in ("off", "cancel", "stop")

    def perform(self, text: str) -> None:
        if not self.is_leaving(text):
            table, amount = self._request(re.sub(r"(?i)^for (?=\D)", "", text))
            seating.sit(table, self.caller, _chips(self.caller, table, amount), patient=True)
        elif own := table_of(self.caller):
            seating.run_for(own, self.caller, lambda step: waiting.give_up(step, self.caller.id))
        else:
            raise Refusal("not_waiting")


class CmdStand(SeatCommand):
    """
    Leave the poker table, or stop watching it.

    Usage:
      stand
      leave

    You take your chips with you. A hand that you are playing is folded, unless
    you are all-in; against the house, it ends as if your time had run out.
    Walking out of the room does the same.

    Before a tournament starts, you get your entry back; if you are at another
    table, type 'poker stand' and the tournament's name. After the start your
    seat stays in, paying the blinds and folding, until you 'sit' again.
    """

    key = "stand"

    def fits(self, text: str, table: PokerTable) -> bool:
        return text.lower() in ("", "up")

    def is_leaving(self, text: str) -> bool:
        """Other words need a search of the room, which is too dear to allow without limit."""
        if text.lower() in ("", "up"):
            return True
        own = filter(None, [table_of(self.caller), *seating.bookings_of(self.caller)])
        return bool(string_partial_matching([each.key for each in own], text))

    def perform(self, text: str) -> None:
        text, own = "" if text.lower() == "up" else text, table_of(self.caller)
        booked = seating.bookings_of(self.caller) if text or not own else []
        named = (
            [each for each in matching(self.caller, text) if each in (own, *booked)] if text else []
        )
        self.take_nothing("" if named else text)
        near = [table for table in booked if table.location == self.caller.location]
        if not (found := named or ([own] if own else near)):
            raise Refusal("booked_elsewhere" if booked else "not_at_table")
        if len(found) > 1:
            tables = [
                name for name, each in labels(tables_near(self.caller)).items() if each in found
            ]
            raise Refusal(
                "which_table", tables=listing(tables, "or"), example=f"poker stand {tables[0]}"
            )
        found[0].stand(self.caller)


class CmdRebuy(SeatCommand):
    """
    Bring more chips to the table.

    Usage:
      poker rebuy [chips]

    Without an amount, your stack is filled up to the usual buy-in. Chips
    that you add during a hand play from the next one. The amount may
    also be such as 50bb, in big blinds, or max or min.
    """

    key = "poker rebuy"

    def perform(self, text: str) -> None:
        table = self.own_table()
        seating.rebuy(table, self.caller, _chips(self.caller, table, text, adding=True))


class CmdAway(SeatCommand):
    """
    Keep your seat, but be dealt no more hands.

    Usage:
      poker away
      sit out

    'poker back' ends it. Only playing keeps a seat: if you make no move for
    long, you lose it and get your chips back. Running out of time twice in a
    row also marks you away.

    In a tournament you are still dealt in, pay the blinds, and are folded.
    """

    key = "poker away"

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        seating.run_for(
            self.own_table(), self.caller, lambda step: absence.go_away(step, self.caller.id)
        )


class CmdBack(SeatCommand):
    """
    Play again after being away.

    Usage:
      poker back
      poker back post
      sit in

    If the blinds passed you while you were away, you wait for your next big
    blind. With 'post' you pay the missed blinds and play the next hand.
    """

    key = "poker back"

    def perform(self, text: str) -> None:
        if text.lower() not in ("", "post"):
            raise Refusal("back_usage")
        table = self.own_table()
        flow = seating.kind_at(table).flow
        seating.ask_if_seated(table, self.caller, "sit")
        seating.run_for(
            table, self.caller, lambda step: flow.come_back(step, self.caller.id, bool(text))
        )


class CmdWatch(SeatCommand):
    """
    Follow the game at a table without playing.

    Usage:
      poker watch [table]
      poker watch [table] <number>

    You see every bet, and the cards that are face up. 'stand' stops it. The
    number is that of one of a large tournament's tables: see 'poker who'.
    """

    key = "poker watch"

    def perform(self, text: str) -> None:
        table, part = choose_part(self.caller, text, "poker watch {}")
        if part is None:
            table.watch(self.caller)
        else:
            seating.watch(table, self.caller, part)
