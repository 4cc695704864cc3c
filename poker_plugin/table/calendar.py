"""The settings `starts` and `schedule`, and the next start that they come to.

>>> read_start("2030-06-21t20:00"), read_schedule("Mondays and Thursdays at 8:30pm")
('2030-06-21 20:00', 'mon thu 20:30')
>>> next_start("", "daily 00:01 12:00", after=60, zone=GREENWICH)
43200.0
>>> next_start("", read_schedule("every 2 hours"), after=60, zone=GREENWICH)
7200.0
"""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from poker_plugin.engine.protocol import Refusal

Zone = tzinfo
GREENWICH: Zone = UTC
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NONE = ("", "none", "off", "no", "never")
_FILLERS = ("at", "on", "and", "every", "each")
_TIME = re.compile(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?(am|pm)?")
_EVERY = re.compile(r"hourly|every (?:([0-9]{1,4}) ?)?(?:(m)(?:in(?:ute)?s?)?|h(?:ours?)?)")
_MINUTES = 24 * 60
_OFTENEST = 10  # minutes
_LONGEST = 200
_YEARS = range(1970, 3000)


@dataclass(frozen=True)
class Moment:
    """A fact that is a time by the game's clock."""

    date: str
    time: str
    zone: str

    @classmethod
    def at(cls, seconds: float, zone: Zone) -> "Moment":
        local = datetime.fromtimestamp(seconds, zone)
        return cls(f"{local:%Y-%m-%d}", f"{local:%H:%M}", f"{local:%Z}")


def read_start(given: object) -> str:
    """As it is kept. It has an offset only if it was given one."""
    typed = "" if given is None else str(given).strip()
    if typed.lower() in _NONE:
        return ""
    try:
        moment = datetime.fromisoformat(typed.upper())
    except ValueError:
        raise Refusal("bad_start", typed=typed) from None
    if not re.search(r"[0-9][ tT][0-9]", typed) or moment.year not in _YEARS:
        raise Refusal("bad_start", typed=typed)
    return moment.isoformat(" ", "seconds" if moment.second else "minutes")


def read_schedule(given: object) -> str:
    """Days and then times, each of which is on each of those days; or a period, from midnight."""
    typed = "" if given is None else str(given).strip()
    if typed.lower() in _NONE:
        return ""
    days, times, fault = set[int](), set[str](), Refusal("bad_schedule", typed=typed)
    if len(typed) > _LONGEST:
        raise fault
    if every := _EVERY.fullmatch(" ".join(typed.lower().split())):
        minutes = int(every[1] or 1) * (1 if every[2] else 60)
        if minutes < _OFTENEST or _MINUTES % minutes:
            raise Refusal("bad_period", least=_OFTENEST)
        return f"every {minutes} minutes"
    for word in re.findall(r"[^\s,;/&]+", re.sub(r"\s+(?=[ap]m\b)", "", typed.lower())):
        named = [at for at, day in enumerate(_DAYS) if word[2:] and f"{day}s".startswith(word)]
        if moment := _time_of_day(word):
            times.add(moment)
        elif not times and (named or word in ("daily", "day", "everyday")):
            days.update(named or range(len(_DAYS)))
        elif word not in _FILLERS:
            raise fault
    if not (days and times):
        raise fault
    names = ["daily"] if len(days) == len(_DAYS) else [_DAYS[day][:3] for day in sorted(days)]
    return " ".join([*names, *sorted(times)])


def next_start(starts: str, schedule: str, after: float, zone: Zone) -> float | None:
    """The earlier of the two, of settings that have been read."""
    moments = [datetime.fromisoformat(starts)] if starts else []
    today, words = datetime.fromtimestamp(after, zone).date(), schedule.split()
    for day in (today + timedelta(days) for days in range(2 if "every" in words else 8)):
        moments += _on(day, words)
    stamps = [(each if each.tzinfo else each.replace(tzinfo=zone)).timestamp() for each in moments]
    return min([stamp for stamp in stamps if stamp > after], default=None)


def _on(day: date, words: list[str]) -> list[datetime]:
    if "every" in words:
        return [
            datetime.combine(day, time(*divmod(at, 60))) for at in range(0, _MINUTES, int(words[1]))
        ]
    if "daily" not in words and _DAYS[day.weekday()][:3] not in words:
        return []
    return [datetime.combine(day, time.fromisoformat(word)) for word in words if ":" in word]


def _time_of_day(word: str) -> str:
    """A bare `8` could be in the morning or the evening, and is none."""
    if not (found := _TIME.fullmatch(word)) or not (found[2] or found[3]):
        return ""
    hour = int(found[1])
    if hour not in (range(1, 13) if found[3] else range(24)):
        return ""
    hour = hour % 12 + 12 * (found[3] == "pm") if found[3] else hour
    return f"{hour:02}:{found[2] or '00'}"
