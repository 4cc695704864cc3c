"""Playing a hand at random, and trying at every step what must be accepted and refused."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from poker_plugin.engine.cards import HIDDEN
from poker_plugin.engine.house import HouseGame
from poker_plugin.engine.protocol import Action, Events, Hand, Option, Position, Refusal
from poker_plugin.testing.playout import Broken, Playout

_MOST_MOVES = 1000
_VERBS = "fold", "check", "call", "bet", "raise", "show", "deal", "no such verb"
_TRIES_WITH_CARDS = 100


def play_at_random(playout: Playout, rng: Random) -> None:
    """Fill in the playout as the hand goes, so that it holds the moves if anything fails."""
    game = playout.game
    deck = game.new_deck(lambda pack: tuple(rng.sample(pack, len(pack))))
    playout.setup = game.random_setup(deck, rng)
    hand, events = game.deal(playout.setup)
    # Each hand has a mood of its own, or few would reach the showdown and none be all time-outs.
    stalling, staying = rng.choice([0, 0, 0, 0.3, 1]), rng.choice([0, 0.9, 1])
    while True:
        playout.steps.append(step := playout.step(hand, events))
        for seat in hand.turn:
            _accepted(hand, seat, hand.default(seat), "legal defaults", "the default")
        # A hand that `apply` changes would fail the other checks too, under misleading names.
        if playout.step(hand, events).sights != step.sights:
            raise Broken("replay", "`apply` changed the hand that it was called on")
        _check_refusals(hand, sorted({*playout.seats, *hand.turn}), rng)
        able = [seat for seat in playout.seats if hand.options(seat)]
        if able and rng.random() < (0.2 if hand.turn else 0.5):
            seat = rng.choice(able)  # perhaps out of turn, or after the end
        elif hand.turn:
            seat = rng.choice(hand.turn)
        else:
            return
        if len(playout.moves) == _MOST_MOVES:
            raise Broken("hands end", f"it is not over after {_MOST_MOVES} moves")
        if isinstance(game, HouseGame) and seat == playout.seats[-1] and seat in hand.turn:
            action = _house_move(game, hand, seat, rng)
        elif seat in hand.turn and rng.random() < stalling:
            action = hand.default(seat)
        else:
            options = hand.options(seat)
            if rng.random() < staying:
                options = tuple([each for each in options if each.verb != "fold"]) or options
            action = _random_action(hand, seat, rng.choice(options), rng)
        playout.moves.append((seat, action))
        hand, events = _accepted(hand, seat, action, "replay", "a move that it has accepted")


def _check_refusals(hand: Hand, seats: Sequence[Position], rng: Random) -> None:
    offered = {option.verb for seat in seats for option in hand.options(seat)}
    for seat in (*hand.turn, rng.choice(seats)):
        for action in _illegal(hand, seat, sorted(offered.union(_VERBS))):
            if _accepts(hand, seat, action):
                raise Broken("illegal actions", f"seat {seat} was allowed {action!r}")


def _illegal(hand: Hand, seat: Position, verbs: Sequence[str]) -> Iterator[Action]:
    options = hand.options(seat)
    default = hand.default(seat) if seat in hand.turn else Action("")
    for verb in verbs:
        cards = default.cards if verb == default.verb else ()
        amounts: list[Any] = [None, 1]
        if ranges := [range(each.min, each.max + 1) for each in options if each.verb == verb]:
            # A verb can be offered twice, and what is just outside one range may be in the other.
            near = [n for each in ranges for n in (each.start - 1, each.stop)]
            amounts = [n for n in near if not any(n in each for each in ranges)]
            amounts.append(ranges[0].start + 0.5)
        yield from (Action(verb, amount, cards) for amount in amounts)


def _house_move(game: HouseGame[Hand], hand: Hand, seat: Position, rng: Random) -> Action:
    seed = rng.getrandbits(64)
    action, again = (
        game.house_move(hand.view(seat), hand.options(seat), Random(seed)) for _ in range(2)
    )
    if action != again:
        raise Broken("replay", f"from one seed the house chose {action!r} and then {again!r}")
    _accepted(hand, seat, action, "legal options", "the house's move")
    return action


def _random_action(hand: Hand, seat: Position, option: Option, rng: Random) -> Action:
    verb, least, most = option
    amount = rng.choice([least, least, most, rng.randint(least, most)]) if most else None
    action = Action(verb, amount)
    if _accepts(hand, seat, action):
        return action
    # The verb may need some of the seat's own cards, of which not every choice need be legal.
    own = [card for card in hand.view(seat).seats[seat].cards if card != HIDDEN]
    for tried in range(_TRIES_WITH_CARDS if own else 0):
        # In a draw, the amount is how many.
        count = amount if amount and not tried else rng.choice([2, rng.randint(1, len(own))])
        count = min(len(own), count)
        if _accepts(hand, seat, chosen := Action(verb, amount, tuple(rng.sample(own, count)))):
            return chosen
    if seat in hand.turn and (default := hand.default(seat)).cards and default.verb == verb:
        return default
    raise Broken("legal options", f"seat {seat} was offered {option!r} and refused {action!r}")


def _accepts(hand: Hand, seat: Position, action: Action) -> bool:
    try:
        hand.apply(seat, action)
    except Refusal:
        return False
    return True


def _accepted(
    hand: Hand, seat: Position, action: Action, rule: str, what: str
) -> tuple[Hand, Events]:
    try:
        return hand.apply(seat, action)
    except Refusal as refusal:
        raise Broken(rule, f"seat {seat} was refused {what}, {action!r}: {refusal.key}") from None
