"""Levels, prizes and places in words.

>>> prize_list((130, 70))
'Prizes: 130 for first and 70 for second.'
"""

from collections.abc import Iterator, Sequence

from poker_plugin.text.table_view import Standing
from poker_plugin.text.wording import duration, listing, say


def heading(standing: Standing) -> Iterator[str]:
    if standing.stage == "playing":
        yield level(standing)
    elif standing.seconds is None:
        yield say(f"stage_{standing.stage}")
    else:
        yield say("starts_in", wait=duration(standing.seconds))
    if standing.stage != "over":
        yield prize_list(standing.prizes)


def finish_list(standing: Standing) -> Iterator[str]:
    for place, name, prize in standing.finishes:
        key = "finish_line_prize" if prize else "finish_line"
        word = ordinal(place)
        yield say(key, place=word[:1].upper() + word[1:], name=name, amount=prize)


def level(standing: Standing) -> str:
    blinds = standing.blinds._asdict()
    sentences = [say("level", level=standing.level, **blinds)]
    if standing.blinds.ante:
        sentences.append(say("level_ante", **blinds))
    if (seconds := standing.seconds) is not None:
        sentences.append(say("level_next", wait=duration(seconds)) if seconds else say("level_due"))
    return " ".join(sentences)


def prize_list(prizes: Sequence[int]) -> str:
    each = [say("prize", amount=prize, place=ordinal(at)) for at, prize in enumerate(prizes, 1)]
    return say("prizes", prizes=listing(each, "and")) if prizes else say("no_prizes")


def finish(name: str, you: bool, place: int, amount: int, tied: bool) -> str:
    words = say("place_tied", place=ordinal(place)) if tied else ordinal(place)
    key = "finishes_first" if place == 1 and not tied else "finishes"
    prize = say("finishes_prize", amount=amount) if amount else ""
    return f"{say(key, you=you, name=name, place=words)}{prize}."


def ordinal(place: int) -> str:
    return say(f"place_{place}")
