"""Playing a history through the engine that live tables use. Nothing is repaired."""

from typing import NamedTuple

from poker_plugin.engine.hand import LEAVE, deal
from poker_plugin.engine.protocol import DEALER, Action, Event, Refusal
from poker_plugin.games.poker.variants import HOLDEM
from poker_plugin.history.fields import Amount, History
from poker_plugin.history.files import BadHistory
from poker_plugin.history.notation import ScriptLine

_STREET_ENDS = {0: 3, 3: 4, 4: 5}


class Ending(NamedTuple):
    events: list[Event]  # as far as the hand got
    stacks: list[Amount] | BadHistory


def replay(history: History) -> Ending:
    table = _Replay(history)
    try:
        for index, line in enumerate(history.script.lines):
            try:
                table.play(line)
            except _Illegal as error:
                raise BadHistory(str(error), index) from None
            except Refusal as refusal:
                raise BadHistory(table.why_not(line.seat, refusal), index) from None
        if history.script.fault:
            raise history.script.fault
        table.finish()
    except BadHistory as error:
        return Ending(table.events, error)
    return Ending(table.events, [history.amount(stack) for stack in table.hand.round.stacks])


class _Illegal(Exception):
    pass


class _Replay:
    """The engine deals each street as its betting ends. This checks that the history does too."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.hand, events = deal(HOLDEM, history.setup)
        self.events = list(events)
        self.holes_to_come = 2 * len(history.setup.stacks)
        self.board = 0  # the cards that the history has dealt
        self.withheld: list[int] = []  # have neither shown nor mucked

    def play(self, line: ScriptLine) -> None:
        verb, seat, amount, cards = line
        if verb == "hole":
            self.holes_to_come -= len(cards)
        elif not verb:
            return
        elif self.holes_to_come:
            raise _Illegal("not every player has been dealt two cards")
        elif verb == "board":
            self._deal_board(len(cards))
        elif self.board < len(self.hand.board):
            raise _Illegal("the next board cards have not been dealt")
        elif verb == "f":
            self._apply(seat, Action("fold"))
        elif verb in ("cc", "cbr"):
            self._apply(seat, self._bet(seat, verb, int(amount * self.history.chips_per_unit)))
        elif verb == "leave" and self.hand.leaving_folds(seat):
            self._apply(seat, LEAVE)
        elif verb == "leave":
            raise _Illegal(f"p{seat + 1} has no hand to fold")
        else:
            self._show_or_muck(seat, verb)

    def finish(self) -> None:
        showdown = self.hand.showdown
        if showdown and self.hand.turn and set(showdown.undecided) <= set(self.withheld):
            for pot in showdown.pots:
                left = [seat for seat in pot.seats if seat not in showdown.mucked]
                if len(left) > 1 and set(left) <= set(showdown.undecided):
                    raise BadHistory("no hand is shown for a pot, so it has no winner")
            for seat in showdown.undecided:
                if self.hand.turn:
                    self._apply(seat, Action("muck"))
            self._run_out()
        if self.holes_to_come:
            raise BadHistory("the actions end before every player has two cards")
        if self.board < len(self.hand.board) or self.hand.turn == (DEALER,):
            raise BadHistory("the actions end before the board is dealt")
        if self.hand.turn:
            raise BadHistory(f"the actions end too soon: {self._whose_turn()}")

    def why_not(self, seat: int, refusal: Refusal) -> str:
        if refusal.key == "not_your_turn":
            return f"p{seat + 1} cannot act: {self._whose_turn()}"
        choices = []
        for verb, least, most in self.hand.options(seat):
            span = dict.fromkeys(str(self.history.amount(n)) for n in (least, most) if n)
            choices.append(f"{verb}{' to' * (verb == 'raise')} {'-'.join(span)}".strip())
        return f"p{seat + 1} may only {' or '.join(choices)}"

    def _bet(self, seat: int, verb: str, chips: int) -> Action:
        if verb == "cbr":
            return Action("raise" if self.hand.round.standing.price else "bet", chips)
        options = self.hand.options(seat)
        return Action("call" if options[1:] and options[1].verb == "call" else "check")

    def _show_or_muck(self, seat: int, verb: str) -> None:
        showdown = self.hand.showdown
        if showdown and seat in showdown.shown and verb != "muck":
            return  # a hand that was turned up before the board is often shown again after it
        if verb == "withhold" and showdown and seat in showdown.undecided:
            self.withheld.append(seat)
        else:
            self._apply(seat, Action("show" if verb == "show" else "muck"))
            self._run_out()

    def _deal_board(self, count: int) -> None:
        no_more_betting = self.hand.showdown is not None and len(self.hand.round.live) > 1
        if self.board == len(self.hand.board) and not no_more_betting:
            raise _Illegal(f"no board card is due: {self._whose_turn()}")
        due = _STREET_ENDS[self.board] - self.board
        if count != due and not (no_more_betting and count > due):
            raise _Illegal(f"this street has {due} card{'s' * (due > 1)}, not {count}")
        self.board += count
        self._run_out()

    def _run_out(self) -> None:
        while len(self.hand.board) < self.board and self.hand.turn == (DEALER,):
            self._apply(DEALER, Action("deal"))

    def _apply(self, seat: int, action: Action) -> None:
        self.hand, events = self.hand.apply(seat, action)
        self.events += events

    def _whose_turn(self) -> str:
        if not self.hand.turn:
            return "the hand is over"
        if self.hand.turn == (DEALER,):
            return "the betting is over"
        return f"p{self.hand.turn[0] + 1} is to {'show or muck' if self.hand.showdown else 'act'}"
