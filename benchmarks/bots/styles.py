"""How the computer players bet, beside the real players of some hand histories.

The real hands were picked with a liking for showdowns, which makes everyone in them look loose. So
each is weighted, to give the same share of showdowns as at the table that it is compared with.
"""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.evolved import place_of
from poker_plugin.bots.poker.habits import after_hand
from poker_plugin.bots.poker.turns import Kind, turns
from poker_plugin.bots.poker.view import Story
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.hand import deal
from poker_plugin.engine.protocol import Action, Refusal
from poker_plugin.history.fields import History
from poker_plugin.history.results import replay_file
from poker_plugin.lab.poker import arena
from poker_plugin.lab.poker.entrants import policy_named
from poker_plugin.lab.workers import Workers
from poker_plugin.table.poker.roster import named_apart

RATES = "enters", "raises", "reraises", "bets flop", "showdown"
SIZES = "open", "flop", "turn", "river"
# The files of each level's kind of player. Those of the first have names, and the rest only seats.
_PEOPLE = {
    "shark": ("pluribus.phhs",),
    "regular": ("pluribus.phhs", "handhq-cash.phhs"),
    "novice": ("stars-ftp-fpdb.phhs", "stars-samples.phhs", "winamax-tournaments.phhs"),
}
_FEWEST = 50  # hands, for a player to count
_Hand = tuple[bool, dict[str, dict[str, float]]]  # whether it was shown down, and what each did


def report(options: Namespace, run: Workers) -> bool:
    """Whether every figure of every level lies within its people's."""
    met, names = True, (*RATES, *SIZES)
    print("Rates are per cent. Sizes are medians: in big blinds, and then per cent of the pot.")
    print(" " * 24 + "".join(f"{name:>11}" for name in names))
    for level in options.levels:
        tables = [partial(played, level, options.hands // 6, (options.seed, at)) for at in range(6)]
        ours = [hand for table in run(tables) for hand in table]
        shown = float(np.mean([showdown for showdown, _ in ours]))
        (own,) = figures([(s, {"": did}) for s, each in ours for did in each.values()]).values()
        files = [options.histories / name for name in _PEOPLE.get(level, _PEOPLE["shark"])]
        real = [each for file in files for each in figures(_real(file), shown).values()]
        ranges = _ranges(real)
        inside = [least <= own[name] <= most for name, (least, most) in ranges.items()]
        row = [f"{own[n]:.3g}{' ' if ok else '!'}" for n, ok in zip(names, inside, strict=True)]
        print(f"{level:<24}" + "".join(f"{each:>11}" for each in row))
        print(f"{'  its nine styles':<24}{_spans(_ranges(figures(ours).values()))}")
        print(f"{f'  {len(real)} real players':<24}{_spans(ranges)}")
        as_picked = [each for file in files for each in figures(_real(file)).values()]
        print(f"{'  the same, unweighted':<24}{_spans(_ranges(as_picked))}", flush=True)
        met &= all(inside)
    return met


def played(level: str, hands: int, seed: object) -> list[_Hand]:
    """At a table of six, who are drawn from those of the names that a table gives."""
    rng = Random(str(seed))
    names = [bot.name for bot in rng.sample(named_apart((), 9), 6)]
    notes, found = dict.fromkeys(names, ()), []
    for _ in range(hands):
        names = names[1:] + names[:1]
        story = arena.deal(arena.shuffled(rng), [notes[name] for name in names], arena.Stakes())
        policies = [players.styled(policy_named(level), name) for name in names]
        story = arena.play(story, policies, [rng] * len(names)).finished()
        notes = dict(zip(names, after_hand(story, place_of), strict=True))
        found.append(_summed_up(story, names))
    return found


def figures(hands: Iterable[_Hand], shown: float | None = None) -> dict[str, dict[str, float]]:
    """By player. `shown` is the share of showdowns that the hands are weighted to."""
    hands, seen = list(hands), defaultdict(lambda: defaultdict(list))
    share = float(np.mean([showdown for showdown, _ in hands]))
    weights = (1, 1) if shown is None else ((1 - shown) / (1 - share), shown / share)
    for showdown, by_player in hands:
        for player, did in by_player.items():
            for name, value in did.items():
                seen[player][name].append((value, weights[showdown]))
    return {
        player: {name: _middle(name, *np.array(sorted(each)).T) for name, each in own.items()}
        for player, own in seen.items()
        if len(own["enters"]) >= _FEWEST
    }


def _middle(name: str, values: np.ndarray, weights: np.ndarray) -> float:
    if name in RATES:
        return 100 * float(np.average(values, weights=weights))
    median = values[np.searchsorted(weights.cumsum(), weights.sum() / 2)]
    return float(median) * (1 if name == "open" else 100)


def _summed_up(story: Story, names: list[str]) -> _Hand:
    view, live = story.view(0), story.hand.round.live
    did: list[dict[str, float]] = [{"enters": 0, "raises": 0} for _ in names]
    for turn in turns(view):
        deed, own = turn.deed, did[turn.deed.seat]
        attacks = deed.chips > deed.owed
        if not deed.street:
            own["enters"] = max(own["enters"], deed.chips > 0)
            own["raises"] = max(own["raises"], attacks)
        else:
            own["showdown"] = len(live) > 1 and deed.seat in live
        if turn.kind is Kind.RAISED and deed.least:
            own["reraises"] = attacks
        if turn.kind is Kind.EARLY and turn.lead > 0:
            own["bets flop"] = attacks
        if attacks and not turn.raises and deed.chips < turn.all_in:
            size = deed.chips / turn.pot if deed.street else (turn.bet + deed.chips) / view.min_bet
            own |= {SIZES[deed.street]: size} if deed.street or not turn.in_pot else {}
    return len(live) > 1, dict(zip(names, did, strict=True))


def _real(path: Path) -> Iterator[_Hand]:
    """No-limit hands of five to seven players, but not those of the program Pluribus itself."""
    for hand in replay_file(path):
        history, names = hand.history, hand.fields["players"]
        if history and history.setup.limit is Limit.NO_LIMIT and 5 <= len(names) <= 7:
            with suppress(Refusal):
                showdown, did = _summed_up(_story(history), names)
                yield showdown, {name: own for name, own in did.items() if name != "Pluribus"}


def _story(history: History) -> Story:
    story = Story(deal(history.variant, history.setup)[0], ((),) * len(history.starting))
    for verb, seat, amount, _cards in history.script.lines:
        if story.betting and verb in ("f", "cc", "cbr"):
            option = story.hand.choices[("f", "cc").index(verb) if verb != "cbr" else -1]
            story = story.after(Action(option.verb, history.chips(amount) or None), seat)
    return story


def _ranges(people: Iterable[dict[str, float]]) -> dict[str, tuple[float, float]]:
    people = list(people)
    values = {name: [own[name] for own in people if name in own] for name in (*RATES, *SIZES)}
    return {name: (min(each), max(each)) for name, each in values.items()}


def _spans(ranges: dict[str, tuple[float, float]]) -> str:
    spans = [
        f"{least:.1f}-{most:.1f} " if name == "open" else f"{least:.0f}-{most:.0f} "
        for name, (least, most) in ranges.items()
    ]
    return "".join(f"{each:>11}" for each in spans)
