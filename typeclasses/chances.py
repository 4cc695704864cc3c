"""Working out odds in a thread, so that the game never waits for them, or for NumPy's import."""

from collections.abc import Callable
from typing import Any

from evennia.objects.objects import DefaultObject
from evennia.utils import logger
from twisted.internet import defer, threads

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import tables
from poker_plugin.table.kind import Kind
from poker_plugin.table.state import Table
from poker_plugin.text.chances import chances, own_equity, pot_odds
from poker_plugin.text.table_view import TableView
from poker_plugin.typeclasses import audience
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.world import find

in_thread: Callable[..., Any] = threads.deferToThread  # tests run the work at once instead
_SAMPLES = 20_000  # for a standard error under 0.4 points
_one_at_a_time = defer.DeferredLock()
_asking: set[int] = set()


def announce(obj: DefaultObject, kind: Kind, table: Table) -> None:
    """Tell the table each hand's chances, from what a watcher can see."""
    view, table_id = audience.view(obj, kind, table, None), obj.id
    rows = [row for row in view.seats if row.playing]

    def tell(answer: tuple[list[float], bool]) -> None:
        stored = tables.load(table_id)
        if stored and _same_cards(view, audience.view(obj, kind, stored.table, None)):
            line = chances(zip([row.name for row in rows], answer[0], strict=True))
            for player in stored.table.humans:
                if character := find(player.id):
                    send(character, line)

    _work_out([row.cards for row in rows], view.board, 0, tell)


def advise(character: DefaultObject, view: TableView) -> None:
    """Tell a player their equity against unknown hands, and the price of a call."""
    me = view.row(view.you)
    if not me.playing:
        raise Refusal("odds_no_hand")
    opponents = sum(row.playing for row in view.seats) - 1

    def words(share: float, exact: bool) -> str:
        lines = [own_equity(share, opponents, exact)]
        if call := view.option("call"):
            # A short stack cannot win the part of a bet that it does not match.
            beyond = sum(max(0, row.bet - me.bet - call.min) for row in view.seats)
            lines.append(pot_odds(call.min, view.pot - beyond))
        return "\n".join(lines)

    weigh(character, view, opponents, words)


def weigh(
    character: DefaultObject, view: TableView, opponents: int, words: Callable[[float, bool], str]
) -> None:
    """Send a player the words for their hand's equity, and whether that is exact."""
    if (asker := character.id) in _asking:
        raise Refusal("odds_busy")
    _asking.add(asker)

    def tell(answer: tuple[list[float], bool]) -> None:
        send(character, words(answer[0][0], answer[1]))

    asked = _work_out([view.row(view.you).cards], view.board, opponents, tell)
    asked.addBoth(lambda _: _asking.discard(asker))


def _same_cards(then: TableView, now: TableView) -> bool:
    return now.running and (then.hand, then.board) == (now.hand, now.board)


def _work_out(hands: list[Cards], board: Cards, unknown: int, tell: Callable[..., None]) -> Any:
    def work() -> tuple[list[float], bool]:
        from poker_plugin.odds.shares import equity, is_exact

        shares = equity(hands, board, unknown=unknown, samples=_SAMPLES)
        return shares, is_exact(len(hands), len(board), unknown)

    def log(failure: Any) -> None:
        logger.log_err(f"Poker odds could not be given:\n{failure.getTraceback()}")

    return _one_at_a_time.run(in_thread, work).addCallback(tell).addErrback(log)
