"""What a poker player decides ahead of time."""

import re
from collections.abc import Iterable
from functools import partial
from typing import cast

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.seats import CmdWait
from poker_plugin.engine.protocol import MAX_CHIPS, Refusal
from poker_plugin.runtime import displays, first_times, seating, transaction, verbs
from poker_plugin.runtime.delivery import send
from poker_plugin.runtime.transaction import Operation
from poker_plugin.table import seats, waiting
from poker_plugin.table.cash import auto
from poker_plugin.table.cash.state import CashRules, CashState
from poker_plugin.table.poker import premoves, rotation
from poker_plugin.table.poker.flow import PokerFlow
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.poker.state import PokerState
from poker_plugin.text.amounts import ALL_IN, big_blinds, checked_chips, parse_chips
from poker_plugin.text.catalogue import listing, say
from poker_plugin.text.messages.words import SHORT_FORMS
from poker_plugin.text.settings import read_switch
from poker_plugin.typeclasses.tables import table_of

_CHECK_OR_FOLD = re.compile(r"(check|[cx]) ?(/|-|or| ) ?(fold|f)|[cx]f")
_CALL = re.compile(r"call ?(?:up to|to)? ?(?P<most>.*)")
_CHOICE = re.compile(
    r"(?:(?P<muck>muck(?:ing)?)|(?P<time>time(?: ?bank)?)|(?P<top_up>top[ -]?up|rebuy)"
    r"|(?P<straddle>straddle))(?: (?:to )?(.+))?"
)


def _typed(names: Iterable[str]) -> str:
    return listing([f"|w{name.replace('_', '')}|n" for name in names], "or")


def _in_our_verbs(text: str) -> str:
    """Each of `check/fold` may be an alias."""
    return "/".join("".join(verbs.split(part)) for part in text.split("/"))


class ChoiceCommand(PokerCommand):
    def state(self) -> PokerState | None:
        """That of the poker table at which the caller is seated."""
        table = table_of(self.caller)
        state = seating.state_for(table, self.caller) if table else None
        return state if isinstance(state, PokerState) and state.seat_of(self.caller.id) else None

    def chips(self, typed: str) -> int:
        """An amount, which may be in big blinds."""
        if not (blinds := big_blinds(typed)):
            return parse_chips(typed)
        view = self.own_sight().view
        if not isinstance(view.rules, PokerRules):
            raise Refusal("holdem_only")
        stakes = view.tournament.stakes if view.tournament else cast(CashRules, view.rules).stakes
        return checked_chips(int(blinds * stakes.big_blind))

    def run(self, operation: Operation) -> None:
        table = self.own_table()
        if not isinstance(transaction.load(table).table, PokerState):
            raise Refusal("holdem_only")
        seating.run_for(table, self.caller, operation)


class CmdNext(ChoiceCommand):
    """
    Choose your move before your turn comes, against other players.

    Usage:
      poker next fold
      poker next check
      poker next check/fold
      poker next call [amount]
      poker next off
      poker next c, f, x or x/f

    'check/fold' checks if that is free, and folds if not. 'call 20' calls
    anything up to 20, or checks; 'call' alone is for the present bet, and
    'call any' has no limit. 'c' calls the present bet, or else checks.

    A check or a call is off if the price rises past it, and every choice is off
    when the round of betting ends. You are then asked as usual. Nobody else
    hears of your choice. If it is your turn already, the move is made at once.
    """

    key = "poker next"

    def perform(self, text: str) -> None:
        text, player_id, most = _in_our_verbs(text.lower()), self.caller.id, None
        if text in ("off", "none", "cancel", "clear"):
            self.run(partial(premoves.cancel, player_id=player_id))
            return
        form, rest = verbs.split_short(text)
        if _CHECK_OR_FOLD.fullmatch(text):
            text = "check/fold"
        elif form == "c" and not rest and self.own_sight().view.owed == 0:
            text = "check"
        elif form:
            text = SHORT_FORMS[form] + rest
        if call := _CALL.fullmatch(text):
            text, typed = "call", call["most"]
            if typed in ("any", "anything") or ALL_IN.fullmatch(typed):
                most = MAX_CHIPS
            elif typed:
                most = self.chips(typed)
        elif text not in ("fold", "check", "check/fold"):
            raise Refusal("next_usage")
        view = self.own_sight().view if text == "fold" else None
        seating.ask_if_seated(self.own_table(), self.caller, text.removesuffix("/fold"))
        self.run(partial(premoves.choose, player_id=player_id, verb=text, most=most))
        if view and view.owed == 0:
            first_times.folded_for_nothing(self.own_table(), self.caller, not view.deciding)


class CmdTime(ChoiceCommand):
    """
    Take more time over this decision, against other players.

    Usage:
      poker time

    Your time bank is added to the clock. What you do not use goes back, and the
    bank regains a little with each hand. 'poker auto time on' starts it for you.
    """

    key = "poker time"

    def perform(self, text: str) -> None:
        self.take_nothing("" if text.lower() == "bank" else text)
        if not isinstance(flow := seating.kind_at(self.own_table()).flow, PokerFlow):
            raise Refusal("holdem_only")
        self.run(partial(flow.take_time, player_id=self.caller.id))


class CmdAuto(ChoiceCommand):
    """
    Have a poker table do things for you.

    Usage:
      poker auto                     see your choices
      poker auto muck on or off      muck a beaten hand without being asked
      poker auto time on or off      start your time bank when the clock runs low
      poker auto topup on or off     fill your stack between hands
      poker auto topup <chips>       fill it to so many
      poker auto straddle on or off  straddle, where the table allows it

    Mucking and time are remembered. Topping up and straddling cost chips, so
    they last only until you stand, and are for cash tables.
    """

    key = "poker auto"
    limited = True

    def perform(self, text: str) -> None:
        if not text:
            self._list()
            return
        usage = Refusal("auto_usage", names=_typed(_CHOICE.groupindex))
        if not (match := _CHOICE.fullmatch(text.lower())):
            raise usage
        name = next(name for name, typed in match.groupdict().items() if typed)
        on, who = read_switch(match.groups()[-1] or "on"), {"player_id": self.caller.id}
        if name == "top_up":
            chips = None if on is True else self.chips(on) if on else 0
            if chips != 0:
                seating.ask_if_seated(self.own_table(), self.caller, "rebuy")
            self._at_cash_table(partial(auto.top_up, chips=chips, **who))
        elif not isinstance(on, bool):
            raise usage
        elif name == "straddle":
            self._at_cash_table(partial(auto.straddle, on=on, **who))
        else:
            if self.state():
                self.run(partial(seats.choose, name=name, value=on, **who))
            else:
                table = table_of(self.caller)
                if table and transaction.load(table).table.waiter_of(self.caller.id):
                    transaction.run(table, partial(waiting.choose, name=name, value=on, **who))
                send(self.caller, say(f"auto_{name}_{'on' if on else 'off'}"))
            displays.remember_auto(self.caller, name, on)

    def _at_cash_table(self, operation: Operation) -> None:
        state = seating.state_for(self.own_table(), self.caller)
        if isinstance(state, PokerState) and not isinstance(state, CashState):
            raise Refusal("auto_cash_only")
        self.run(operation)

    def _list(self) -> None:
        state = self.state()
        seat = state.seat_of(self.caller.id) if state else None
        chosen = seat.choices if seat else displays.auto_choices(self.caller)
        amounts = {"muck": 0, "time": 0}
        if isinstance(state, CashState):
            amounts["top_up"] = chosen.top_up
            if state.rules.straddle == "optional":
                amounts["straddle"] = 2 * state.rules.big_blind
        lines = [
            say(f"auto_{name}_{'on' if getattr(chosen, name) else 'off'}", amount=amount)
            for name, amount in amounts.items()
        ]
        send(self.caller, "\n".join([*lines, say("auto_how", names=_typed(amounts))]))


class CmdChoose(ChoiceCommand):
    """
    Name the game that you want, at a dealer's choice table.

    Usage:
      poker choose           see the games
      poker choose <game>    as in: poker choose razz, or: pot-limit holdem

    The choice passes to the left after each game. You can make yours at any
    time, and nobody hears of it until your turn. If you make none, the table
    deals the next game on its list.
    """

    key = "poker choose"

    def perform(self, text: str) -> None:
        self.run(partial(rotation.choose, player_id=self.caller.id, typed=text))


VERBS: tuple[type[PokerCommand], ...] = (CmdWait, CmdNext, CmdTime, CmdAuto, CmdChoose)
