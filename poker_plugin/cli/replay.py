"""Play poker hand histories (.phh, .phhs) through the engine, and check their stacks."""

import argparse
import io
import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from poker_plugin.history.amounts import Amount
from poker_plugin.history.files import BadHistory
from poker_plugin.history.narration import narrate_replay
from poker_plugin.history.results import Replayed, replay_file
from poker_plugin.table.state import plain

NAME = "replay"
_VERDICTS = {
    "matches": "ended on the recorded stacks",
    "unchecked": "had none recorded",
    "uncheckable": "could not be checked",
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
    unread = unfinished = 0
    rakes: list[Amount] = []
    for path in options.files:
        for result in replay_file(path):
            about_the_file = result.hand is None and not result.fields
            if options.hand not in (None, result.hand) and not about_the_file:
                continue
            if about_the_file:
                unread += 1
            else:
                verdicts[result.verdict] += 1
                unfinished += bool(result.unfinished)
                rakes += [result.rake] if result.rake else []
            if options.json:
                print(json.dumps(_as_json(path, result)))
                continue
            if options.narrate:
                print(f"== {_where(path, result)}", *narrate_replay(result), sep="\n")
            if options.narrate or result.verdict != "matches" or result.unfinished:
                print(f"{_where(path, result)}: {_outcome(result)}")
    if not verdicts and not unread:
        print(f"There is no hand {options.hand!r} in that.", file=sys.stderr)
        return 1
    summary = _summary(verdicts, unfinished, rakes, unread)
    print(summary, file=sys.stderr if options.json else sys.stdout)
    return 1 if unread or verdicts["differs"] or verdicts["refused"] else 0


def _summary(verdicts: Counter[str], unfinished: int, rakes: list[Amount], unread: int) -> str:
    counts = [f"{verdicts[key]:,} {words}" for key, words in _VERDICTS.items() if verdicts[key]]
    hands = f"{verdicts.total():,} hand{'s' * (verdicts.total() > 1)}: {', '.join(counts)}."
    files = f"{unread:,} file{'s' * (unread > 1)} could not be read."
    partial = f"{unfinished:,} {'is' if unfinished == 1 else 'are'} unfinished."
    raked = f"{len(rakes):,} were raked."
    if len(rakes) == 1:  # more may be in different currencies, and have no sum
        raked = f"1 had a rake of {_number(rakes[0])}."
    parts = [(hands, verdicts), (partial, unfinished), (raked, rakes), (files, unread)]
    return " ".join(words for words, any_such in parts if any_such)


def _as_json(path: Path, result: Replayed) -> dict[str, object]:
    line: dict[str, object] = {"file": str(path), "hand": result.hand}
    if isinstance(result.stacks, BadHistory):
        return line | {"error": _outcome(result), "action": result.stacks.action}
    line["stacks"] = _numbers(result.stacks)
    if result.recorded is not None:
        line |= {"recorded": _numbers(result.recorded), "matches": result.matches}
    line |= {"payoffs": _numbers(result.payoffs), "unfinished": bool(result.unfinished)}
    return line | {"rake": _number(result.rake)} if result.rake else line


def _where(path: Path, result: Replayed) -> str:
    return str(path) if result.hand is None else f"{path}, hand {plain(result.hand)}"


def _outcome(result: Replayed) -> str:
    if not isinstance(result.stacks, BadHistory):
        return _ending(result, result.stacks)
    if (index := result.stacks.action) is None:
        return str(result.stacks)
    return f"action {index}, {result.fields['actions'][index][:60]!r}, is refused: {result.stacks}"


def _ending(result: Replayed, stacks: Sequence[Amount | None]) -> str:
    if None in stacks:
        words = f"the payoffs {'so far ' * bool(result.unfinished)}are {_listed(result.payoffs)}"
    else:
        words = f"the stacks {'stand at' if result.unfinished else 'end as'} {_listed(stacks)}"
    if result.verdict == "differs":
        ours = f" and the stacks {_listed(stacks)}" * (None in stacks)
        words += f"{ours}, but the file says {_listed(result.recorded or ())}"
    if result.rake:
        when = "after" if sum(result.payoffs) else "before"
        words += f", {when} a rake of {_number(result.rake)}"
    return f"unfinished, since {result.unfinished}: {words}" if result.unfinished else words


def _listed(amounts: Sequence[Amount | None]) -> str:
    return str(_numbers(amounts)).replace("None", "unknown")


def _numbers(amounts: Sequence[Amount | None]) -> list[float | None]:
    return [None if amount is None else _number(amount) for amount in amounts]


def _number(amount: Amount) -> float:
    return float(amount) if amount % 1 else int(amount)
