"""Themes: a table's own messages, suits and ranks. Two come with the plugin.

>>> dict(_card_messages("ranks", {"K": ("captain", "C")}, []))
{'term.king': 'captain', 'term.kings': 'captains', 'letter.king': 'C'}
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from poker_plugin.engine.hand_names import RANK_NAMES, RANK_PLURALS
from poker_plugin.text import rewording
from poker_plugin.text.messages.words import LETTERS, SUIT_NAMES
from poker_plugin.text.rewording import Wording

SHIPPED: Mapping[str, Mapping[str, object]] = {
    "pirate": {
        "chips": ("doubloon", "doubloons"),
        "suits": {
            "clubs": ("cutlasses", "c", "⚔"),
            "diamonds": ("pearls", "p", "●"),
            "hearts": ("anchors", "a", "⚓"),
            "spades": ("skulls", "s", "☠"),
        },
        "ranks": {"jack": ("bosun", "B"), "queen": ("mermaid", "M"), "king": ("captain", "C")},
        "messages": {
            "arrives": "{name} drags a keg up to {table}.",
            "sits": "{name} comes aboard in seat {seat}, with {amount:,} doubloons.",
            "leaves": "{name} goes ashore.",
            "fold": "{name} abandons ship",
            "fold.you": "You abandon ship",
            "raise": "{name} ups the stakes to {amount:,}",
            "raise.you": "You up the stakes to {amount:,}",
            "all_in": ", down to the last doubloon",
            "all_in.you": ", down to your last doubloon",
            "win": "|g{name} plunders {pot} of {amount:,}|n",
            "win.you": "|gYou plunder {pot} of {amount:,}|n",
            "big_win": "{name} hauls {amount:,} doubloons off {table}!",
            "time_out": "{name} is lost in the rum.",
            "refusal.not_your_turn": "Belay that! It is not your turn.",
        },
    },
    "starship": {
        "chips": ("credit", "credits"),
        "suits": {
            "clubs": ("comets", "c", "☄"),
            "diamonds": ("planets", "p", "●"),
            "hearts": ("moons", "m", "☾"),
            "spades": ("stars", "s", "★"),
        },
        "ranks": {"jack": ("ensign", "E"), "queen": ("pilot", "P"), "king": ("commander", "C")},
        "messages": {
            "arrives": "{name} takes a console at {table}.",
            "sits": "{name} logs on at console {seat}, with {amount:,} credits.",
            "leaves": "{name} logs off.",
            "fold": "{name} disengages",
            "fold.you": "You disengage",
            "check": "{name} holds position",
            "check.you": "You hold position",
            "all_in": ", at full power",
            "all_in.you": ", at full power",
            "win": "|g{name} captures {pot} of {amount:,}|n",
            "win.you": "|gYou capture {pot} of {amount:,}|n",
            "big_win": "A chime sounds: {name} has won {amount:,} credits at {table}.",
            "time_out": "{name} does not respond.",
            "refusal.not_your_turn": "Stand by: it is not your turn.",
        },
    },
}
_PARTS = ("messages", "suits", "ranks", "chips")


def read(theme: object, known: Mapping[str, str]) -> tuple[Wording, list[str]]:
    """All of a theme that makes sense, and what is wrong with the rest."""
    if not isinstance(theme, Mapping):
        return Wording({}), [f"A theme is a dict of {', '.join(_PARTS)}, not {theme!r}."]
    faults = [
        f"A theme has no {part!r}.{rewording.nearest(part, _PARTS)}"
        for part in theme
        if part not in _PARTS
    ]
    own: dict[object, object] = {}
    for part in ("suits", "ranks"):
        own.update(_card_messages(part, theme.get(part, {}), faults))
    if isinstance(messages := theme.get("messages", {}), Mapping):
        own.update(messages)
    else:
        faults.append(f"'messages' must be a dict, like POKER_MESSAGES, not {messages!r}.")
    for key in [key for key in own if str(key).startswith("typed.")]:
        del own[key]
        faults.append(f"{key!r} belongs in POKER_MESSAGES: verbs are the same at every table.")
    if not rewording.are_chip_names(chips := theme.get("chips", ())) and chips != ():
        faults.append(f"'chips' must be a singular and a plural with no markup, not {chips!r}.")
        chips = ()
    good, more = rewording.sifted(own, known)
    return Wording(good, tuple(chips)), faults + more


def _card_messages(part: str, given: object, faults: list[str]) -> Iterator[tuple[str, str]]:
    """Each is by its name or its letter, or else all are in order."""
    names: Sequence[str] = SUIT_NAMES if part == "suits" else RANK_NAMES
    if isinstance(given, list | tuple) and len(given) == len(names):
        given = dict(zip(names, given, strict=True))
    if not isinstance(given, Mapping):
        faults.append(f"{part!r} must be a dict by name, or a list of {len(names)}, not {given!r}.")
        return
    spellings = {"10": "ten"} if part == "ranks" else {name[:-1]: name for name in names}
    spellings |= {word: name for name in names for word in (name, LETTERS[name].lower())}
    for key, value in given.items():
        words = [*value] if isinstance(value, list | tuple) else [value]
        if not (name := spellings.get(str(key).lower())):
            faults.append(f"{key!r} is none of the {part}.{rewording.nearest(key, names)}")
        elif not all(map(rewording.is_plain, words)):
            faults.append(f"{key!r} takes a name and a letter in plain text, not {value!r}.")
        else:
            yield from _one_card(name, words)


def _one_card(name: str, words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """A single character is its mark. Of anything longer, the second is a rank's plural."""
    marks, called = ([w for w in words if (len(w) == 1) == single] for single in (True, False))
    is_suit = name in SUIT_NAMES
    if called:
        yield f"term.{name}", called[0]
    if called and not is_suit:
        plural = called[0] + ("es" if re.search("(s|x|z|ch|sh)$", called[0]) else "s")
        yield f"term.{RANK_PLURALS[RANK_NAMES.index(name)]}", (called[1:] or [plural])[0]
    if letters := [mark for mark in marks if mark.isascii() or not is_suit]:
        yield f"letter.{name}", letters[0]
    if marks and is_suit:
        yield f"symbol.{name}", marks[-1]
