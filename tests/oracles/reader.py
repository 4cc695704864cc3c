"""Playing a PHH hand of any variant: the deck is stacked to deal its cards, and its moves are made.

Nothing is repaired. A move out of turn, or for a wrong amount, raises the engine's Refusal.
"""

from dataclasses import dataclass
from itertools import chain

from poker_plugin.engine import parse_cards
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.hand import deal
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.protocol import DEALER, Action
from poker_plugin.games.poker.variants import (
    BADUGI,
    FIVE_CARD_DRAW,
    OMAHA,
    OMAHA_HI_LO,
    RAZZ,
    SINGLE_DRAW,
    STUD,
    STUD_HI_LO,
    TRIPLE_DRAW,
)

_VARIANTS = {
    "PO": OMAHA,
    "FO/8": OMAHA_HI_LO,
    "F7S": STUD,
    "F7S/8": STUD_HI_LO,
    "FR": RAZZ,
    "N2L1D": SINGLE_DRAW,
    "F2L3D": TRIPLE_DRAW,
    "FB": BADUGI,
}
_LIMITS = {"N": Limit.NO_LIMIT, "P": Limit.POT_LIMIT, "F": Limit.FIXED_LIMIT}


@dataclass(eq=False)
class _Slot:
    """A place in the deck. Its card may only come out later, in a discard or at the showdown."""

    card: int | None = None


@dataclass
class _Line:
    verb: str
    seat: int | None
    amount: int | None
    slots: list[_Slot]


def play(fields):
    """The hand after its last action, and after the showdown if that has begun."""
    variant = FIVE_CARD_DRAW if "_ranking" in fields else _VARIANTS[fields["variant"]]
    lines = [_line(text) for text in fields["actions"]]
    _follow_cards(lines)
    hand, _ = deal(variant, _setup(fields, *_stack(variant, lines)))
    for line in lines:
        if line.verb not in ("dh", "db", "sm"):
            hand, _ = hand.apply(line.seat, _action(hand, line))
    return _show_down(hand, [line for line in lines if line.verb == "sm"])


def _line(text):
    who, verb, *rest = text.partition("#")[0].split()
    who = rest.pop(0) if verb == "dh" else who
    seat, word = None if who == "d" else int(who[1:]) - 1, "".join(rest)
    if verb == "cbr":
        return _Line(verb, seat, int(word), [])
    names = [word[at : at + 2] for at in range(0, len(word), 2)]
    slots = [_Slot() if "?" in name else _Slot(*parse_cards(name)) for name in names]
    return _Line(verb, seat, None, slots)


def _follow_cards(lines):
    """Tie each card that is thrown away or shown to the slot that dealt it."""
    hands = {}
    for line in lines:
        held = hands.setdefault(line.seat, [])
        if line.verb == "dh":
            held += line.slots
        elif line.verb in ("sd", "sm"):
            left = list(held)
            named = sorted(line.slots, key=lambda slot: slot.card is None)
            line.slots = [_take(left, slot) for slot in named]
            if line.verb == "sd":
                held[:] = left


def _take(held, named):
    """A card that cannot be among those held stays as it was named, for the engine to refuse."""
    for card in (named.card, None):
        for slot in held:
            if slot.card == card:
                held.remove(slot)
                slot.card = named.card
                return slot
    return named


def _stack(variant, lines):
    """The deck, and the order of each reshuffle."""
    first, *later = _streets(variant, lines)
    top, burns = _round_the_table(first), [_Slot() for _ in later]
    for burn, street in zip(burns, later, strict=True):
        top += [burn, *(chain(*street.values()) if variant.draws else _round_the_table(street))]
    spare = sorted(set(DECK) - {slot.card for slot in top})
    # What is dealt once the deck has run out was thrown away before, or else burnt.
    top, again = top[: len(DECK)], top[len(DECK) :]
    again = [slot for slot in again if slot not in burns]
    for slot in again:
        slot.card = spare.pop() if slot.card is None else slot.card
    unseen = [slot for slot in again if all(slot.card != other.card for other in top)]
    for burn, slot in zip(burns, unseen, strict=False):
        burn.card = slot.card
    if not variant.has_button:
        # An up card that nobody saw did not bring in.
        spare.sort(key=lambda card: variant.rankings[0].value((card,)))
        for slots in first.values():
            slots[-1].card = spare.pop() if slots[-1].card is None else slots[-1].card
    for slot in top:
        slot.card = spare.pop() if slot.card is None else slot.card
    deck = (*[slot.card for slot in top], *spare)
    order = dict.fromkeys([*[deck.index(slot.card) for slot in again], *range(len(deck))])
    return deck, (tuple(order),) * variant.draws


def _streets(variant, lines):
    """For each street, the slots that each seat is dealt. The board's seat is None."""
    streets, drawn, betting = [{}], set(), False
    for line in lines:
        if line.verb == "sd":
            if not drawn or line.seat in drawn:
                streets.append({})
                drawn.clear()
            drawn.add(line.seat)
        elif line.verb in ("dh", "db"):
            if not variant.draws and (betting or line.verb == "db" or line.seat in streets[-1]):
                streets.append({})
            streets[-1][line.seat], betting = line.slots, False
        elif line.verb != "sm":
            drawn, betting = set(), True
    return [dict(sorted(street.items())) for street in streets]


def _round_the_table(street):
    return [slot for slots in zip(*street.values(), strict=True) for slot in slots]


def _setup(fields, deck, reshuffles):
    stacks = tuple(fields["starting_stacks"])
    seats = [1, 0] if len(stacks) == 2 and "bring_in" not in fields else range(len(stacks))
    ante = "ante" if fields["ante_trimming_status"] else "dead_ante"
    posts = [Post(ante, *each) for each in zip(seats, fields["antes"], strict=True)]
    blinds = fields.get("blinds_or_straddles", ())
    assert not any(blinds[2:]), "this reader knows no straddles"
    kinds = ("small_blind", "big_blind") if any(blinds[1:]) else ("big_blind",)
    posts += map(Post, kinds, seats, blinds)
    return PokerSetup(
        stacks,
        tuple(post for post in posts if post.amount),
        fields.get("small_bet") or fields["min_bet"],
        deck,
        Limit(fields.get("_betting_structure", _LIMITS[fields["variant"][0]])),
        big_bet=fields.get("big_bet", 0),
        max_raises=fields.get("_max_raises", 4),
        bring_in=fields.get("bring_in", 0),
        reshuffles=reshuffles,
    )


def _action(hand, line):
    if line.verb == "sd":
        return Action("draw", cards=tuple(slot.card for slot in line.slots))
    verbs = {"f": ["fold"], "pb": ["bring"], "cc": ["check", "call"], "cbr": ["bet", "raise"]}
    offered = [each.verb for each in hand.options(line.seat) if each.verb in verbs[line.verb]]
    return Action([*offered, *verbs[line.verb]][0], line.amount)


def _show_down(hand, lines):
    """A seat's last word counts, and a hand that is never shown is mucked."""
    shows = {line.seat: {slot.card for slot in line.slots} for line in lines}
    while hand.showdown and hand.turn:
        undecided = hand.showdown.undecided
        seat = next((seat for seat in (*shows, *undecided) if seat in undecided), DEALER)
        verb = "deal" if seat == DEALER else "show" if shows.get(seat) else "muck"
        hand, _ = hand.apply(seat, Action(verb))
    for seat in hand.showdown.shown if hand.showdown else ():
        assert shows[seat] <= {*hand.layout.hands[seat], *hand.board}, "other cards were dealt"
    return hand
