"""A run of evolution: its generations, its checkpoint, and the files that it leaves.

A checkpoint is the scores so far. Told to fresh breeds in order, they rebuild the run exactly.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from poker_plugin.bots.genes import Genome
from poker_plugin.lab.asking import BadRequest
from poker_plugin.lab.evolution.breed import Breed
from poker_plugin.lab.outputs import check_files, plot_curves, progress, write_whole
from poker_plugin.lab.workers import Workers, workers


class Trial(NamedTuple):
    """How one generation did."""

    scores: list[list[float]]  # for each breed, of each genome of its brood
    curves: dict[str, float]  # a point of each line of the learning curve


class Trainer(Protocol):
    """What a game must say for its players to be bred."""

    @property
    def breeds(self) -> Sequence[Breed]: ...

    @property
    def unit(self) -> str:
        """Of the learning curve."""

    @property
    def format(self) -> int:
        """Of its checkpoints. It changes whenever the same scores would stand for other broods."""

    def trial(self, generation: int, workers: Workers) -> Trial:
        """It must depend only on the seed and the breeds, so that a run can be resumed."""

    def champion(self) -> Genome: ...


class Evolution(NamedTuple):
    trainer: Trainer
    command: str  # with all that decides the result
    seed: int
    generations: int
    out: Path
    plot: Path | None = None
    jobs: int = 1
    dask: str | None = None
    quiet: bool = False


class Checkpoint(NamedTuple):
    format: int
    command: str
    seed: int
    trials: list[Trial]


class EvolutionSummary(NamedTuple):
    generations: int
    resumed: int  # how many of them came from a checkpoint
    last: dict[str, float]  # the last points of the learning curve


def checkpoint_of(out: Path) -> Path:
    return out.with_name(f"{out.name}.checkpoint")


def read_checkpoint(out: Path) -> Checkpoint | None:
    if not (path := checkpoint_of(out)).exists():
        return None
    try:
        data = json.loads(path.read_bytes())
        if type(data["seed"]) is not int:
            raise ValueError("no seed")
        trials = [Trial(*each) for each in data["trials"]]
        return Checkpoint(data["format"], data["command"], data["seed"], trials)
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        raise BadRequest(_unusable(out, "is not a checkpoint that this version can read")) from None


def evolve(asked: Evolution) -> EvolutionSummary:
    """Run it, or what is left of it, and write the champion. Returns a summary."""
    trainer, checkpoint = asked.trainer, checkpoint_of(asked.out)
    check_files(checkpoint, None)
    trials = _resume(asked)
    resumed = len(trials)
    left = range(resumed, asked.generations)
    heading = {"format": trainer.format, "command": asked.command, "seed": asked.seed}
    with (
        workers(asked.jobs, asked.dask) as run,
        progress(left, asked.generations, "generation", asked.quiet, resumed) as bar,
    ):
        for generation in bar:
            trials.append(trainer.trial(generation, run))
            _select(trainer, trials[-1])
            write_whole(checkpoint, json.dumps(heading | {"trials": trials}))
    write_whole(asked.out, trainer.champion().to_json(asked.command))
    if asked.plot:
        plot_curves([each.curves for each in trials], trainer.unit, asked.command, asked.plot)
    checkpoint.unlink()
    return EvolutionSummary(len(trials), resumed, trials[-1].curves)


def _resume(asked: Evolution) -> list[Trial]:
    if not (stored := read_checkpoint(asked.out)):
        return []
    if stored.format != asked.trainer.format:
        raise BadRequest(_unusable(asked.out, "is from another version, which bred in another way"))
    if stored.command != asked.command:
        raise BadRequest(_unusable(asked.out, f"is of another run ({stored.command})"))
    try:
        for trial in stored.trials:
            _select(asked.trainer, trial)
            for point in trial.curves.values():
                float(point)
    except (ValueError, TypeError, AttributeError):
        raise BadRequest(_unusable(asked.out, "is damaged")) from None
    return stored.trials


def _select(trainer: Trainer, trial: Trial) -> None:
    for breed, scores in zip(trainer.breeds, trial.scores, strict=True):
        breed.select(scores)


def _unusable(out: Path, why: str) -> str:
    return f"{checkpoint_of(out)} {why}: delete it to start again, or name another --out"
