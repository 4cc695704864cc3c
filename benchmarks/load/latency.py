"""How long a bystander waits for an answer while everyone else plays, or talks."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from multiprocessing import get_context
from multiprocessing.connection import Connection
from random import Random

from benchmarks.load.crowd import Client, Crowd
from benchmarks.load.rooms import BYSTANDER

_PROBES = 40  # a second


class Bystander:
    """In a process of its own, so that the crowd's work is not in its timings."""

    def __init__(self, port: int) -> None:
        self._pipe, theirs = get_context("spawn").Pipe()
        self._process = get_context("spawn").Process(
            target=_probe, args=(port, theirs), daemon=True
        )
        self._process.start()
        self._pipe.recv()

    def start(self, seconds: float) -> None:
        self._pipe.send(seconds)

    def waits(self) -> list[float]:
        return list(self._pipe.recv())

    def close(self) -> None:
        self._process.terminate()


def keep_busy(
    crowd: Crowd,
    tables: Sequence[Sequence[Client]],
    talk: bool,
    rate: int,
    seconds: float,
    rng: Random,
) -> int:
    """Send so many commands a second, at random moments. Returns how many were sent."""
    end, sent, rooms = time.monotonic() + seconds, 0, cycle(tables)
    for due in sorted(end - seconds * rng.random() for _ in range(round(rate * seconds))):
        crowd.wait(due - time.monotonic())
        for _table in tables:  # one that is between hands is passed over
            six = next(rooms)
            client = rng.choice([each for each in six if bool(each.offer) != talk] or [None])
            if client:
                client.send("say I think that you are bluffing." if talk else _move(client, rng))
                sent += 1
                break
    return sent


def _move(client: Client, rng: Random) -> str:
    if b"muck" in client.offer:
        return "muck"
    if b"check" in client.offer:
        return rng.choice(["check", "check", "bet min"])
    return rng.choice(["call", "call", "call", "fold", "fold", "fold", "raise min"])


def _probe(port: int, pipe: Connection) -> None:
    """Each probe is timed from when it was due, so a stall counts for all that it holds up."""
    crowd, rng = Crowd(port), Random(0)
    (client,) = crowd.log_in([BYSTANDER], gmcp=False)
    pipe.send("ready")
    while seconds := pipe.recv():
        start, answered = time.monotonic(), []
        due = sorted(start + seconds * rng.random() for _ in range(round(_PROBES * seconds)))
        with ThreadPoolExecutor(1) as sender:
            sender.submit(_send_at, client, due)
            while len(answered) < len(due):
                data = client.socket.recv(65536)
                answered += [time.monotonic()] * data.count(b"You are not carrying")
        pipe.send([end - begun for begun, end in zip(due, answered, strict=True)])


def _send_at(client: Client, times: Sequence[float]) -> None:
    for moment in times:
        time.sleep(max(0, moment - time.monotonic()))
        client.send("inventory")
