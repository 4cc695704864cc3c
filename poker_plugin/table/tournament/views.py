"""What one person may see of a tournament."""

from poker_plugin.table.holdem import views
from poker_plugin.table.holdem.bot_play import bots_of
from poker_plugin.table.pace import Pace, seconds_until
from poker_plugin.table.tournament.state import TournamentState
from poker_plugin.text.table_view import Finish, SeatRow, Standing, TableView


def view_of(
    table: TournamentState, viewer: int | None, name: str, now: float, pace: Pace
) -> TableView:
    view = views.view_of(table, viewer, name, now, pace)
    rows = list(view.seats)
    if (deal := table.deal) and not view.running:
        # Those who finished in the last hand are shown with it, as a watcher saw them.
        hands = zip(deal.entrants, deal.hand.view(None).seats, deal.hand.awards(), strict=True)
        for entrant, seen, won in hands:
            if entrant.gone:
                row = SeatRow(entrant.seat, entrant.player.name, seen.stack, cards=seen.cards)
                rows.append(row._replace(status="" if seen.stack else "out_of_chips", won=won))
    return view._replace(seats=tuple(sorted(rows)), tournament=standing(table, now))


def standing(table: TournamentState, now: float) -> Standing:
    rules, due = table.rules, table.starts
    finishes = tuple(Finish(each.place, each.player.name, each.prize) for each in table.placings)
    if table.field:
        stage, prizes = "playing", rules.prizes(len(table.field))
        due = None if table.at_top_level else table.level_ends
    elif finishes:
        stage, prizes = "over", tuple(each.prize for each in finishes if each.prize)
    else:
        expected = max(rules.quorum, len(table.seats) + len(bots_of(rules)))
        stage, prizes = "registering", rules.prizes(min(expected, rules.seats))
    seconds = None if due is None or table.paused else seconds_until(due, now)
    return Standing(stage, table.level, rules.blinds(table.level), seconds, prizes, finishes)
