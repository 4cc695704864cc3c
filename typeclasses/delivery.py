"""Sending a table's words, and its state, to each session in the form that suits it."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django.conf import settings
from evennia.objects.objects import DefaultObject

from poker_plugin.text.card_styles import Style
from poker_plugin.text.table_view import TableView, client_message


def send(character: DefaultObject, words: str | Callable[[Style], str]) -> None:
    """Send text, which may depend on how a session shows cards."""
    sessions = defaultdict(list)
    for session in character.sessions.all():
        sessions[_style(session.protocol_flags)].append(session)
    for style, group in (sessions or {Style.LETTERS: []}).items():
        text = words if isinstance(words, str) else words(style)
        if settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED:
            # We call no inline functions, so one that appears here came from somebody's name.
            escape, start = settings.FUNCPARSER_ESCAPE_CHAR, settings.FUNCPARSER_START_CHAR
            text = text.replace(start, escape + start)
        if text:
            character.msg(text, session=group or None)


def send_state(character: DefaultObject, view: TableView) -> None:
    """GMCP goes to telnet alone: the stock web client would print it as an error."""
    for session in character.sessions.all():
        if session.protocol_flags.get("OOB") and session.protocol_key.startswith(("telnet", "ssl")):
            session.msg(poker_table=client_message(view), options={"raw": True})


def _style(flags: dict[str, Any]) -> Style:
    if flags.get("SCREENREADER"):
        return Style.WORDS
    # Symbols go out as UTF-8 whatever the session's encoding option says, so only this flag counts.
    return Style.SYMBOLS if flags.get("UTF-8") else Style.LETTERS
