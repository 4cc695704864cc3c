"""What a player missed at one table, in a line or two.

>>> from poker_plugin.text.catalogue import in_use
>>> items = [("fold", {"number": 7}), ("hand", {"number": 7, "net": -2, "folded": True})]
>>> print(recap([*items, ("absent", {"amount": 198})], in_use()).replace(". ", ".\\n"))
The clock folded your cards in hand 7, and you lost 2.
You lost your seat, and 198 chips went back to you.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from poker_plugin.engine.hand_names import HandName
from poker_plugin.engine.house import in_units
from poker_plugin.text.catalogue import Catalogue

Facts = Mapping[str, Any]  # plain JSON
Item = tuple[str, Facts]  # `hand`, the clock's `fold`, or the key of a notice
# After one of these, the hands before it were for chips that no longer count.
_ENDINGS = ("finishes", "out_for_now", "match_won", "match_lost", "match_paid", "entry_refunded")
_MOVES = ("moved", "rehoused")  # of which only the last still matters


def is_news(notice: str, words: Catalogue) -> bool:
    return notice != "hand" and f"missed_{notice}" in words


def recap(items: Sequence[Item], words: Catalogue) -> str:
    keys = {key for key, _ in items}
    ended, left_out = keys.intersection(_ENDINGS), {"hand", "fold", "starts_without", *_MOVES}
    left_out |= {"prize_later"} if "prize_paid" in keys else set()
    left_out |= {"out_for_now"} if "finishes" in keys else set()
    sentences = [words.say("missed_starts_without")] * ("starts_without" in keys)
    sentences += [] if ended else [_hands(items, words)]
    sentences += [_notice(key, facts, words) for key, facts in items if key not in left_out]
    moves = [] if ended else [item for item in items if item[0] in _MOVES]
    sentences += [_notice(*move, words) for move in moves[-1:]]
    sentences += [words.say("missed_still_in")] * bool("starts_without" in keys and not ended)
    return " ".join(filter(None, sentences))


def _hands(items: Sequence[Item], words: Catalogue) -> str:
    """A hand that they folded themselves is no news."""
    folded = [facts["number"] for key, facts in items if key == "fold"]
    ended = [facts for key, facts in items if key == "hand"]
    ended = [each for each in ended if not each["folded"] or each["number"] in folded]
    unfinished = set(folded) - {each["number"] for each in ended}
    count, sentences = len(folded) - len(unfinished), []
    if ended:
        key = ("missed_hands" if len(ended) > 1 else "missed_hand") + ("_folded" if count else "")
        facts = {"number": ended[0]["number"], "count": len(ended), "folded": count}
        sentences.append(words.say(key, you=False, result=_result(ended, words), **facts))
    sentences += [words.say("missed_fold", number=number) for number in sorted(unfinished)[-1:]]
    return " ".join(sentences)


def _result(ended: Sequence[Facts], words: Catalogue) -> str:
    net, first = sum(each["net"] for each in ended), ended[0]
    key = "missed_won" if net > 0 else "missed_lost" if net else "missed_even"
    amount = in_units(abs(net), first.get("places", 0))
    if net and len(ended) == 1 and "shown" in first and not first["folded"]:
        form, ranks = first["shown"]
        return words.say(f"{key}_with", amount=amount, hand=words.hand(HandName(form, (*ranks,))))
    return words.say(key, amount=amount)


def _notice(key: str, facts: Facts, words: Catalogue) -> str:
    if key not in ("finishes", "out_for_now"):
        return words.say(f"missed_{key}", you=False, **facts)
    if facts["place"] == 1 and not facts["tied"]:
        return words.say("missed_finishes_first")
    place = words.ordinal(facts["place"])
    tied = words.say("place_tied", place=place)
    return words.say(f"missed_{key}", place=tied if facts["tied"] else place)
