"""The buttons under a picture, and those of its menu. None is offered that the table would refuse.

Each kind of move has a `slot` of its own, and those that are free never share one with a call or
a bet. A button's `cost` lets the page see when a dearer move has taken a cheaper one's place.
Each move is sent as a click, so a stale one does nothing.
"""

from collections.abc import Callable
from typing import Generic

from poker_plugin.engine.protocol import MAX_CHIPS, Option, Refusal
from poker_plugin.table.seats import NoSeat
from poker_plugin.table.step import R
from poker_plugin.table.view import HOUSE_SEAT, SeatRow, TableView
from poker_plugin.text.links import click
from poker_plugin.text.markup import without_markup
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import Voice
from poker_plugin.text.web.parts import Part, part

# Why a command that takes chips, such as `sit` or `bet 5`, would be refused. It may query.
Trial = Callable[[str], Refusal | None]
GIVE_UP, FREE, CALL, BET = SLOTS = range(4)  # from the left
ABOVE_BET = -1  # in the upper row, for a bet's second size
BANK_CHIPS = MAX_CHIPS  # the cost of what is paid from a wallet: dearer than any move
_SLOTS = {"fold": GIVE_UP, "muck": GIVE_UP, "check": FREE, "show": FREE, "call": CALL}
_SLOTS |= {"bring": CALL, "bet": BET, "raise": BET, "deal": BET}
_POT_BETS = ("half", "three_quarters", "whole_pot")


class Controls(Generic[R]):
    def __init__(
        self, view: TableView[R], voice: Voice[R], viewer: Viewer, trial: Trial = lambda line: None
    ) -> None:
        self.view, self.voice, self.viewer, self.trial = view, voice, viewer, trial

    def label(self, key: str, /, **facts: object) -> str:
        return without_markup(self.viewer.say(f"web_{key}", you=False, **facts))

    def chips(self, chips: int) -> str:
        return f"{self.view.amount(chips):,}"

    @property
    def own(self) -> SeatRow:
        return self.view.row(self.view.you)

    def controls(self) -> Part:
        view, ranged, refusal = self.view, self.ranged(), self.hindrance()
        buttons = [] if refusal else self._moves(ranged)
        wager = self.wager(ranged) if ranged and not refusal else {}
        for button in self.out_of_turn():
            taken = {each.get("slot", GIVE_UP) for each in buttons} | self.slots_of(wager)
            if "on" in button or button.get("slot", GIVE_UP) not in taken:
                buttons.append(button)
        why = refusal and without_markup(self.viewer.words.explain(refusal, self.viewer.name))
        return part(
            say="" if view.options else self.waiting(), why=why, buttons=buttons, wager=wager
        )

    def hindrance(self) -> Refusal | None:
        """What keeps the viewer from the table's next step, if that takes chips."""
        view = self.view
        if view.paused or self._is_waiting():
            return None
        if not view.you:
            return self.trial("wait" if isinstance(self.trial("sit"), NoSeat) else "sit")
        return self.trial("rebuy") if self.needs_chips() and not view.options else None

    # Moves.

    def ranged(self) -> Option | None:
        """The option whose amount is chosen."""
        return next((option for option in self.view.options if option.max > option.min), None)

    def verb_label(self, verb: str) -> str:
        return self.label(verb) if verb in _SLOTS else verb.capitalize()

    def option_label(self, option: Option) -> str:
        verb = self.verb_label(option.verb)
        return f"{verb} {self.chips(option.min)}" if option.min else verb

    def slot(self, option: Option) -> int:
        return _SLOTS.get(option.verb, CALL if option.min else FREE)

    def cost(self, option: Option) -> int:
        """The chips that it takes from the viewer's stack. A bet is named by its total."""
        return option.min - (self.own.bet if option.verb in ("bet", "raise") else 0)

    def priced(self, words: str, cost: int) -> Part:
        all_in = 0 < self.own.stack <= cost < BANK_CHIPS
        return part(label=self.label("all_in_move", move=words) if all_in else words, cost=cost)

    def move(self, words: str, move: str, slot: int, cost: int = 0) -> Part:
        own = part(command=click(self.view, move), slot=slot, quiet=move in ("fold", "muck"))
        return self.priced(words, cost) | own

    def _moves(self, ranged: Option | None) -> list[Part]:
        """Somebody else's game may have more of a kind than there are slots for it."""
        view, buttons, taken = self.view, [], {BET} if ranged else set()
        for option in sorted([each for each in view.options if each is not ranged], key=self.slot):
            verb, least, most = option
            places = self.slot(option), *[ABOVE_BET] * (self.slot(option) == BET and not ranged)
            spare = (each for each in (*places, *range(99)) if each not in taken)
            taken.add(slot := next(spare))
            sized = most > least or option is not view.option(verb)
            move = f"{verb} {view.amount(least)}" if sized else verb
            buttons.append(self.move(self.option_label(option), move, slot, self.cost(option)))
            if verb == "fold" and view.option("check"):
                buttons[-1] |= {"confirm": self.label("really_fold"), "once": "FreeFold"}
        return buttons

    # Amounts.

    def sizes(self, option: Option) -> dict[int, str]:
        """Amounts between the least and the most, with the keys of their labels."""
        return dict(reversed([*zip(self.view.pot_bets, _POT_BETS, strict=False)]))

    def wager(self, option: Option) -> Part:
        stack = self.own.stack + self.own.bet
        sizes = self.sizes(option) | {option.min: "min"}
        sizes[option.max] = "all_in_size" if option.max == stack else "max"
        offer = self._amounts(self.verb_label(option.verb), click(self.view, option.verb), sizes)
        return offer | part(stack=stack, all_in=self.label("all_in_move", move="{0}"))

    def slots_of(self, wager: Part) -> set[int]:
        return {BET} if wager else set()

    def _amounts(self, words: str, command: str, sizes: dict[int, str]) -> Part:
        return part(
            label=words,
            command=command,
            places=self.view.places,
            sizes=[[self.label(key) if key else f"{n:,}", n] for n, key in sorted(sizes.items())],
            range=self.label("range", least=self.chips(min(sizes)), most=self.chips(max(sizes))),
        )

    # The seat.

    def needs_chips(self) -> bool:
        return self.own.status == "out_of_chips"

    def entry(self) -> int:
        """What a seat costs, where it has one price."""
        return 0

    def out_of_turn(self) -> list[Part]:
        """One is left out if its slot is taken; the menu has it then."""
        view = self.view
        if self._is_waiting():
            return [part(label=self.label("leave_list"), command="poker wait off", quiet=True)]
        if view.paused:
            return []
        if not view.you:
            return [] if self.hindrance() else [self._way_in()]
        buttons = self._ways_back()
        if self.needs_chips() and not self.trial("rebuy"):
            rebuy = part(label=self.label("rebuy"), command="poker rebuy")
            buttons.append(rebuy | {"slot": BET, "cost": BANK_CHIPS})
        return buttons

    def menu(self, may_add: tuple[int, int] | None) -> Part:
        """For someone who is seated, and could add from so many chips to so many."""
        away = [part(label=self.label("go_away"), command="poker away")]
        menu = part(buttons=([] if self.view.away else away) + self._ways_back())
        if may_add:
            least, most = may_add
            usual = getattr(self.view.rules, "usual_buy_in", 0) - self.own.stack - self.own.added
            start = min(max(usual, least), most)
            sizes = {start: ""} | {least: "min"} | {most: "max"}
            wager = self._amounts(self.label("add_chips"), "poker rebuy", sizes) | {"start": start}
            menu |= part(say=self.label("adding"), wager=wager)
        return menu

    def _is_waiting(self) -> bool:
        return any(player.id == self.viewer.id for player in self.view.waiting)

    def _way_in(self) -> Part:
        key, verb = ("join_list", "wait") if self.trial("sit") else ("sit", "sit")
        words, price = self.label(key), self.entry()
        words = self.label("for_price", move=words, amount=price) if price else words
        return part(label=words, command=f"poker {verb}", slot=BET, cost=BANK_CHIPS)

    def _ways_back(self) -> list[Part]:
        view, buttons = self.view, []
        if view.away:
            buttons.append(part(label=self.label("back"), command="poker back", slot=FREE))
        if view.missed_blinds and self.own.stack:
            post = self.priced(self.label("post", amount=view.missed_blinds), view.missed_blinds)
            buttons.append(post | {"command": "poker back post", "slot": CALL})
        return buttons

    # What is said when there is no decision.

    def waiting(self) -> str:
        view = self.view
        if view.paused:
            return self.label("paused")
        if view.running or view.turn:
            rows = [row for row in view.seats if row.seat in view.turn and row.seat != HOUSE_SEAT]
            names = ", ".join(self.viewer.name(row.player) for row in rows)
            return self.label("waiting_for", names=names) if names else ""
        return self.between_hands()

    def between_hands(self) -> str:
        return self.label("dealing_soon" if self.view.dealing_soon else "waiting")
