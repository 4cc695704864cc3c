"""Sending a table's words, and its state, to each session in the form that suits it."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django.conf import settings
from evennia.objects.objects import DefaultObject

from poker_plugin.text.card_styles import Style
from poker_plugin.text.table_view import TableView, client_message
from poker_plugin.typeclasses import browser, outbox


def send(
    character: DefaultObject,
    words: str | Callable[[Style], str],
    state: Callable[[], TableView] | None = None,
) -> None:
    """Send text, which may depend on how a session shows cards, and any state as GMCP."""
    outbox.flush_for({character.id})
    groups = defaultdict(list)
    for session in character.sessions.all():
        groups[_style(session.protocol_flags), _takes_gmcp(session)].append(session)
    for (style, gmcp), sessions in (groups or {(Style.LETTERS, False): []}).items():
        text = words if isinstance(words, str) else words(style)
        data = {"poker_table": client_message(state())} if state and gmcp else {}
        inline_functions = settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED
        if inline_functions:
            # We call none, so one that appears here came from somebody's name.
            escape, start = settings.FUNCPARSER_ESCAPE_CHAR, settings.FUNCPARSER_START_CHAR
            text = text.replace(start, escape + start)
        together = bool(text) and not inline_functions  # one message costs far less than two
        if text:
            character.msg(text, session=sessions or None, **(data if together else {}))
        for session in sessions if data and not together else ():
            session.msg(**data, options={"raw": True})
    if state:
        browser.draw(character, state)


def _takes_gmcp(session: Any) -> bool:
    """Telnet alone: the stock web client would print it as an error."""
    telnet = session.protocol_key.startswith(("telnet", "ssl"))
    return bool(telnet and session.protocol_flags.get("OOB"))


def _style(flags: dict[str, Any]) -> Style:
    if flags.get("SCREENREADER"):
        return Style.WORDS
    # Symbols go out as UTF-8 whatever the session's encoding option says, so only this flag counts.
    return Style.SYMBOLS if flags.get("UTF-8") else Style.LETTERS
