"""Play Hold'em hand histories (.phh, .phhs) through the engine, and check their stacks."""

import argparse
import io
import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from poker_plugin.history.fields import Amount
from poker_plugin.history.files import BadHistory
from poker_plugin.history.narration import narrate_replay
from poker_plugin.history.results import Replayed, replay_file
from poker_plugin.table.state import plain

NAME = "replay"
_VERDICTS = {
    "matches": "ended on the recorded stacks",
    "unchecked": "had none recorded",
    "differs": "ended on other stacks",
    "refused": "refused",
}


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a line of JSON for each hand")
    form.add_argument("--narrate", action="store_true", help="tell each hand as a table would")
    parser.add_argument("--hand", metavar="KEY", help="only the hand with this key in a .phhs file")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names that a terminal cannot show
    verdicts: Counter[str] = Counter()
    unread = 0
    for path in options.files:
        for result in replay_file(path):
            about_the_file = result.hand is None and not result.fields
            if options.hand not in (None, result.hand) and not about_the_file:
                continue
            if about_the_file:
                unread += 1
            else:
                verdicts[result.verdict] += 1
            if options.json:
                print(json.dumps(_as_json(path, result)))
                continue
            if options.narrate:
                print(f"== {_where(path, result)}", *narrate_replay(result), sep="\n")
            if options.narrate or result.verdict != "matches":
                print(f"{_where(path, result)}: {_outcome(result)}")
    if not verdicts and not unread:
        print(f"There is no hand {options.hand!r} in that.", file=sys.stderr)
        return 1
    print(_summary(verdicts, unread), file=sys.stderr if options.json else sys.stdout)
    return 1 if unread or verdicts["differs"] or verdicts["refused"] else 0


def _summary(verdicts: Counter[str], unread: int) -> str:
    counts = [f"{verdicts[key]:,} {words}" for key, words in _VERDICTS.items() if verdicts[key]]
    hands = f"{verdicts.total():,} hand{'s' * (verdicts.total() > 1)}: {', '.join(counts)}."
    files = f"{unread:,} file{'s' * (unread > 1)} could not be read."
    return " ".join([hands] * bool(verdicts) + [files] * bool(unread))


def _as_json(path: Path, result: Replayed) -> dict[str, object]:
    line: dict[str, object] = {"file": str(path), "hand": result.hand}
    if isinstance(result.stacks, BadHistory):
        return line | {"error": _outcome(result), "action": result.stacks.action}
    line["stacks"] = _numbers(result.stacks)
    if result.recorded is not None:
        line |= {"recorded": _numbers(result.recorded), "matches": result.verdict == "matches"}
    return line


def _where(path: Path, result: Replayed) -> str:
    return str(path) if result.hand is None else f"{path}, hand {plain(result.hand)}"


def _outcome(result: Replayed) -> str:
    if not isinstance(result.stacks, BadHistory):
        recorded = f", but the file says {_numbers(result.recorded or [])}"
        return (
            f"the stacks end as {_numbers(result.stacks)}{recorded * (result.verdict == 'differs')}"
        )
    if (index := result.stacks.action) is None:
        return str(result.stacks)
    return f"action {index}, {result.fields['actions'][index][:60]!r}, is refused: {result.stacks}"


def _numbers(amounts: Sequence[Amount]) -> list[float]:
    return [float(amount) if amount % 1 else int(amount) for amount in amounts]
