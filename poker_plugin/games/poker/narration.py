"""One short line for each thing that happens in a poker hand."""

from collections.abc import Sequence
from decimal import Decimal

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.evaluator import Category
from poker_plugin.engine.hand import PokerEvent
from poker_plugin.engine.protocol import Event
from poker_plugin.engine.rankings import Made
from poker_plugin.text.viewer import Viewer

Amount = Decimal | int


def narrate(
    event: Event, name: str, you: bool, amount: Amount, viewer: Viewer, terse: bool = False
) -> str:
    """Word an event for someone that it reaches. `you` says that it is about them.

    `amount` stands in for the event's own, whose chips may be cents.
    """
    kind, _seat, _chips, note, cards, _audience = event
    if not isinstance(event, PokerEvent):
        shown = viewer.cards(cards) if cards else ""
        line = viewer.words.say(kind, you=you, name=name, amount=amount, cards=shown)
        return f"{line}{viewer.say(note, you=you) if note else ''}." if line else ""
    if kind in ("win", "split"):
        return _award(event, name, you, amount, viewer, terse)
    if kind in ("street", "draw_begins"):
        ordinal = viewer.say(f"place_{event.number}")
        return viewer.say(kind, Ordinal=ordinal[:1].upper() + ordinal[1:], amount=amount)
    if event.seat is None:
        return street(event, event.number, amount, viewer)
    if kind == "up" and event.number < len(cards):
        kind = "up_again"
    line = viewer.say(
        kind,
        you=you,
        name=name,
        cards=viewer.cards(cards),
        new=viewer.cards(cards[-event.number :]),
        count=event.number,
        hand=viewer.hands(event.made, in_full=bool(event.made) and _is_whole(event.made[0])),
    )
    return f"{line}." if line else ""


def street(event: Event, new: int, amount: Amount, viewer: Viewer) -> str:
    """The board; to a screen reader, only what is new of it."""
    if viewer.style.spoken and event.kind in ("flop", "turn", "river"):
        cards, name = viewer.cards(event.cards[-new:]), viewer.words.term(event.kind)
        return viewer.say("street_in_words", street=name, cards=cards, amount=amount)
    return viewer.say(event.kind, cards=viewer.cards(event.cards), amount=amount)


def holding(cards: str, hand: str, board: Cards, viewer: Viewer) -> str:
    """The viewer's own cards, and what they make."""
    if not hand:
        return viewer.say("holding_cards", cards=cards)
    key = "holding_with_board" if board else "holding"
    return viewer.say(key, cards=cards, hand=hand, board=viewer.cards(board))


def prospects(
    made: Sequence[Made], draws: Sequence[str], viewer: Viewer, no_low: bool = False
) -> str:
    """What some cards make, and what one more could make of them."""
    names = [viewer.words.hand(each.name(in_full=False)) for each in made]
    if len(made) == 1 and made[0].ranking.low and made[0].category is not Category.HIGH_CARD:
        names = [viewer.say("bad_for_low", hand=names[0])]
    names += [viewer.say(f"drawing_{draw}") for draw in draws]
    names += [viewer.say("no_low")] if no_low else []
    if len(names) == 2 and "," in names[0]:
        return viewer.say("list", others=names[0], joiner=viewer.words.term("and"), last=names[1])
    return viewer.words.listing(names, "and")


def _is_whole(made: Made) -> bool:
    return len(made.own + made.board) >= made.ranking.size


def _award(
    event: PokerEvent, name: str, you: bool, amount: Amount, viewer: Viewer, terse: bool
) -> str:
    pot = viewer.say(f"pot_{event.note}", number=event.number)
    if event.half:
        pot = viewer.say("pot_low_half" if event.made[0].ranking.low else "pot_high_half", pot=pot)
    key = viewer.key_for("with_hand") if terse else "with_hand"
    hands = [
        viewer.say(key, hand=viewer.hands([made]), cards=viewer.cards(made.cards))
        for made in event.made
    ]
    kind = "win_half" if event.half and event.kind == "win" else event.kind
    line = viewer.say(kind, you=you, name=name, amount=amount, pot=pot)
    return f"{line}{','.join(hands)}."
