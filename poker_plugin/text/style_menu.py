"""`poker style`: reading a player's choice, and showing what there is to choose from.

>>> chosen("Four-colour, brief", Choice())
Choice(cards='colours', brief=True, full=False)
"""

import re

from poker_plugin.engine import parse_cards
from poker_plugin.engine.protocol import Refusal
from poker_plugin.text.card_art import drawing, with_drawing
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.catalogue import in_use, listing, say
from poker_plugin.text.display import AUTOMATIC, CARD_CHOICES, Choice, style_for

_SAMPLE = parse_cards("As Kh Qd Tc")
_NARRATIONS = ("brief", "full")
_SPELLINGS = {
    "letters": r"letters?|plain",
    "symbols": r"symbols?|unicode",
    "colours": r"(four|4)?(colou?r(s|ed)?)?",
    "large": r"large|big|ascii|art",
    "words": r"words?|(screen)?reader",
    AUTOMATIC: r"auto(matic)?|default|reset",
    "brief": r"brief|short",
    "full": r"full|long|verbose",
}
_FILLER = ("and", "cards", "narration", "screen")


def chosen(typed: str, before: Choice) -> Choice:
    words = [word for word in re.findall(r"[^\s,-]+", typed.lower()) if word not in _FILLER]
    names = [_named(word) for word in words or [typed]]
    cards = _one([name for name in names if name in CARD_CHOICES]) or before.cards
    if narration := _one([name for name in names if name in _NARRATIONS]):
        return Choice(cards, narration == "brief", narration == "full")
    return Choice(cards, before.brief, before.full and AUTOMATIC not in names)


def confirmation(choice: Choice, style: Style) -> str:
    sample = say("style_sample", cards=show_cards(_SAMPLE, style, in_use()))
    return with_drawing(f"{_present(choice, style)}\n{sample}", style, in_use(), _SAMPLE)


def menu(choice: Choice, unicode: bool, style: Style) -> str:
    lines = [_present(choice, style), say("style_choices")]
    for name in (*CARD_CHOICES, *_NARRATIONS):
        lines.append(
            f"  |wpoker {in_use().word('style')} {name}|n{' ' * (11 - len(name))}"
            + _about(name, unicode, style)
        )
        if name == "large" and not style.spoken:
            lines.append(drawing(Style.LARGE, in_use(), _SAMPLE))
    return "\n".join(lines)


def _about(name: str, unicode: bool, style: Style) -> str:
    """A sample where there can be one. A screen reader gets none with symbols."""
    if name in ("large", AUTOMATIC, *_NARRATIONS) or (style.spoken and name != "words"):
        return say(f"style_about_{name}")
    sample = _SAMPLE[:1] if name == "words" else _SAMPLE
    return show_cards(sample, style_for(name, screen_reader=False, unicode=unicode), in_use())


def _present(choice: Choice, style: Style) -> str:
    cards = say(f"style_{style.label}")
    usual = "style_by_ear" if style.spoken and not choice.full else "style_full"
    now = say(
        "style_now",
        cards=say("style_automatic", cards=cards) if choice.cards == AUTOMATIC else cards,
        narration=say("style_brief" if choice.brief else usual),
    )
    return now if choice.cards in (AUTOMATIC, style.label) else f"{now} {say('style_reader')}"


def _named(word: str) -> str:
    for name, spellings in _SPELLINGS.items():
        if re.fullmatch(spellings, word):
            return name
    raise Refusal("unknown_style", typed=word, styles=listing(list(_SPELLINGS), "or"))


def _one(names: list[str]) -> str | None:
    different = list(dict.fromkeys(names))
    if len(different) > 1:
        raise Refusal("two_styles", first=different[0], second=different[1])
    return different[0] if different else None
