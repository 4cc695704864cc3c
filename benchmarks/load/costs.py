"""The Server's processor time for single commands at a table of six."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import mean

from benchmarks.load.crowd import Client, Crowd

_COPY_POSTINGS = """
CREATE TEMP TABLE new AS
WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n LIMIT {count})
SELECT i + (SELECT MAX(id) FROM poker_plugin_posting) AS id, 1 - 2 * (i % 2) AS chips,
    i / 2 AS pair FROM n;
CREATE TEMP TABLE seat AS SELECT ROW_NUMBER() OVER () - 1 AS n, s.id AS seat, w.id AS wallet
FROM poker_plugin_account s JOIN poker_plugin_account w ON w.owner = s.owner AND w.kind = 'wallet'
WHERE s.kind = 'seat';
INSERT INTO poker_plugin_posting (id, bank_id, kind, table_id, note, made_by, time)
SELECT id, (SELECT MIN(object_id) FROM poker_plugin_bank), 'buy-in', 0, '', '', datetime() FROM new;
INSERT INTO poker_plugin_entry (posting_id, account_id, amount)
SELECT id, CASE side WHEN 1 THEN seat ELSE wallet END, side * chips
FROM new CROSS JOIN seat ON seat.n = pair % 12, (SELECT 1 AS side UNION SELECT -1);
"""


# The commands that can be repeated without limit, as a player types them out of turn.
REPEATABLE = (
    *("table", "table stacks", "chips", "show", "call", "poker click 0 call"),
    *("poker time", "poker next fold", "poker choose", "poker who", "poker rules", "poker help"),
)


def cpu_seconds(pid: int) -> float:
    """Of all the process's threads, from Linux's clock for it."""
    return time.clock_gettime(~pid << 3 | 2)


def settle(pid: int) -> None:
    """Wait until the tables have been taken up after the start."""
    for _ in range(15):
        start = cpu_seconds(pid)
        time.sleep(2)
        if cpu_seconds(pid) - start < 0.02:
            return


def cost_of(crowd: Crowd, client: Client, pid: int, line: str, answer: bytes) -> float:
    start = cpu_seconds(pid)
    crowd.ask([client], lambda _: line, answer)
    crowd.wait(0.004)  # for the others' copies
    return cpu_seconds(pid) - start


def by_turns(
    crowd: Crowd, client: Client, pid: int, lines: dict[str, bytes], rounds: int = 300
) -> dict[str, float]:
    """Mean seconds for each of these lines, given with the end of its answer."""
    costs = [[cost_of(crowd, client, pid, *each) for each in lines.items()] for _ in range(rounds)]
    return dict(zip(lines, map(mean, zip(*costs[10:], strict=True)), strict=True))


def of_repeatable(crowd: Crowd, six: Sequence[Client], pid: int) -> dict[str, float]:
    crowd.until(lambda: any(each.offer for each in six))
    idle = next(each for each in six if not each.offer)
    return by_turns(crowd, idle, pid, dict.fromkeys(("look", *REPEATABLE), b"\n"), rounds=100)


def measure(
    crowd: Crowd, six: Sequence[Client], talker: Client, pid: int, hands: int
) -> dict[str, float]:
    """Mean seconds by command. Each street has a bet and two raises, and `say` comes between.

    The `talker` is one of six in a room with no table, so their `say` has none of our cost.
    """
    costs = defaultdict(list)

    def time_it(name: str, client: Client, line: str, answer: bytes) -> None:
        costs[name].append(cost_of(crowd, client, pid, line, answer))

    def actor() -> Client:
        crowd.until(lambda: any(each.offer for each in six))
        return next(each for each in six if each.offer)

    for _ in range(hands):
        for street in range(4):
            for _raise in range(3):
                time_it("bet", actor(), "bet min", b"You ")
                time_it("say", talker, "say I think that you are bluffing.", b"You say")
            for left in range(5, 0, -1):
                ending = street == 3
                name = "call" if not ending else "fold" if left > 1 else "fold that ends a hand"
                time_it(name, actor(), "fold" if ending else "call", b"You ")
        crowd.until(lambda: any(each.offer for each in six))
        idle = next(each for each in six if not each.offer)
        for _again in range(4):
            time_it("chips", idle, "chips", b"You have")
            time_it("chips log", idle, "chips log", b"That left")
    return {name: mean(each) for name, each in costs.items()}


def fill_ledger(database: Path, postings: int) -> None:
    """Add pairs of postings that cancel out, on the accounts of the twelve who are seated."""
    with closing(sqlite3.connect(database, timeout=60)) as connection:
        (has,) = connection.execute("SELECT COUNT(*) FROM poker_plugin_posting").fetchone()
        count = max(0, postings - has + 1) // 2 * 2
        connection.executescript(f"BEGIN; {_COPY_POSTINGS.format(count=count)} COMMIT;")
