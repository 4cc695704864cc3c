"""A simulation's summary in words."""

from collections.abc import Iterator

from poker_plugin.lab.simulation import Summary


def report(summary: Summary, title: str, asked_for: int) -> Iterator[str]:
    hands, mean, error = summary["hands"], summary["mean"], summary["stderr"]
    stopped = f" of {asked_for:,}, and then the player stopped" if hands < asked_for else ""
    yield f"{title}: {_counted(hands, 'hand')}{stopped}."
    if not hands:
        return
    if "edge" in summary:
        yield f"House edge on the main bet: {summary['edge']:.3%}{_margin(error, '.3%')}"
    else:
        yield f"Mean result, in chips a hand: {mean:+.4f}{_margin(error, '.4f')}"
    wins, pushes, losses = (summary[key] / hands for key in ("wins", "pushes", "losses"))
    yield f"Won {wins:.2%}, broke even on {pushes:.2%} and lost {losses:.2%}."
    yield "Longest streaks: {winning_streak:,} won, {losing_streak:,} lost.".format(**summary)
    yield (
        "Net result: {net:+,} chips. The bank ended at {end_bank:,}, "
        "and ranged from {lowest_bank:,} to {highest_bank:,}."
    ).format(**summary)
    if ruin := summary.get("ruin"):
        # With no ruin at all, or nothing else, an error of zero would claim too much.
        margin = _margin(ruin["stderr"] or None, ".1%")
        yield (
            f"Risk of ruin within {_counted(ruin['rounds'], 'round')}, from {ruin['bank']:,} "
            f"chips: {ruin['risk']:.1%}{margin} of {_counted(ruin['visits'], 'visit')}."
        )
    if error is not None:
        yield "+/- is one standard error."


def _margin(error: float | None, style: str) -> str:
    return "" if error is None else f" +/- {error:{style}}"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
