"""Setting the end of a replayed hand beside what its file says of it.

PHH has no field for the rake. It shows as chips that the winners lack in `finishing_stacks` or in
`winnings`.
"""

from typing import NamedTuple

from poker_plugin.engine.betting import Chips
from poker_plugin.history.amounts import MOST_PLACES, Amount
from poker_plugin.history.fields import History
from poker_plugin.history.replay import Ending

_MOST_RAKE = 5  # a fifth of the pot; more is a mistake, unless a second field bears it out


class Reckoning(NamedTuple):
    stacks: Chips  # after the rake only if the recorded ones are
    rake: Amount
    matches: bool | None


def reckon(history: History, ending: Ending) -> Reckoning:
    stacks, stated = ending.stacks, _stated_rake(history, ending)
    if not (short := _shortfalls(history, ending)):
        return Reckoning(stacks, stated or 0, None)
    if not any(short.values()):
        return Reckoning(stacks, stated or 0, True)
    if ending.contenders:
        return Reckoning(stacks, 0, None if _could_be_paid(history, ending, short) else False)
    rake, pot = sum(short.values()), sum(ending.awards)
    from_winners = all(0 <= chips <= ending.awards[seat] for seat, chips in short.items())
    borne_out = rake * _MOST_RAKE <= pot if stated is None else history.amount(rake) == stated
    if not (from_winners and borne_out):
        return Reckoning(stacks, 0, False)
    raked = tuple([stack - short.get(seat, 0) for seat, stack in enumerate(stacks)])
    return Reckoning(raked, history.amount(rake), True)


def _shortfalls(history: History, ending: Ending) -> dict[int, int]:
    """The chips that each recorded stack lacks, for the seats whose stacks are known."""
    # Shares that never end, as thirds do, can be an odd chip out in the last place of each pot.
    slack = len(ending.stacks) if history.chips_per_unit == 10**MOST_PLACES else 0
    short = {}
    for seat, end in enumerate(history.recorded or ()):
        if end is not None and history.starting[seat] is not None:
            chips = ending.stacks[seat] - history.chips(end)
            short[seat] = 0 if abs(chips) <= slack and end != round(end, MOST_PLACES) else chips
    return short


def _stated_rake(history: History, ending: Ending) -> Amount | None:
    """By `_rake`, or by `winnings` if the same players won."""
    if ending.unfinished:
        return None
    if history.rake or not history.winnings:
        return history.rake or None
    won = list(zip(map(history.amount, ending.awards), history.winnings, strict=True))
    if all(0 < kept <= award or kept == award for award, kept in won):
        return sum(award - kept for award, kept in won)
    return None


def _could_be_paid(history: History, ending: Ending, short: dict[int, int]) -> bool:
    """Whether the recorded stacks give no more than the pot, and only to those who are still in."""
    pot = sum(history.setup.stacks) - sum(ending.stacks)
    gains = all(not chips or (chips < 0 and at in ending.contenders) for at, chips in short.items())
    return gains and -sum(short.values()) <= pot
