"""Breeding a poker player, at Hold'em.

Against fixed opponents alone it would learn their faults and grow new ones of its own. So much of
its score comes from opponents who learn: a local best response to each genome, a second breed that
is scored only on beating it, and its own ancestors. Weaker players and triggers add variety.
A third breed finds its short-stack genes, which make too small a difference to be seen through the
noise. A gene that leaves its usual value must earn the move, so the player stays like a person.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from math import nan
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from poker_plugin.bots.poker.evolved import Evolved
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.players import BASELINES
from poker_plugin.bots.poker.view import Policy
from poker_plugin.lab.asking import BadRequest
from poker_plugin.lab.evolution.breed import Breed, Places
from poker_plugin.lab.evolution.faults import SPARRING_PARTNER
from poker_plugin.lab.evolution.generations import Trial
from poker_plugin.lab.poker import push_fold
from poker_plugin.lab.poker.arena import Stakes
from poker_plugin.lab.poker.expectation import mean_wins
from poker_plugin.lab.poker.local_best_response import LocalBestResponse
from poker_plugin.lab.poker.triggers import THRESHOLDS, TRIGGERS, Trigger
from poker_plugin.lab.workers import Workers

_SHOVING = ("shove_range", "shove_range_when_shorter", "shove_respect")
_SHORT_STACKS = {5: 0.5, 10: 1.0}  # in big blinds, with their weights
_BROOD, _SMALL_BROOD = 16, 8
_SPREAD = 0.1  # of the first brood, as a share of each gene's range
_PULL = 0.12  # big blinds a hand, for a gene that is a whole range from its usual value
_PROBES = (0.5, 1, 2.5, 1000)  # fewer sizes than the yardstick tries, for speed


class Bout(NamedTuple):
    """Deals that every genome of a brood plays against the same opponents."""

    curve: str  # the line of the learning curve that it belongs to
    weight: float
    deals: int
    others: tuple[Policy, ...] = ()  # if none, a local best response to each genome
    stakes: Stakes = Stakes()


class HoldemTrainer:
    """With a `target`, it breeds only an exploiter of that player."""

    unit = "big blinds per 100 hands"
    format = 2

    def __init__(
        self, seed: int, deals: int, fixed: Mapping[str, float], target: Policy | None = None
    ) -> None:
        self._seed, self._deals, self._fixed, self._target = seed, deals, fixed, target
        usual = HoldemGenome()
        self._others = {name: gene for name, gene in asdict(usual).items() if name not in _SHOVING}
        self._usual = usual.places([*_SHOVING, *fixed])
        self._main = Breed(self._usual, _BROOD, (seed, 0), 2 * _SPREAD if target else _SPREAD)
        self._shovers = Breed(usual.places(self._others), _SMALL_BROOD, (seed, 1), _SPREAD)
        self._exploiters = Breed(usual.places(_SHOVING), _SMALL_BROOD, (seed, 2), 2 * _SPREAD)
        self.breeds = [self._main, self._shovers, *([] if target else [self._exploiters])]

    def trial(self, generation: int, workers: Workers) -> Trial:
        name, middle = f"training {self._seed} {generation}", self._genome(self._main.ancestors[-1])
        brood, bouts = [self._genome(each) for each in self._main.brood], self._bouts(Random(name))
        jobs = [
            partial(_play, middle, brood, bout, f"{name} {at}") for at, bout in enumerate(bouts)
        ]
        if not self._target:
            rivals = [self._genome(each, {}) for each in self._exploiters.brood]
            hunt = Bout("", 1, self._share(0.2), (Evolved(middle),))
            jobs.append(partial(_play, rivals[0], rivals, hunt, f"{name} exploiters"))
        results = list(workers(jobs))
        strayed = np.square(np.array(self._main.brood) - self._usual).sum(axis=1)
        scores, lines = -_PULL * strayed * (not self._target), dict[str, list[float]]()
        for bout, won in zip(bouts, results, strict=False):
            scores += bout.weight * won
            lines.setdefault(bout.curve, []).append(100 * float(won.mean()))
        shoving = [_shoving_score(self._shover(each)) for each in self._shovers.brood]
        return Trial(
            [scores.tolist(), shoving, *(each.tolist() for each in results[len(bouts) :])],
            {f"against {curve}": float(np.mean(points)) for curve, points in lines.items()},
        )

    def champion(self) -> HoldemGenome:
        return self._genome(self._main.champion(0.5))

    def _bouts(self, rng: Random) -> list[Bout]:
        if self._target:
            return [Bout("its target", 1, self._share(0.125), (self._target,))] * 8

        def stranger() -> Evolved:
            places = [rng.gauss(each, 0.3) for each in HoldemGenome().places(_SHOVING)]
            return Evolved(self._genome(np.clip(places, 0, 1), {}))

        def trigger() -> Trigger:
            chosen, free = rng.choice([*TRIGGERS.values()])
            changed: dict[str, Any] = {each: rng.choice(THRESHOLDS[each]) for each in free.split()}
            return replace(chosen, **changed)

        ancestors = [Evolved(self._genome(each)) for each in self._main.ancestors]
        exploiters = [Evolved(self._genome(each, {})) for each in self._exploiters.ancestors]
        recent, share = ancestors[len(ancestors) // 2 :], self._share
        table: list[Policy] = [*rng.choices(recent, k=2), rng.choice(exploiters)]
        table += [stranger(), trigger()]
        short, weak = Stakes(rng.choice([20, 30, 50])), Evolved(HoldemGenome(**SPARRING_PARTNER))
        return [
            Bout("weaker players", 0.25, share(0.3, 6), (weak,) * 5),
            Bout("a table of six", 0.1, share(0.12, 6), tuple(table)),
            Bout("a local best response", 0.03, share(0.06)),
            Bout("weaker players", 0.15, share(0.15), (weak,)),
            Bout("exploiters", 0.12, share(0.1), (exploiters[-1],)),
            Bout("ancestors", 0.12, share(0.1), (ancestors[-1],)),
            Bout("ancestors", 0.03, share(0.03), (rng.choice(recent),), stakes=short),
            *(Bout("triggers", 0.02, share(0.03), (trigger(),)) for _ in range(2)),
            Bout("strangers", 0.03, share(0.04), (stranger(),)),
            Bout("the random player", 0.015, share(0.06), (BASELINES["random"],)),
        ]

    def _share(self, part: float, seats: int = 2) -> int:
        return seats * max(1, round(self._deals * part / seats))

    def _genome(self, places: Places, fixed: Mapping[str, float] | None = None) -> HoldemGenome:
        shoving = asdict(self._shover(self._shovers.champion(0.1)))
        fixed = {name: shoving[name] for name in _SHOVING} | dict(
            self._fixed if fixed is None else fixed
        )
        return HoldemGenome.within_ranges(places.tolist(), fixed)

    def _shover(self, places: Places) -> HoldemGenome:
        return HoldemGenome.within_ranges(places.tolist(), self._others)


def fixed_genes(typed: Mapping[str, str]) -> dict[str, float]:
    ranges, fixed = HoldemGenome.ranges(), {}
    for name, text in typed.items():
        if name not in ranges:
            raise BadRequest(f"there is no gene {name!r}: there are {', '.join(ranges)}")
        least, most = ranges[name]
        with suppress(ValueError):
            fixed[name] = float(text)
        if not least <= fixed.get(name, nan) <= most:
            raise BadRequest(f"{name} must be a number from {least} to {most}, not {text!r}")
    if len(ranges.keys() - fixed.keys() - {*_SHOVING}) < 2:
        raise BadRequest("too few genes are left to breed")
    return fixed


def _play(
    middle: HoldemGenome, brood: Sequence[HoldemGenome], bout: Bout, name: str
) -> NDArray[np.float64]:
    """What each genome wins a hand. They all get the habits that the `middle` one gives rise to."""

    def table(genome: HoldemGenome) -> list[Policy]:
        others = bout.others or [LocalBestResponse(genome, sizes=_PROBES)]
        return [Evolved(genome), *others]

    return mean_wins([*map(table, (middle, *brood))], bout.deals, name, bout.stakes)[1:]


def _shoving_score(genome: HoldemGenome) -> float:
    """Exactly what it makes against a perfect opponent."""
    return sum(
        weight * sum(push_fold.worst_cases(push_fold.strategy_of(genome, blinds), blinds))
        for blinds, weight in _SHORT_STACKS.items()
    )
