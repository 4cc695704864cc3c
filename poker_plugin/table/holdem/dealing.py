"""A hand at any Hold'em table: dealing it, passing moves to it, and having it paid."""

from collections.abc import Callable

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.protocol import Action, Events, Move, Refusal
from poker_plugin.games import holdem
from poker_plugin.games.holdem.record import Record, make
from poker_plugin.table.holdem import bot_play, plans, time_bank
from poker_plugin.table.holdem.button import Lineup
from poker_plugin.table.holdem.state import Deal, HoldemStep
from poker_plugin.table.state import Entrant
from poker_plugin.table.step import Report, Staged
from poker_plugin.text.table_view import Blinds

# Gives the chips of a hand that these events have ended back to its seats. Returns it as paid.
Pay = Callable[[HoldemStep, Deal, Events], Deal]


def deal_hand(
    step: HoldemStep,
    lineup: Lineup,
    blinds: Blinds,
    posts: tuple[holdem.Post, ...],
    pay: Pay,
    cap_lifts: bool = True,
) -> None:
    table, rules = step.table, step.table.rules
    numbers = [seat.number for seat in lineup.dealt]
    setup = holdem.Setup(
        stacks=tuple(seat.stack for seat in lineup.dealt),
        posts=posts,
        min_bet=blinds.big_blind,
        deck=step.context.shuffle(DECK),
        limit=Limit(rules.limit),
        max_raises=rules.max_raises,
        missing_blind=0 if lineup.positions.small in numbers else blinds.small_blind,
        cap_lifts=cap_lifts,
    )
    hand, events = holdem.deal(setup)
    entrants = tuple(Entrant(seat.number, seat.player, seat.stack) for seat in lineup.dealt)
    seats = (
        seat._replace(stack=0, time_used=time_bank.after_a_deal(seat))
        if seat.number in numbers
        else seat
        for seat in lineup.seats
    )
    step.change(
        seats=tuple(seats), hands=table.hands + 1, positions=lineup.positions, next_deal=None
    )
    if lineup.positions.button in numbers:
        step.announce("hand", entrants[-1].player, number=table.hands + 1)
    else:
        step.announce("hand_dead_button", number=table.hands + 1)
    if blinds.ante:
        step.announce("antes", amount=blinds.ante)
    for seat in lineup.seats:
        if seat.ready and seat.number not in numbers:
            step.tell(seat.player, "waiting_for_blind" if seat.owes else "waiting_for_button")
    # Ten lines of antes would bury the hand, so only one that empties a stack is told.
    events = tuple(event for event in events if event.kind != "ante" or event.note)
    _record(step, Deal(entrants, Record(setup), hand, step.context.now), events, pay)


def act(step: HoldemStep, player_id: int, action: Action, pay: Pay) -> None:
    """A seated player's own move."""
    seat, deal = step.seat_of(player_id), step.table.deal
    if deal is None or (place := deal.place_of(player_id)) is None:
        raise Refusal("not_your_turn")
    if seat.time_outs:
        step.put(seat._replace(time_outs=0))
    move(step, Move(place, action), pay)


def move(step: HoldemStep, move: Move, pay: Pay) -> None:
    """Every move enters here, whether a person, a computer player or the clock made it."""
    deal = step.table.deal
    assert deal is not None
    before = deal.hand
    hand, events = make(before, move)
    if not events:
        return
    same_decision = (hand.turn, hand.board) == (before.turn, before.board) and all(
        hand.options(place) == before.options(place) for place in hand.turn
    )
    if not same_decision:
        time_bank.charge(step, deal)
        deal = deal._replace(since=step.context.now, reminders=0, extra=0)
    deal = deal._replace(record=Record(deal.record.setup, (*deal.record.moves, move)), hand=hand)
    _record(step, deal, events, pay if before.turn else None)
    if deal.plans:
        plans.review(step, move.seat, new_street=hand.board != before.board)


def _record(step: HoldemStep, deal: Deal, events: Events, pay: Pay | None) -> None:
    """There is nothing to `pay` when a card is shown after the hand."""
    step.change(deal=deal)
    players = tuple(entrant.player for entrant in deal.entrants)
    for event in events:
        viewers = None
        if not event.public:
            here = step.table.humans
            viewers = tuple(p.id for at, p in enumerate(players) if event.reaches(at) and p in here)
        step.reports.append(Report(Staged(event, players, step.table.rules), to=viewers))
    if not deal.hand.turn:
        if pay:
            bot_play.learn(step, deal)
            deal = pay(step, deal, events)
        step.finish(step.table.hands, deal.entrants, deal.record, deal.rake, step.table.event)
