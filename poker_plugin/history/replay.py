"""Playing a history through the engine that live tables use. No move is repaired.

A hand that is shown is only noted. The engine compares them all after the last action, since an
all-in hand may be shown before the rest of its cards are named.
"""

from dataclasses import replace
from typing import NamedTuple

from poker_plugin.engine.betting import Chips, Positions
from poker_plugin.engine.cards import HIDDEN, Cards, format_cards
from poker_plugin.engine.hand import LEAVE, PokerEvent, PokerHand, deal, dealt_on, reopened
from poker_plugin.engine.layout import Layout
from poker_plugin.engine.protocol import DEALER, EVERYONE, Action, Event, Option, Position, Refusal
from poker_plugin.engine.showdown import Showdown
from poker_plugin.history.amounts import LARGEST
from poker_plugin.history.dealing import Dealing, count_of
from poker_plugin.history.fields import History
from poker_plugin.history.files import BadHistory
from poker_plugin.history.notation import ScriptLine

_VERBS = {"pb": ("bring",), "cc": ("check", "call"), "cbr": ("bet", "raise")}
_CHOICES = {"raise": "raise to", "bring": "bring in for"}
_FOLD, _MUCK, _SHOW = Action("fold"), Action("muck"), Action("show")


class Ending(NamedTuple):
    stacks: Chips
    awards: Chips  # what each took from the pots
    unfinished: str = ""  # why the pots were not paid
    contenders: Positions = ()  # at a showdown that turns on cards which the history lacks


def replay(history: History) -> Ending | BadHistory:
    return _Replay(history, telling=False).run()


def events_of(history: History) -> list[Event]:
    """As far as the hand gets, with HIDDEN for each card that is not known by then."""
    table = _Replay(history, telling=True)
    table.run()
    return table.dealing.events()


class _Replay:
    def __init__(self, history: History, telling: bool) -> None:
        self.history = history
        self.dealing = Dealing(history.variant, telling)
        self.faces = self.dealing.faces
        self.opened = -1  # the latest street whose up cards have had their say
        self.shown: dict[Position, int] = {}  # how many cards each has shown
        self.withheld: set[Position] = set()  # have neither shown nor mucked, and say so
        self._go_to(*deal(history.variant, history.setup))

    def run(self) -> Ending | BadHistory:
        for index, line in enumerate(self.history.script.lines):
            try:
                self._play(line)
            except BadHistory as error:
                return BadHistory(str(error), index)
        return self.history.script.fault or self._finish()

    def _play(self, line: ScriptLine) -> None:
        verb, seat, _amount, cards = line
        if verb == "deal":
            self._deal(seat, cards)
        elif not verb or (verb == "cc" and self._is_needless_check(seat)):
            return
        elif self.dealing.due:
            raise BadHistory(f"p{seat + 1} cannot act: {self.dealing.lacking()}")
        elif verb == "sm":
            self._show(seat, cards)
        else:
            self._open(seat)
            action = self._action(line)
            try:
                self._go_to(*self.hand.apply(seat, action))
            except Refusal:
                raise self._refusal(seat) from None

    def _finish(self) -> Ending:
        hand, showdown = self.hand, self.hand.showdown
        if not hand.turn:
            return Ending(hand.round.stacks, hand.awards())
        if showdown and hand.layout.complete and not self.dealing.due:
            silent = self._silent(showdown)
            if not silent or self._says_the_pot_was_paid():
                return self._show_down(showdown, silent)
        return Ending(hand.round.stacks, hand.awards(), self._whose_turn())

    def _go_to(self, hand: PokerHand, events: tuple[Event, ...]) -> None:
        self.hand = hand
        self.dealing.follow(hand, events)

    # Cards.

    def _deal(self, seat: Position, cards: Cards) -> None:
        while cards:
            hand, due = self.hand, self.dealing.due
            no_more_betting = hand.showdown is not None and len(hand.round.live) > 1
            if no_more_betting and not due and not hand.layout.complete:
                self._go_to(*dealt_on(hand))
            if seat not in due:
                whose = "no board card" if seat == DEALER else f"no card for p{seat + 1}"
                raise BadHistory(f"{whose} is due: {self._whose_turn()}")
            count = len(due[seat])
            if seat != DEALER and len(cards) > count:
                raise BadHistory(f"p{seat + 1} is due {count_of(due[seat])}, not {len(cards)}")
            # A street comes whole or card by card. With no more betting, several may come as one.
            if seat == DEALER and (1 < len(cards) < count or count < len(cards) > self._to_come()):
                raise BadHistory(f"this street has {count_of(due[seat])}, not {len(cards)}")
            self.dealing.deal(self.hand, seat, cards[:count])
            cards = cards[count:]

    def _to_come(self) -> int:
        """The board cards that can be dealt with no betting between them."""
        later = self.history.variant.board_cards - len(self.hand.board)
        return len(self.dealing.due[DEALER]) + (later if self.hand.showdown else 0)

    def _held(self, seat: Position, cards: Cards) -> Cards:
        held = self.hand.layout.hands[seat]
        if (found := self.faces.find(cards, held)) is None:
            has = "holds" if self.history.variant.draws else "was dealt"
            own, named = format_cards(self._faced().hands[seat]), format_cards(cards)
            raise BadHistory(f"p{seat + 1} {has} {own}, and cannot have {named}")
        return found

    def _faced(self) -> Layout:
        layout, of = self.hand.layout, self.faces.of
        hands = tuple(map(of, layout.hands))
        if layout.variant.draws:  # they are in the order of their stand-ins
            hands = tuple([tuple(sorted(cards, reverse=True)) for cards in hands])
        return replace(layout, hands=hands, board=of(layout.board))

    # Moves.

    def _open(self, actor: Position) -> None:
        """The engine chose who opens a street by stand-ins."""
        hand = self.hand
        if self.opened < hand.layout.street and not hand.layout.variant.has_button:
            self.opened = hand.layout.street
            if hand.is_betting:
                self.hand = reopened(hand, tuple(map(self.faces.of, hand.layout.up)), actor)

    def _action(self, line: ScriptLine) -> Action:
        verb, seat, amount, cards = line
        if verb == "leave":
            if not self.hand.leaving_folds(seat):
                raise BadHistory(f"p{seat + 1} has no hand to fold")
            return LEAVE
        if verb == "muck":
            if self.shown.get(seat) == self._most_cards():
                raise BadHistory(f"p{seat + 1} has already shown")
            return _MUCK
        if verb == "f":
            return _FOLD
        offered = [option.verb for option in self.hand.options(seat)]
        if verb == "sd":
            if not self.history.variant.draws:
                raise BadHistory(f"it is not an action of {self.history.variant.title}")
            return Action("draw", cards=self._held(seat, cards) if "draw" in offered else ())
        verbs = _VERBS[verb]
        chips = self.history.chips(amount) if verb == "cbr" else None
        return Action(verbs[-1] if verbs[-1] in offered else verbs[0], chips)

    def _most_cards(self) -> int:
        """Whoever showed fewer, at an all-in, has not shown the hand that they end with."""
        layout = self.hand.layout
        return max(map(len, layout.hands)) if layout.complete else layout.variant.own_cards

    def _is_needless_check(self, seat: Position) -> bool:
        """Some programs ask the last player with chips to act, though nobody could answer a bet."""
        hand = self.hand
        if hand.is_betting or hand.discards or not hand.turn or self._all_have_spoken():
            return False
        return [each for each in hand.round.live if hand.round.stacks[each]] == [seat]

    # The showdown.

    def _show(self, seat: Position, cards: Cards) -> None:
        hand, showdown = self.hand, self.hand.showdown
        if not showdown or seat not in showdown.undecided:
            raise self._refusal(seat)
        held = hand.layout.hands[seat]
        # A common card may be listed with a stud hand.
        common = () if hand.layout.variant.board_cards else self.faces.of(hand.board)
        named = tuple([card for card in cards if card == HIDDEN or card not in common])
        too_few = 0 < len(named) < len(held) and hand.layout.complete and showdown.contested
        if too_few or len(named) > len(held):
            raise BadHistory(f"p{seat + 1} has {count_of(held)} to show, not {len(named)}")
        self._held(seat, tuple([card for card in named if card != HIDDEN]))
        if not cards and HIDDEN in self.faces.of(held):
            raise BadHistory(f"it takes {len(held)} known cards to show a hand")
        if cards and (HIDDEN in named or len(named) < len(held)):
            self.withheld.add(seat)
        else:
            self._turn_up(seat)

    def _turn_up(self, seat: Position) -> None:
        before, self.shown[seat] = self.shown.get(seat), len(self.hand.layout.hands[seat])
        if self.dealing.telling and before != self.shown[seat]:
            layout = self._faced()
            cards = layout.hands[seat]
            made = () if HIDDEN in layout.board else tuple(filter(None, layout.made(seat)))
            self.dealing.add(PokerEvent("show", seat, 0, "", cards, EVERYONE).having(made=made))

    def _silent(self, showdown: Showdown) -> list[Position]:
        spoken = self.withheld.union(self.shown)
        return [seat for seat in showdown.undecided if seat not in spoken]

    def _all_have_spoken(self) -> bool:
        showdown = self.hand.showdown
        return bool(showdown and self.hand.layout.complete and not self._silent(showdown))

    def _says_the_pot_was_paid(self) -> bool:
        history = self.history
        ends = zip(history.recorded or (), history.starting, self.hand.round.stacks, strict=False)
        return any(history.winnings or ()) or any(
            start and end and history.chips(end) > stack for end, start, stack in ends
        )

    def _show_down(self, showdown: Showdown, silent: list[Position]) -> Ending:
        """Of hands that the history passes over, known ones are compared and the others lose."""
        hand, layout = self.hand, self._faced()
        known = [seat for seat in silent if HIDDEN not in layout.hands[seat]]
        showing = [seat for seat in showdown.undecided if seat in self.shown or seat in known]
        unfinished = ""
        for pot in showdown.pots:
            left = {*pot.seats}.difference(showdown.mucked)
            if len(left) > 1 and left.isdisjoint(showing):
                unfinished = "no hand is shown for a pot"
        if showing[1:] and any(HIDDEN in layout.hands[seat] + layout.board for seat in showing):
            unfinished = "the showdown turns on unknown cards"
        if unfinished:
            return Ending(hand.round.stacks, hand.awards(), unfinished, showdown.undecided)
        for seat in known:
            self._turn_up(seat)
        hand = replace(hand, layout=layout)
        for seat in sorted(showdown.undecided, key=showing.__contains__):
            if hand.turn:
                hand, events = hand.apply(seat, _SHOW if seat in showing else _MUCK)
                for event in events:
                    if event.kind != "show":
                        self.dealing.add(event)
        return Ending(hand.round.stacks, hand.awards())

    # Causes.

    def _refusal(self, seat: Position) -> BadHistory:
        self._open(seat)
        hand = self.hand
        if hand.showdown or seat not in hand.turn:
            return BadHistory(f"p{seat + 1} cannot act: {self._whose_turn()}")
        return BadHistory(f"p{seat + 1} may only {' or '.join(map(self._choice, hand.choices))}")

    def _choice(self, option: Option) -> str:
        verb, least, most = option
        if verb == "draw":
            return "draw or stand pat"
        if verb == "bet" and self.hand.round.standing.structure.bring_in:
            verb = "complete to"
        low, high = self.history.amount(least), self.history.amount(most)
        span = f"{low} or more" if high > LARGEST else f"{low}-{high}" if high > low else low or ""
        return f"{_CHOICES.get(verb, verb)} {span}".strip()

    def _whose_turn(self) -> str:
        if self.dealing.due:
            return self.dealing.lacking()
        self._open(0)
        hand = self.hand
        if not hand.turn or self._all_have_spoken():
            return "the hand is over"
        if not hand.showdown:
            return f"p{hand.turn[0] + 1} is to {'act' if hand.is_betting else 'draw'}"
        if not hand.layout.complete:
            return "the betting is over, and there are cards to come"
        return f"p{self._silent(hand.showdown)[0] + 1} is to show or muck"
