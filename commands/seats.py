"""Taking, keeping and leaving a seat."""

import re

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_table, longest_name, matching
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import exchange, seating, transaction
from poker_plugin.table import absence, waiting
from poker_plugin.text.amounts import looks_like_amount
from poker_plugin.text.catalogue import in_use
from poker_plugin.typeclasses.tables import PokerTable, table_of


def _chips(table: PokerTable, typed: str) -> int | None:
    return exchange.read_chips(transaction.load(table).bank, typed) if typed else None


class CmdSit(PokerCommand):
    """
    Take a seat at a poker table.

    Usage:
      sit [table] [chips]

    Examples:
      sit
      sit oak table 150

    Name the table if there are several here. Without an amount you bring the
    table's usual buy-in, or as near to that as you can. You are dealt in from
    the next hand; 'stand' gives you your chips back.

    At one-card poker and Stay or Fold, name no amount: you pay the table's
    stake, if it has one, and play with match chips. 'stand' pays their worth.

    At a tournament, name no amount: you pay the entry, and wait for the start.
    If a table is full, see 'poker help wait'.
    """

    key = "sit"

    def perform(self, text: str) -> None:
        table, chips = self._request(text)
        table.sit(self.caller, chips)

    def _request(self, text: str) -> tuple[PokerTable, int | None]:
        name, amount = self._split(re.sub(r"(?i)^(down\b ?)?((at|on|in)\b ?)?", "", text))
        table = choose_table(self.caller, name, f"{self._as_typed()} {{}}")
        return table, _chips(table, amount)

    def _as_typed(self) -> str:
        return in_use().typed(self.key) if self.key == "sit" else in_use().word(self.key)

    def _split(self, text: str) -> tuple[str, str]:
        """The longest start that names a table is its name, as in `sit table 2 100`."""
        words = text.split()
        for length in range(min(len(words), longest_name(self.caller)), 0, -1):
            name = " ".join(words[:length])
            found = matching(self.caller, name)
            if found and not (looks_like_amount(name) and name not in [t.key for t in found]):
                return name, re.sub(r"(?i)^(with|for) ", "", " ".join(words[length:]))
        amount = re.sub(r"(?i)^(with|for) ", "", text)
        if not text or looks_like_amount(amount) or exchange.in_coins(amount):
            return "", amount
        return " ".join(words[:-1] if looks_like_amount(words[-1]) else words), ""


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

    def perform(self, text: str) -> None:
        if text.lower() not in ("off", "cancel", "stop"):
            table, chips = self._request(re.sub(r"(?i)^for (?=\D)", "", text))
            seating.sit(table, self.caller, chips, patient=True)
        elif own := table_of(self.caller):
            seating.run_for(own, self.caller, lambda step: waiting.give_up(step, self.caller.id))
        else:
            raise Refusal("not_waiting")


class CmdStand(PokerCommand):
    """
    Leave the poker table, or stop watching it.

    Usage:
      stand

    You take your chips with you. A hand that you are playing is folded, unless
    you are all-in; against the house, it ends as if your time had run out.
    Walking out of the room does the same.

    Before a tournament starts, you get your entry back. After that your seat
    stays in it, paying the blinds and folding, until you 'sit' again.
    """

    key = "stand"

    def fits(self, text: str, table: PokerTable) -> bool:
        return text.lower() in ("", "up")

    def perform(self, text: str) -> None:
        self.take_nothing("" if text.lower() == "up" else text)
        if not (table := table_of(self.caller)):
            raise Refusal("not_at_table")
        table.stand(self.caller)


class CmdRebuy(PokerCommand):
    """
    Bring more chips to the table.

    Usage:
      poker rebuy [chips]

    Without an amount, your stack is filled up to the usual buy-in. Chips
    that you add during a hand play from the next one.
    """

    key = "poker rebuy"

    def perform(self, text: str) -> None:
        table = self.own_table()
        seating.rebuy(table, self.caller, _chips(table, text))


class CmdAway(PokerCommand):
    """
    Keep your seat, but be dealt no more hands.

    Usage:
      poker away

    'poker back' ends it. If you stay away for long, you lose the seat and get
    your chips back. Running out of time twice in a row also marks you away.

    In a tournament you are still dealt in, pay the blinds, and are folded.
    """

    key = "poker away"

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        seating.run_for(
            self.own_table(), self.caller, lambda step: absence.go_away(step, self.caller.id)
        )


class CmdBack(PokerCommand):
    """
    Play again after being away.

    Usage:
      poker back
      poker back post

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


class CmdWatch(PokerCommand):
    """
    Follow the game at a table without playing.

    Usage:
      poker watch [table]

    You see every bet, and the cards that are face up. 'stand' stops it.
    """

    key = "poker watch"

    def perform(self, text: str) -> None:
        choose_table(self.caller, text, "poker watch {}").watch(self.caller)
