"""What must hold of a hand that has been played: its chips add up, and it plays the same again."""

from poker_plugin.engine.protocol import Refusal
from poker_plugin.testing.playout import Broken, Moment, Playout, difference, who


def check_chips(playout: Playout) -> None:
    start = tuple(playout.setup.stacks)
    for number, (hand, _events, sights) in enumerate(playout.steps):
        ends = None
        if not hand.turn:
            payoffs = hand.payoffs()
            whole = all(type(payoff) is int for payoff in payoffs)
            if len(payoffs) != len(start) or not whole or sum(payoffs) != 0:
                raise Broken("zero sum", f"the payoffs are {payoffs} for stacks {start}", number)
            ends = [stack + payoff for stack, payoff in zip(start, payoffs, strict=True)]
            if min(ends) < 0:
                raise Broken("no overdraft", f"the payoffs leave stacks of {ends}", number)
        for viewer, sight in sights.items():
            stacks, pot = [seat.stack for seat in sight.view.seats], sight.view.pot
            seen = f"{who(viewer)} sees stacks of {stacks} and a pot of {pot}"
            if min(*stacks, pot) < 0:
                raise Broken("no overdraft", seen, number)
            if sum(stacks) + pot != sum(start):
                raise Broken("zero sum", f"{seen}, but there were {sum(start)} chips", number)
            if ends not in (None, stacks):
                raise Broken("zero sum", f"{seen}, but the payoffs leave {ends}", number)


def check_replay(playout: Playout) -> None:
    hand, events = playout.game.deal(playout.setup)
    for number, step in enumerate(playout.steps):
        if number:
            try:
                hand, events = hand.apply(*playout.moves[number - 1])
            except Refusal as refusal:
                detail = f"played again, the last move is refused: {refusal.key}"
                raise Broken("replay", detail, number) from None
        _compare(step, playout.step(step.hand, step.events), "once `apply` is called", number)
        _compare(step, playout.step(hand, events), "played again", number)


def _compare(first: Moment, second: Moment, when: str, number: int) -> None:
    for viewer, sight in first.sights.items():
        if change := difference(sight, second.sights[viewer]):
            raise Broken("replay", f"{when}, {who(viewer)} gets {change}", number)
    if not first.hand.turn and first.hand.payoffs() != second.hand.payoffs():
        raise Broken("replay", f"{when}, the payoffs differ", number)
