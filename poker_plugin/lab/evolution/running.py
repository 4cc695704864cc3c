"""A run of evolution: its generations, its checkpoint, and the files that it leaves.

A checkpoint is the scores so far. Told to fresh breeds in order, they rebuild the run exactly.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from poker_plugin.lab.asking import BadRequest
from poker_plugin.lab.evolution.course import Course, Trial
from poker_plugin.lab.outputs import check_files, progress, write_whole
from poker_plugin.lab.plots import plot_curves
from poker_plugin.lab.workers import workers

_CHECKPOINT_FORMAT = 1


class Evolution(NamedTuple):
    course: Course
    command: str  # with all that decides the result
    seed: int
    generations: int
    out: Path
    plot: Path | None = None
    jobs: int = 1
    dask: str | None = None
    quiet: bool = False


def checkpoint_of(out: Path) -> Path:
    return out.with_name(f"{out.name}.checkpoint")


def read_checkpoint(out: Path) -> Mapping[str, Any] | None:
    if not (path := checkpoint_of(out)).exists():
        return None
    try:
        data: dict[str, Any] = json.loads(path.read_bytes())
        if data["format"] != _CHECKPOINT_FORMAT or type(data["seed"]) is not int:
            raise ValueError("another format")
        return {**data, "command": data["command"], "trials": [Trial(*t) for t in data["trials"]]}
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        raise BadRequest(_unusable(out, "is not a checkpoint that this version can read")) from None


def evolve(asked: Evolution) -> dict[str, Any]:
    """Run it, or what is left of it, and write the champion. Returns a summary."""
    course, checkpoint = asked.course, checkpoint_of(asked.out)
    check_files(checkpoint, None)
    trials = _resume(asked)
    resumed = len(trials)
    left = range(resumed, asked.generations)
    heading = {"format": _CHECKPOINT_FORMAT, "command": asked.command, "seed": asked.seed}
    with (
        workers(asked.jobs, asked.dask) as run,
        progress(left, asked.generations, "generation", asked.quiet, resumed) as bar,
    ):
        for generation in bar:
            trials.append(course.trial(generation, run))
            _select(course, trials[-1])
            write_whole(checkpoint, json.dumps(heading | {"trials": trials}))
    write_whole(asked.out, course.champion().to_json(asked.command))
    if asked.plot:
        plot_curves([each.curves for each in trials], course.unit, asked.command, asked.plot)
    checkpoint.unlink()
    return {"generations": len(trials), "resumed": resumed, "last": trials[-1].curves}


def _resume(asked: Evolution) -> list[Trial]:
    if not (stored := read_checkpoint(asked.out)):
        return []
    if stored["command"] != asked.command:
        raise BadRequest(_unusable(asked.out, f"is of another run ({stored['command']})"))
    trials: list[Trial] = stored["trials"]
    try:
        for trial in trials:
            _select(asked.course, trial)
            for point in trial.curves.values():
                float(point)
    except (ValueError, TypeError, AttributeError):
        raise BadRequest(_unusable(asked.out, "is damaged")) from None
    return trials


def _select(course: Course, trial: Trial) -> None:
    for breed, scores in zip(course.breeds, trial.scores, strict=True):
        breed.select(scores)


def _unusable(out: Path, why: str) -> str:
    return f"{checkpoint_of(out)} {why}: delete it to start again, or name another --out"
