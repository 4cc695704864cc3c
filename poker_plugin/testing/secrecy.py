"""Nothing that a viewer gets may hold a hidden card, or depend on one.

The second half is tested on a twin of the hand, in which the cards that the viewer may not see have
changed places. After the same moves, the viewer must be unable to tell the two apart.
"""

from collections.abc import Collection, Mapping
from random import Random

from poker_plugin.engine.cards import HIDDEN, Card, format_cards
from poker_plugin.engine.protocol import Action, Position, Refusal
from poker_plugin.testing.playout import Broken, Playout, Sight, difference, sight, who


def check_secrecy(playout: Playout, rng: Random) -> None:
    for viewer in (*playout.seats, None):
        known: set[Card] = set()  # a card that was once seen is not forgotten
        for number, step in enumerate(playout.steps):
            allowed = playout.game.may_see(step.hand, viewer)
            known.update(allowed)
            _check_cards(step.sights[viewer], allowed, viewer, number)
            twin = _twin(playout, _swaps(playout, known, rng), viewer, number)
            if twin and (change := difference(step.sights[viewer], twin)):
                detail = f"with other cards hidden, {who(viewer)} gets {change}"
                raise Broken("secrecy", detail, number)


def _check_cards(
    got: Sight, allowed: Collection[Card], viewer: Position | None, number: int
) -> None:
    places = {"view": [got.view.board, *[seat.cards for seat in got.view.seats]]}
    places["events"] = [event.cards for event in got.events]
    places["default"] = [got.default.cards] if got.default else []
    for place, groups in places.items():
        if leaked := {card for cards in groups for card in cards}.difference(allowed, [HIDDEN]):
            detail = f"{who(viewer)} gets {format_cards(sorted(leaked))} in their {place}"
            raise Broken("secrecy", detail, number)


def _swaps(playout: Playout, known: Collection[Card], rng: Random) -> dict[Card, Card]:
    swaps: dict[Card, Card] = {}
    for pack in playout.game.packs:
        hidden = [card for card in pack if card not in known]
        swaps.update(zip(hidden, sorted(hidden, key=lambda _: rng.random()), strict=True))
    return swaps


def _twin(
    playout: Playout, swaps: Mapping[Card, Card], viewer: Position | None, moves: int
) -> Sight | None:
    """What the viewer gets from the twin after so many moves, if it can make them."""
    deck = tuple([swaps.get(card, card) for card in playout.setup.deck])
    hand, events = playout.game.deal(playout.setup._replace(deck=deck))
    for number, (seat, action) in enumerate(playout.moves[:moves], 1):
        cards = tuple([swaps.get(card, card) for card in action.cards])
        try:
            hand, events = hand.apply(seat, Action(action.verb, action.amount, cards))
        except Refusal as refusal:
            if seat == viewer:
                detail = f"with other cards hidden, seat {seat} is refused: {refusal.key}"
                raise Broken("secrecy", detail, number) from None
            # What another seat may do can rightly depend on its own cards. If only its secret
            # choice of them is at fault, it can make another.
            secret = action.cards and all(card in swaps for card in action.cards)
            if not secret or seat not in hand.turn or hand.default(seat).verb != action.verb:
                return None
            hand, events = hand.apply(seat, hand.default(seat))
    return sight(hand, events, viewer)
