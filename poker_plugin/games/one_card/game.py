"""A match of one-card poker: its settings, its rising ante and who opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.house import HOUSE, PLAYER, MatchGame, Setup, Terms
from poker_plugin.engine.protocol import Action, Events, Hand, Option, Position, Refusal, View
from poker_plugin.engine.requests import Request
from poker_plugin.engine.settings import setting
from poker_plugin.games.one_card import shark
from poker_plugin.games.one_card.classic import Classic
from poker_plugin.games.one_card.dealer import Dealer, move
from poker_plugin.games.one_card.hand import PACKS, SPADES, OneCardHand, deal

FIRST_ANTE, TOP_ANTE = 100, 500
_CLASSIC = Classic()


@dataclass(frozen=True)
class OneCard(MatchGame):
    name: ClassVar[str] = "one-card"
    packs: ClassVar[tuple[Cards, ...]] = PACKS
    start: ClassVar[int] = 2000
    places: ClassVar[int] = 2
    deals_itself: ClassVar[bool] = True

    dealer: str = setting(
        "shark", "who deals; good play beats the classic dealer", words=("classic", "shark")
    )

    @property
    def opponent(self) -> Dealer:
        return _CLASSIC if self.dealer == "classic" else shark.shipped()

    def terms(self, stacks: Sequence[int], last: Terms | None, rng: Random) -> Terms:
        ante = (last["ante"] * 115 + 50) // 100 if last else FIRST_ANTE
        if self.stake:
            # Opening is an advantage, so anyone who knew their turn could take it and leave.
            opener = rng.choice((PLAYER, HOUSE))
        else:
            opener = HOUSE if last and last["opener"] == PLAYER else PLAYER
        return {"ante": min(ante, TOP_ANTE, *stacks), "opener": opener}

    def deal(self, setup: Setup) -> tuple[OneCardHand, Events]:
        return deal(setup)

    def house_move(self, view: View, options: Sequence[Option], rng: Random) -> Action:
        return move(self.opponent, view, rng)

    def action_requested(self, hand: Hand, seat: Position, request: Request) -> Action:
        if request.verb == "allin":
            if request.typed:
                raise Refusal("no_arguments", verb=request.verb, typed=request.typed)
            calls = any(option.verb == "call" for option in hand.options(seat))
            request = Request("call" if calls else "bet", "all", word="all")
        return super().action_requested(hand, seat, request)

    def beatable(self) -> bool:
        return self.stake > 0 and self.dealer == "classic"

    def may_see(self, hand: OneCardHand, seat: Position | None) -> Cards:
        players, dealers = hand.setup.deck[0], hand.setup.deck[len(SPADES)]
        if not hand.turn:
            return players, dealers
        return (players,) if seat == HOUSE else (dealers,)

    def random_setup(self, deck: Cards, rng: Random) -> Setup:
        stacks = super().random_setup(deck, rng).stacks
        last = {"ante": rng.randint(1, TOP_ANTE), "opener": rng.choice((PLAYER, HOUSE))}
        return Setup(stacks, deck, self.terms(stacks, last, rng))
