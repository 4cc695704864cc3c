"""Who has won chips from whom, by the ledger alone.

A hand or a tournament is one posting of everyone's net result. Each loser's chips are taken to have
gone to its winners in proportion to what they won.
"""

from collections import defaultdict
from collections.abc import Collection, Generator, Iterable, Iterator
from typing import Any, NamedTuple

from poker_plugin.store import sql, statements
from poker_plugin.store.models import Account, Entry

_LEGS = """
SELECT p.id, p.kind, p.table_id, p.note, a.owner, e.amount
FROM poker_plugin_posting p
JOIN poker_plugin_entry e ON e.posting_id = p.id
JOIN poker_plugin_account a ON a.id = e.account_id
WHERE p.bank_id + 0 = %s AND p.kind IN ('hand', 'prizes') AND p.id
"""
_POSTINGS = 100  # in a slice
_LATELY = 100  # entries at each table


class Passing(NamedTuple):
    loser: int
    winner: int
    chips: float
    table: int
    hand: int  # its number; 0 for a tournament


def over(bank: int, seconds: float | None) -> Generator[None, None, dict[tuple[int, int], float]]:
    """The chips by loser and winner, over the last so many seconds. It yields between slices."""
    totals: dict[tuple[int, int], float] = defaultdict(float)
    for first, last in statements.slices(seconds, _POSTINGS):
        for each in _passings(sql.rows(f"{_LEGS} BETWEEN %s AND %s", bank, first, last)):
            totals[each.loser, each.winner] += each.chips
        yield
    return totals


def lately(bank: int, character: int, tables: Collection[int]) -> list[Passing]:
    """To and from one character, in their last hands at these tables."""
    seats = Account.objects.filter(bank_id=bank, kind="seat", owner=character, table__in=tables)
    own = [Entry.objects.filter(account=seat).order_by("-id") for seat in seats]
    postings = [n for each in own for n in each.values_list("posting_id", flat=True)[:_LATELY]]
    if not (postings := sorted(postings)[-_LATELY:]):
        return []
    legs = sql.rows(f"{_LEGS} IN {sql.slots(postings)}", bank, *postings)
    return [each for each in _passings(legs) if character in (each.loser, each.winner)]


def _passings(legs: Iterable[tuple[Any, ...]]) -> Iterator[Passing]:
    """The house and its computer players take their share, and are left out."""
    results: dict[tuple[Any, ...], dict[int, int]] = defaultdict(dict)
    for *posting, owner, amount in legs:
        results[*posting][owner] = amount
    for (_id, kind, table, note), nets in results.items():
        pot = sum(net for net in nets.values() if net > 0)
        winners = [(owner, net) for owner, net in nets.items() if owner > 0 and net > 0]
        hand = int(note) if kind == "hand" else 0
        for loser, lost in nets.items():
            for winner, won in winners if loser > 0 and lost < 0 else ():
                yield Passing(loser, winner, -lost * won / pot, table, hand)
