"""What a player has chosen for every table, and how each of their sessions is written to."""

from functools import lru_cache
from typing import Any

from django.conf import settings
from django.db import Error
from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table.state import Choices
from poker_plugin.text.display import CARD_CHOICES, UNCHOSEN, Choice, Display, style_for

_ATTRIBUTE, _KEPT = "poker_style", "_poker_style"
_AUTO = "poker_auto"  # the category of a character's tags
_NARROWEST = 20


def choice_of(character: DefaultObject) -> Choice:
    """That of their account. It is read once, and then kept on the account's object."""
    account = getattr(character, "account", None)
    choice: Choice | None = getattr(account, _KEPT, None) if account else UNCHOSEN
    if choice is None:
        try:
            stored = character.account.attributes.get(_ATTRIBUTE)
        except Error:  # the player must still be told that the database is down
            return UNCHOSEN
        cards, _, narration = str(stored).partition(" ")
        chosen = Choice(cards, narration == "brief", narration == "all")
        choice = chosen if cards in CARD_CHOICES else UNCHOSEN
        setattr(account, _KEPT, choice)
    return choice


def choose(character: DefaultObject, choice: Choice) -> None:
    if not (account := character.account):
        raise Refusal("style_no_account")
    # Older releases stored `full` for anyone who had not asked for `brief`.
    narration = "brief" if choice.brief else "all" if choice.full else "usual"
    account.attributes.add(_ATTRIBUTE, f"{choice.cards} {narration}")
    setattr(account, _KEPT, choice)


def auto_choices(character: DefaultObject) -> Choices:
    """Those that go from table to table, since they cost no chips."""
    # The tag handler would keep a cache on every character who ever sits down.
    chosen = set(character.db_tags.filter(db_category=_AUTO).values_list("db_key", flat=True))
    return Choices(muck="muck" in chosen, time="time" in chosen)


def remember_auto(character: DefaultObject, name: str, on: bool) -> None:
    (character.tags.add if on else character.tags.remove)(name, category=_AUTO)


def of_session(session: Any, cards: str) -> Display:
    flags = session.protocol_flags
    return _display(
        cards,
        flags.get("SCREENREADER"),
        # Symbols go out as UTF-8 whatever the encoding option says, so only this flag counts.
        flags.get("UTF-8"),
        flags.get("MXP"),
        flags.get("SCREENWIDTH", {}).get(0, 0),
        flags.get("AUTORESIZE"),
    )


def latest(character: DefaultObject) -> Display:
    """That of the session in which a character last typed."""
    sessions = character.sessions.all()
    if not sessions:
        return Display()
    return of_session(max(sessions, key=lambda each: each.cmd_last), choice_of(character).cards)


@lru_cache(maxsize=1024)
def _display(cards: str, reader: Any, unicode: Any, mxp: Any, width: int, measured: Any) -> Display:
    width = width and max(width, _NARROWEST)
    # Evennia gives its default width to a terminal that has named none, which may be far wider.
    known = measured or width != settings.CLIENT_DEFAULT_WIDTH
    return Display(style_for(cards, reader, unicode), width if known else 0, bool(mxp), width)
