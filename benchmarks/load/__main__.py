"""Put a real server under load from telnet clients on loopback, and print the ratios to `say`."""

import argparse
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache, partial
from itertools import chain, product
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.load import costs, decisions, holds, rooms
from benchmarks.load.crowd import Client, Crowd
from benchmarks.load.latency import Bystander, keep_busy
from poker_plugin.games.poker.variants import VARIANTS
from tests.server import championship
from tests.server.harness import assert_no_tracebacks
from tests.server.rig import Game, from_the_manual

_RATE, _SPELL = 100, 20  # commands a second, and the seconds of one spell of play or of talk
_LISTED = 500  # tables
_QUICK_HANDS = "POKER_HAND_PAUSE = 0.25\n"  # long enough for all six to sit down before the first
_AT_ONCE = 10  # tables' worth of logins


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parts = {"costs": _costs, "commands": _commands, "footprint": _footprint, "crowd": _crowd}
    parts |= {"field": _field, "list": _list}
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--runs", type=int, default=5, help="of the crowd, each on a new server")
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--entrants", type=int, default=200)
    parser.add_argument("--spells", type=int, default=4, help="of play, and as many of talk")
    parser.add_argument("--tuned", action="store_true", help="tune Evennia as the manual says")
    parser.add_argument("--durable", action="store_true", help="use SQLite's durable settings")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    met = [
        ok for name, part in parts.items() if options.only in (None, name) for ok in part(options)
    ]
    return 0 if all(met) else 1


def _costs(options: argparse.Namespace) -> Iterator[bool]:
    with _serving(2, 3, _QUICK_HANDS, quick_link=True, durable=options.durable) as (game, crowd):
        plain, gmcp = (_seated(crowd, [room], gmcp=bool(room))[0] for room in (0, 1))
        talker = crowd.log_in(rooms.names(2), gmcp=False)[0]
        results, pid = [], game.server_pid
        costs.measure(crowd, plain, talker, pid, hands=3)  # to warm up
        for postings, six in ((1_000, gmcp), (1_000, plain), (1_000_000, plain)):
            costs.fill_ledger(game.database, postings)
            results.append(costs.measure(crowd, six, talker, pid, hands=50))
    with_gmcp, small, large = results
    for clients, cost, most in (("plain telnet", small, 1.7), ("all with GMCP", with_gmcp, 2)):
        times = ", ".join(f"{name} {seconds * 1e3:.2f}" for name, seconds in cost.items())
        print(f"Server CPU in ms, {clients}: {times}")
        yield _report(f"bet / say, {clients}", cost["bet"] / cost["say"], most)
    for name in ("bet", "fold that ends a hand", "chips", "chips log"):
        ratio = (large[name] / large["say"]) / (small[name] / small["say"])
        yield _report(f"{name}, a million postings / a thousand", ratio, 1.2)
    for (name, variant), seats in product(VARIANTS.items(), (2, 6)):
        times = decisions.measure(variant, 1200 // seats, seats)
        print(f"A shark's decision in {name} at {seats} seats: {_spread(times)}")
        yield _report("  p99 of that / bet", _p99(times) / small["bet"], 1)


def _footprint(options: argparse.Namespace) -> Iterator[bool]:
    output = subprocess.check_output([sys.executable, "-m", "benchmarks.load.footprint"])
    memory, stored = map(int, output.split()[-2:])
    yield _report("KB of memory for a table of six", memory / 1000, 50)
    yield _report("KB of its stored state", stored / 1000, 50)


def _commands(options: argparse.Namespace) -> Iterator[bool]:
    with _serving(1, 1, _QUICK_HANDS, True, options.durable) as (game, crowd):
        (six,) = _seated(crowd, [0], gmcp=True)
        cost = costs.of_repeatable(crowd, six, game.server_pid)
    print(f"Server CPU for a `look`: {cost['look'] * 1e3:.2f} ms")
    for line in costs.REPEATABLE:
        yield _report(f"{line} / look", cost[line] / cost["look"], 2)


def _crowd(options: argparse.Namespace) -> Iterator[bool]:
    settings = from_the_manual("gc.set_threshold") if options.tuned else ""
    serving = partial(_serving, *[options.tables] * 2, settings, options.tuned, options.durable)
    ratios = []
    for run in range(options.runs):
        with serving() as (game, crowd):
            if not run:
                yield _idle(game, options.tables)
            ratios.append(_busy(game, crowd, options.tables, options.spells, Random(run)))
    each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
    yield _report(f"p99, poker / say: the median of {each}", median(ratios), 1.25)


def _busy(game: Game, crowd: Crowd, count: int, spells: int, rng: Random) -> float:
    """The bystander's p99 under poker, over that under `say`."""
    batches = [range(count)[start : start + _AT_ONCE] for start in range(0, count, _AT_ONCE)]
    tables = [six for batch in batches for six in _seated(crowd, batch, gmcp=True)]
    waits, sent = {False: [], True: []}, {False: 0, True: 0}
    own: dict[bool, list[float]] = {False: [], True: []}
    with closing(Bystander(game.port)) as bystander:
        for talk in (False, False):  # to warm up, and to put hands out of step
            keep_busy(crowd, tables, talk, _RATE, _SPELL, rng)
        for talk in (False, True) * spells:
            keep_busy(crowd, tables, talk, _RATE, 2, rng)  # until the last spell has died away
            for client in chain(*tables):
                client.waits = own[talk]
            bystander.start(_SPELL)
            sent[talk] += keep_busy(crowd, tables, talk, _RATE, _SPELL, rng)
            waits[talk] += bystander.waits()
            for client in chain(*tables):
                client.waits = []
    for talk, name in ((False, "poker"), (True, "say")):
        print(f"{6 * count:,} seated, {sent[talk] / spells / _SPELL:.0f} of {name} a second")
        print(f"  the bystander waits: {_spread(waits[talk])}")
        print(f"  the sender waits: {_spread(own[talk])}", flush=True)
    return _p99(waits[False]) / _p99(waits[True])


def _field(options: argparse.Namespace) -> Iterator[bool]:
    settings = championship.SETTINGS + holds.SETTINGS
    with (
        tempfile.TemporaryDirectory() as folder,
        Game(Path(folder, "game"), settings, True) as game,
    ):
        holds.install(game.path)
        game.build("Owner", *championship.names(options.entrants))
        game.start()
        with championship.entered(game, options.entrants, seats=9) as (owner, entrants):
            championship.play_to_the_end(owner, entrants)
        game.stop()
        assert_no_tracebacks(game.path)
        print(game.finish(game.start_audit()).strip())
        held = holds.read(game.path)
    for name, times in held.items():
        print(f"{name:<24}{len(times):>7,}: median {median(times):.1f} ms, worst {max(times):.1f}")
    yield _report(
        f"ms of the longest step, {options.entrants} entrants", max(chain(*held.values())), 20
    )


def _list(options: argparse.Namespace) -> Iterator[bool]:
    with _serving(_LISTED, _LISTED, "POKER_HAND_PAUSE = 600\n", True, False, peopled=7) as (
        game,
        crowd,
    ):
        _seated(crowd, range(6), gmcp=False)
        asker, pid = crowd.log_in(rooms.names(6), gmcp=False)[0], game.server_pid
        costs.settle(pid)
        lines = {"poker list": b"For more", "poker list 84": b"page 84", "look": b"You see"}
        cost = costs.by_turns(crowd, asker, pid, lines)
    print("Server CPU in ms: " + ", ".join(f"{name} {n * 1e3:.2f}" for name, n in cost.items()))
    for line in list(lines)[:-1]:
        yield _report(f"{line} / look, {_LISTED} tables", cost[line] / cost["look"], 3)


def _p99(waits: list[float]) -> float:
    return quantiles(waits, n=100)[98]


def _spread(waits: list[float]) -> str:
    middle, p99 = median(waits) * 1e3, _p99(waits) * 1e3
    return f"median {middle:.1f} ms, p99 {p99:.1f}, worst {max(waits) * 1e3:.0f}, of {len(waits):,}"


def _idle(game: Game, tables: int) -> bool:
    def writes() -> int:
        query = "SELECT SUM(version) FROM poker_plugin_tablerow WHERE planned IS NULL"
        with closing(sqlite3.connect(game.database)) as connection:
            return connection.execute(query).fetchone()[0]

    costs.settle(game.server_pid)
    before, start = writes(), costs.cpu_seconds(game.server_pid)
    time.sleep(10)
    print(
        f"In 10 s with {tables} idle tables, the whole Server used "
        f"{(costs.cpu_seconds(game.server_pid) - start) * 1e3:.1f} ms"
    )
    return _report("writes by idle tables", writes() - before, 0)


@contextmanager
def _serving(
    tables: int, room_count: int, settings: str, quick_link: bool, durable: bool, peopled: int = 0
) -> Iterator[tuple[Game, Crowd]]:
    settings += "POKER_STARTING_CHIPS = 100_000\nPOKER_COMMANDS_A_MINUTE = 100_000\n"
    settings += durable * from_the_manual("SQLITE3_PRAGMAS")
    with (
        tempfile.TemporaryDirectory() as folder,
        Game(Path(folder, "game"), settings, quick_link) as game,
        closing(Crowd(game.port)) as crowd,
    ):
        game.database.write_bytes(_built(tables, room_count, peopled or room_count))
        game.start()
        yield game, crowd
        assert_no_tracebacks(game.path)
        print(game.finish(game.start_audit()).strip(), flush=True)


@cache
def _built(*sizes: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder, Game(Path(folder, "game")) as game:
        game.finish(game.spawn("benchmarks.load.rooms", *sizes))
        return game.database.read_bytes()


def _seated(crowd: Crowd, numbers: range | list[int], gmcp: bool) -> list[list[Client]]:
    clients = crowd.log_in([name for room in numbers for name in rooms.names(room)], gmcp)
    crowd.ask(clients, lambda _: "sit", b"You sit down")
    if gmcp:
        crowd.until(lambda: all(b"Poker.Table" in each.heard for each in clients))
    return [clients[start : start + rooms.SEATS] for start in range(0, len(clients), rooms.SEATS)]


def _report(name: str, value: float, most: float) -> bool:
    print(
        f"{name:<56}{value:>7.2f}   at most {most:g}{'' if value <= most else '  MISSED'}",
        flush=True,
    )
    return value <= most


if __name__ == "__main__":
    sys.exit(main())
