"""Pictures of a bank's course, and of a learning curve."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from poker_plugin.lab.asking import BadRequest
from poker_plugin.lab.extra import need
from poker_plugin.lab.tally import Tally

_FORMATS = (".png", ".svg", ".pdf", ".jpg", ".jpeg")


def check_plot(path: Path) -> None:
    need("matplotlib")
    if path.suffix.lower() not in _FORMATS:
        raise BadRequest(f"a plot's name must end in one of {', '.join(_FORMATS)}, unlike {path}")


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
