"""A player with a screen reader, simulated at a table on a fake clock.

    python -m benchmarks.listener [--hands 200] [--seed 1] [--style full]

They hear every word in order, and never interrupt the speech. They make a move two seconds after
the sentence that offers it has ended. It exits 1 after a time-out, or above 150 words a minute in a
game whose pace the table sets. In the others nothing is said but in answer to their own move.
"""

import argparse
import os
import re
import sys
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

if TYPE_CHECKING:
    from poker_plugin.testing import CardRoom

SPEECH, THOUGHT, TARGET = 175, 2, 150  # words a minute, seconds, words a minute
_TICK = 0.25
_TABLES = "poker_plugin.typeclasses.tables."
GAMES: Mapping[str, tuple[str, Mapping[str, Any]]] = {
    "holdem": ("HoldemTable", {"bots": 5}),
    "tournament": ("TournamentTable", {"bots": 5, "countdown": 0, "entry": 0}),
    "one-card": ("OneCardTable", {}),
    "stay-or-fold": ("StayOrFoldTable", {}),
    "pai-gow": ("PaiGowTable", {}),
}
SELF_PACED = ("stay-or-fold", "pai-gow")
_OFFER = re.compile(
    r"(?:(?:Your turn|Your draw|Place your bet)[^\n]*?You can|Type deal)[^\n]*?\.\s"
)


@dataclass
class Heard:
    sent: list[tuple[float, int]] = field(default_factory=list)  # when, and how many words
    text: list[str] = field(default_factory=list)
    seconds: float = 0
    hands: int = 0
    turns: int = 0
    time_outs: int = 0
    lag: float = 0  # the furthest that the speech fell behind the table

    @property
    def rate(self) -> float:
        return 60 * sum(words for _when, words in self.sent) / self.seconds

    @property
    def busiest_minute(self) -> int:
        ends = [bisect_left(self.sent, (when + 60,)) for when, _words in self.sent]
        return max(sum(words for _, words in self.sent[at:end]) for at, end in enumerate(ends))


def listen(room: "CardRoom", game: str, hands: int, seed: int, style: str = "") -> Heard:
    """Sit at a table of this game, with no setting changed unless a `style` is given."""
    from poker_plugin.runtime import transaction

    typeclass, settings = GAMES[game]
    room.table.delete()
    table = room.add_table("oak", _TABLES + typeclass, **settings)
    client, heard, rng = room.player("Rita"), Heard(), Random(seed)
    client.session.protocol_flags["SCREENREADER"] = True
    table.bank.grant(client.character, 1_000_000, "a benchmark")
    client.send(f"poker style {style}")
    quiet, due = 0.0, None  # when the speech ends, and when they will move
    with patch.object(transaction, "_RANDOM", Random(seed)):
        text = client.send("sit")
        while client.gmcp[-1]["hand"] <= hands:
            if text:
                start = max(quiet, heard.seconds)
                quiet = start + _time_to_say(text)
                if offers := list(_OFFER.finditer(f"{text}\n")):
                    due = start + _time_to_say(text[: offers[-1].end()]) + THOUGHT
                    heard.turns += 1
                heard.sent.append((heard.seconds, len(_words(text))))
                heard.text.append(f"{heard.seconds:7.1f}  {text}")
                heard.time_outs += text.count("You are out of time")
                heard.lag = max(heard.lag, quiet - heard.seconds)
            room.wait(_TICK)
            heard.seconds += _TICK
            text = client.read()
            moving = due is not None and due <= heard.seconds
            due = None if moving else due
            for line in _lines(client.gmcp[-1], moving, rng):
                text = f"{text}\n{client.send(line)}".strip()
    heard.hands = hands
    return heard


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s-]+", text)


def _time_to_say(text: str) -> float:
    return 60 * len(_words(text)) / SPEECH


def _lines(state: Mapping[str, Any], moving: bool, rng: Random) -> Iterator[str]:
    """Half of their hands end before the flop, and most of the others go on."""
    own = next((seat for seat in state["seats"] if seat["seat"] == state["you"]), None)
    verbs = [action["verb"] for action in state["actions"]]
    if not own:
        yield from ["sit"] * (state["tournament"]["stage"] == "over")
    elif own["status"] in ("out_of_chips", "away"):
        yield "poker back post" if own["status"] == "away" else "poker rebuy"
    elif moving and "split" in verbs:
        yield "split best"
    elif moving and verbs == ["bet"]:
        yield "bet min"
    elif (
        moving
        and "fold" in verbs
        and "call" in verbs
        and rng.random() < 0.5 - 0.3 * bool(state["board"])
    ):
        yield "fold"
    elif moving:
        yield from [verb for verb in ("check", "call", "muck", "deal") if verb in verbs][:1]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.listener", description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--style", default="", help="what they type after `poker style`")
    parser.add_argument("--only", choices=GAMES)
    parser.add_argument("--print", action="store_true", help="show all that they hear")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "poker_plugin.testing.settings"
    import django
    from django.db import connection, transaction

    django.setup()
    connection.creation.create_test_db(verbosity=0)
    from poker_plugin.testing import CardRoom

    print("Game          Hands  Turns  Time-outs  Words a minute  Busiest  Lag   A hand")
    met = True
    for game in [options.only] if options.only else GAMES:
        with transaction.atomic(), CardRoom() as room:
            heard = listen(room, game, options.hands, options.seed, options.style)
            transaction.set_rollback(True)
        if options.print:
            print(*heard.text, sep="\n")
        print(
            f"{game:<13}{heard.hands:>6}{heard.turns:>7}{heard.time_outs:>11}{heard.rate:>16.0f}"
            f"{heard.busiest_minute:>9}{heard.lag:>4.0f} s{heard.seconds / heard.hands:>6.0f} s"
        )
        met = met and not heard.time_outs and (heard.rate <= TARGET or game in SELF_PACED)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
