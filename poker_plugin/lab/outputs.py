"""What a run shows and leaves: its progress bar, its files and its plots."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, TypeVar

from poker_plugin.lab.asking import BadRequest
from poker_plugin.lab.extra import need
from poker_plugin.lab.simulation.tally import Tally

_Item = TypeVar("_Item")
_PLOT_FORMATS = (".png", ".svg", ".pdf", ".jpg", ".jpeg")


def progress(
    steps: Iterable[_Item], total: int, unit: str, quiet: bool, done: int = 0
) -> AbstractContextManager[Iterable[_Item]]:
    pause = 0.1 if sys.stderr.isatty() else 10  # a log keeps every state of the bar
    bar: AbstractContextManager[Iterable[_Item]] = need("tqdm").tqdm(
        steps, total=total, initial=done, unit=unit, leave=False, disable=quiet, mininterval=pause
    )
    return bar


def check_files(out: Path | None, plot: Path | None) -> None:
    if plot:
        _check_plot(plot)
    if out and plot and out.resolve() == plot.resolve():
        raise BadRequest(f"the result and the plot cannot both go to {out}")
    for path in filter(None, (out, plot)):
        try:
            if path.is_fifo():  # opening it and closing it would end its reader
                continue
            new = not path.exists()
            path.open("a").close()
            if new:
                path.resolve().unlink()
        except OSError as error:
            raise BadRequest(f"cannot write {path}: {error.strerror}") from None


def write_whole(path: Path, text: str) -> None:
    """An interruption leaves the old file or the new one, and never a part."""
    if path.exists() and not path.is_file():  # such as a pipe
        path.write_text(text, encoding="utf-8")
        return
    path = path.resolve()
    partial = path.with_name(f"{path.name}.part")
    partial.write_text(text, encoding="utf-8")
    partial.replace(path)


def _check_plot(path: Path) -> None:
    need("matplotlib")
    if path.suffix.lower() not in _PLOT_FORMATS:
        raise BadRequest(
            f"a plot's name must end in one of {', '.join(_PLOT_FORMATS)}, unlike {path}"
        )


def plot_bank(tally: Tally, unit: int, title: str, path: Path) -> None:
    axes, course = _axes(), tally.course()
    axes.axhline(tally.start / unit, color="grey", linewidth=0.8, linestyle="--")
    axes.plot(list(course), [bank / unit for bank in course.values()], linewidth=1)
    axes.set(title=title, xlabel="Hands played", xlim=(0, max(1, tally.hands)))
    axes.set_ylabel("Bank (chips)" if tally.start else "Won or lost so far (chips)")
    axes.figure.savefig(path)


def plot_curves(points: Sequence[Mapping[str, float]], unit: str, title: str, path: Path) -> None:
    axes, generations = _axes(), range(1, len(points) + 1)
    for name in points[-1]:
        axes.plot(generations, [each.get(name) for each in points], ".-", label=name)
    if max(abs(point) for each in points for point in each.values()) > 500:
        axes.set_yscale("symlog", linthresh=100)  # or the baselines would flatten all else
        axes.yaxis.set_major_formatter(axes.xaxis.get_major_formatter())
    axes.set(xlabel="Generation", ylabel=f"The brood's result ({unit})")
    axes.set_title(title, fontsize="medium", wrap=True)
    axes.figure.legend(loc="outside lower center", ncols=3)
    axes.figure.savefig(path)


def _axes() -> Any:
    # A Figure of our own needs no display, and leaves pyplot's state to the user.
    figure = need("matplotlib.figure").Figure(figsize=(9, 5), dpi=120, layout="constrained")
    axes, ticker = figure.subplots(), need("matplotlib.ticker")
    axes.xaxis.set_major_locator(ticker.MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(ticker.StrMethodFormatter("{x:,.12g}"))
    axes.grid(alpha=0.3)
    return axes
