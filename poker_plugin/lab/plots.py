"""A picture of the bank's course."""

from pathlib import Path

from poker_plugin.lab.asking import BadRequest
from poker_plugin.lab.extra import need
from poker_plugin.lab.tally import Tally

_FORMATS = (".png", ".svg", ".pdf", ".jpg", ".jpeg")


def check_plot(path: Path) -> None:
    need("matplotlib")
    if path.suffix.lower() not in _FORMATS:
        raise BadRequest(f"a plot's name must end in one of {', '.join(_FORMATS)}, unlike {path}")


def plot_bank(tally: Tally, unit: int, title: str, path: Path) -> None:
    # A Figure of our own needs no display, and leaves pyplot's state to the user.
    figure = need("matplotlib.figure").Figure(figsize=(9, 5), dpi=120, layout="constrained")
    axes, course, ticker = figure.subplots(), tally.course(), need("matplotlib.ticker")
    axes.axhline(tally.start / unit, color="grey", linewidth=0.8, linestyle="--")
    axes.plot(list(course), [bank / unit for bank in course.values()], linewidth=1)
    axes.set(title=title, xlabel="Hands played", xlim=(0, max(1, tally.hands)))
    axes.set_ylabel("Bank (chips)" if tally.start else "Won or lost so far (chips)")
    axes.xaxis.set_major_locator(ticker.MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(ticker.StrMethodFormatter("{x:,.12g}"))
    axes.grid(alpha=0.3)
    figure.savefig(path)
