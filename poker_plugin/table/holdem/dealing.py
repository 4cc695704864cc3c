"""A hand at the table: dealing it, passing moves to it, and paying it out."""

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.protocol import Action, Events, Move, Refusal
from poker_plugin.games import holdem
from poker_plugin.games.holdem.record import Record, make
from poker_plugin.table.holdem import bot_play, payout
from poker_plugin.table.holdem.button import forced_bets, line_up
from poker_plugin.table.holdem.state import CashStep, Deal
from poker_plugin.table.state import Entrant
from poker_plugin.table.step import Report, Staged


def deal_hand(step: CashStep) -> None:
    table, rules = step.table, step.table.rules
    lineup = line_up(table.seats, table.positions)
    numbers = [seat.number for seat in lineup.dealt]
    setup = holdem.Setup(
        stacks=tuple(seat.stack for seat in lineup.dealt),
        posts=forced_bets(lineup, rules),
        min_bet=rules.big_blind,
        deck=step.context.shuffle(DECK),
        limit=Limit(rules.limit),
        max_raises=rules.max_raises,
        missing_blind=0 if lineup.positions.small in numbers else rules.small_blind,
    )
    hand, events = holdem.deal(setup)
    entrants = tuple(Entrant(seat.number, seat.player, seat.stack) for seat in lineup.dealt)
    step.change(
        seats=tuple(s._replace(stack=0) if s.number in numbers else s for s in lineup.seats),
        hands=table.hands + 1,
        positions=lineup.positions,
        next_deal=None,
    )
    if lineup.positions.button in numbers:
        step.announce("hand", entrants[-1].player, number=table.hands + 1)
    else:
        step.announce("hand_dead_button", number=table.hands + 1)
    if rules.ante:
        step.announce("antes", amount=rules.ante)
    for seat in lineup.seats:
        if seat.ready and seat.number not in numbers:
            step.tell(seat.player, "waiting_for_blind" if seat.owes else "waiting_for_button")
    # Ten lines of antes would bury the hand, so only one that empties a stack is told.
    events = tuple(event for event in events if event.kind != "ante" or event.note)
    _record(step, Deal(entrants, Record(setup), hand, step.context.now), events, paid=False)


def act(step: CashStep, player_id: int, action: Action) -> None:
    """A seated player's own move."""
    seat, deal = step.seat_of(player_id), step.table.deal
    if deal is None or (place := deal.place_of(player_id)) is None:
        raise Refusal("not_your_turn")
    step.put(seat._replace(time_outs=0))
    move(step, Move(place, action))


def move(step: CashStep, move: Move) -> None:
    """Every move enters here, whether a person, a computer player or the clock made it."""
    deal = step.table.deal
    assert deal is not None
    before = deal.hand
    hand, events = make(before, move)
    if not events:
        return
    deal = deal._replace(record=Record(deal.record.setup, (*deal.record.moves, move)), hand=hand)
    same_decision = (hand.turn, hand.board) == (before.turn, before.board) and all(
        hand.options(place) == before.options(place) for place in hand.turn
    )
    if not same_decision:
        deal = deal._replace(since=step.context.now, reminders=0)
    _record(step, deal, events, paid=not before.turn)


def call_off(step: CashStep) -> None:
    """Void the hand in progress, and give every chip back to whoever put it in."""
    if entrants := step.table.entrants:
        step.change(deal=None, void=())
        step.announce("void")
        for entrant in entrants:
            payout.hand_back(step, entrant, entrant.stake)


def _record(step: CashStep, deal: Deal, events: Events, paid: bool) -> None:
    step.change(deal=deal)
    players = tuple(entrant.player for entrant in deal.entrants)
    for event in events:
        viewers = tuple(player.id for place, player in enumerate(players) if event.reaches(place))
        staged = Staged(event, players, step.table.rules)
        step.reports.append(Report(staged, to=None if event.public else viewers))
    if not deal.hand.turn:
        if not paid:
            bot_play.learn(step, deal)
            deal = payout.settle(step, deal, events)
        step.finish(step.table.hands, deal.entrants, deal.record, deal.rake)
