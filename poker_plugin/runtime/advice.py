"""Hints and odds. What is slow is done in a thread, so nobody waits for odds or for NumPy."""

from collections.abc import Callable, Set
from functools import partial
from typing import Any

from evennia.objects.objects import DefaultObject
from evennia.utils import logger
from twisted.internet import defer, threads
from twisted.python.failure import Failure

from poker_plugin.bots.poker import at_table, players
from poker_plugin.engine import knowledge
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.protocol import Position, Refusal
from poker_plugin.engine.record import Record
from poker_plugin.engine.variant import Variant
from poker_plugin.games.kinds import Kind
from poker_plugin.runtime import displays, ears, outbox
from poker_plugin.runtime.commits import after_commit
from poker_plugin.runtime.delivery import tell, tell_now
from poker_plugin.runtime.sight import Sight
from poker_plugin.store import tables
from poker_plugin.store.objects import find
from poker_plugin.table.poker.bot_seats import habits
from poker_plugin.table.poker.state import PokerState
from poker_plugin.table.step import TableStep
from poker_plugin.table.view import AnyView
from poker_plugin.text.chances import chances
from poker_plugin.text.narration import follows
from poker_plugin.text.viewer import Viewer, Words
from poker_plugin.text.voice import Advice

in_thread: Callable[..., Any] = threads.deferToThread  # tests run the work at once instead
_one_at_a_time = defer.DeferredLock()
_asking: set[int] = set()
_loaded: dict[Variant, bool] = {}  # for the computer players: False while that is under way
_loading = defer.DeferredLock()
_waiting: dict[int, Callable[[int], None]] = {}
_Wake = Callable[[int], None]
_Equity = tuple[list[float], bool]  # each hand's share, and whether they are exact


class Adviser:
    """For one seated player's `poker hint` or `poker odds`."""

    def __init__(self, sight: Sight, wake: _Wake) -> None:
        self._sight, self._wake = sight, wake

    def tell(self, words: Words) -> None:
        tell(self._sight, words)

    def weigh(self, opponents: int, words: Callable[[float, bool, Viewer], str]) -> None:
        view, asker = self._sight.view, self._sight.character.id
        if asker in _asking:
            raise Refusal("odds_busy")
        _asking.add(asker)

        def answer(equity: _Equity) -> None:
            self.tell(partial(words, equity[0][0], equity[1]))

        if isinstance(table := self._sight.table, PokerState):
            deal, player = table.running, view.row(view.you).player
            position = deal.position_of(player.id) if deal else None
            assert deal
            assert position is not None
            work = partial(_for_player, deal.record, position)
        else:
            work = partial(_against_unknown, view.row(view.you).cards, view.board, opponents)
        _work_out(work, answer).addBoth(lambda _: _asking.discard(asker))

    def ask_the_shark(self) -> Advice:
        table = self._sight.table
        first = (self._sight.tables or [table])[0]
        assert isinstance(table, PokerState)
        assert isinstance(first, PokerState)
        deal = table.running
        assert deal
        if not bots_ready(self._sight.obj.id, self._wake, {deal.hand.layout.variant}):
            raise Refusal("hint_not_ready")
        return at_table.advice(deal.record, habits(table, deal), first.contest(deal))


def announce_chances(obj: DefaultObject, kind: Kind, step: TableStep) -> None:
    """Tell the table each hand's chances, as a watcher sees them."""
    table, table_id = step.table, obj.id
    view = Sight(obj, kind, table, obj, tables=step.tables).view
    if not (isinstance(table, PokerState) and (deal := table.running)):
        return
    rows = [row for row in view.seats if row.playing]
    seats = [deal.entrants[position].seat for position in knowledge.contenders(deal.hand)]

    def answer(equity: _Equity) -> None:
        stored = tables.load(table_id)
        stored = stored and stored.at(table.part)
        if stored and _same_cards(view, Sight.of(obj, stored, obj).view):
            shares = [equity[0][seats.index(row.seat)] for row in rows]
            words = partial(chances, [row.player for row in rows], shares, equity[1])
            for character in filter(None, [find(player.id) for player in stored.table.humans]):
                comment = partial(_comment, Sight.of(obj, stored, character), words)
                after_commit(partial(outbox.post, {character.id}, [comment], may_wait=True))

    _work_out(partial(_for_watchers, deal.hand), answer)


def bots_ready(table_id: int, wake: _Wake, variants: Set[Variant]) -> bool:
    """Whether their look-up tables are loaded. If not, the table is woken once they are."""
    for variant in variants - _loaded.keys():
        _loaded[variant] = False
        log = partial(_log, f"Poker's computer players could not be loaded for {variant.name}")
        work = _loading.run(in_thread, partial(players.prepare, variant))
        work.addErrback(log).addCallback(partial(_finish, variant))
    if not (ready := all(map(is_loaded, variants))):
        _waiting[table_id] = wake
    return ready


def is_loaded(variant: Variant) -> bool:
    return _loaded.get(variant, False)


def _comment(sight: Sight, words: Callable[[Viewer], str]) -> None:
    """On the hand, for whoever is following it. The dealer waits for it to be heard."""
    listener, choice = sight.character.id, displays.choice_of(sight.character)

    def theirs(viewer: Viewer) -> str:
        spared = viewer.style.spoken and not follows(sight.view, choice, ears.is_behind(listener))
        return "" if spared else words(viewer)

    if spoken := tell_now(sight, theirs, with_state=False):
        ears.note(listener, spoken, play=True)


def _finish(variant: Variant, _result: object) -> None:
    """A table that still lacks another will ask again."""
    _loaded[variant] = True
    for table_id in [*_waiting]:
        _waiting.pop(table_id)(table_id)


def _same_cards(then: AnyView, now: AnyView) -> bool:
    before, after = (max([len(row.cards) for row in v.seats], default=0) for v in (then, now))
    return now.running and (then.hand, then.board, before) == (now.hand, now.board, after)


# These three run in the thread, which is also where NumPy is imported and tables are built.


def _for_player(record: Record[PokerHand], position: Position) -> _Equity:
    from poker_plugin.odds import any_variant

    return any_variant.chances(knowledge.of_player(record, position))


def _for_watchers(hand: PokerHand) -> _Equity:
    from poker_plugin.odds import any_variant

    return any_variant.chances(knowledge.of_watcher(hand))


def _against_unknown(hole: Cards, board: Cards, opponents: int) -> _Equity:
    from poker_plugin.odds import any_variant

    return any_variant.holdem_chances([hole], board, opponents)


def _work_out(
    work: Callable[[], _Equity], answer: Callable[[_Equity], None]
) -> "defer.Deferred[None]":
    log = partial(_log, "Poker odds could not be given")
    return _one_at_a_time.run(in_thread, work).addCallback(answer).addErrback(log)


def _log(what: str, failure: Failure) -> None:
    logger.log_err(f"{what}:\n{failure.getTraceback()}")
