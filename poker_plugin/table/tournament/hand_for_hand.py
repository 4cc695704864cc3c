"""One place short of the prizes, no table deals again until all have finished their hand."""

from dataclasses import replace

from poker_plugin.table.tournament import places, seating
from poker_plugin.table.tournament.state import TournamentState, TournamentStep


def catch_up(step: TournamentStep) -> None:
    """Begin it, or end a round of it. Hands that are in play as it begins are its first round."""
    if not step.table.hand_for_hand:
        if not _is_due(step.first) or any(each.uncalled for each in step.tables):
            return
        _switch(step, on=True)
        step.announce_everywhere("hand_for_hand")
    if any(each.running or each.next_deal is not None for each in step.tables):
        if step.finished and not step.table.running:
            step.announce("waits_for_tables")
        return
    places.place_the_fallen(step)
    first = step.at(0)
    while seating.even_out(first):
        pass
    if not _is_due(step.first):
        _switch(first, on=False)
        if step.first.left <= len(step.first.prizes):
            first.announce_everywhere("in_the_prizes")
    for table in first.tables:
        if len(table.seats) > 1:
            seating.deal_soon(step.at(table.part))


def _is_due(first: TournamentState) -> bool:
    return bool(first.sides) and first.late_ends is None and first.left == len(first.prizes) + 1


def _switch(step: TournamentStep, on: bool) -> None:
    for there in [step.at(table.part) for table in step.tables]:
        there.table = replace(there.table, hand_for_hand=on, next_deal=None)
