"""Sending a table's words, and its state, to each session in the form that suits it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from evennia.objects.objects import DefaultObject

from poker_plugin.runtime import browser, clients, displays, outbox
from poker_plugin.runtime.commits import after_commit
from poker_plugin.runtime.sight import Sight
from poker_plugin.text.card_styles import Style
from poker_plugin.text.display import Display
from poker_plugin.text.gmcp import client_message
from poker_plugin.text.viewer import Words


def send(
    character: DefaultObject, text: str | Callable[[Style], str], state: Sight | None = None
) -> None:
    """Send text, which may depend on how a session shows cards, and any table's state."""
    after_commit(partial(_send, character, text, state))


def tell(sight: Sight, words: Words, with_state: bool = False) -> None:
    """Send words about a table, which are made for each session's viewer."""
    after_commit(partial(tell_now, sight, words, with_state))


def tell_now(sight: Sight, words: Words, with_state: bool) -> str:
    """Of what is known to be committed. Returns what went to a screen reader, if anything did."""

    def render(display: Display) -> str:
        return display.render(
            words if isinstance(words, str) else words(sight.viewer(display.style))
        )

    return _deliver(sight.character, render, sight if with_state else None)


def send_page(character: DefaultObject, text: str, commands: bool = False) -> None:
    """Send paragraphs, such as rules. With `commands` they are about what to type."""
    after_commit(lambda: _deliver(character, lambda display: display.render_page(text, commands)))


def laid_out_for(character: DefaultObject, text: str) -> str:
    """For text that Evennia will send, as part of a description."""
    return displays.latest(character).render(text)


def as_text(text: str) -> str:
    """We call no inline function, so one that appears came from somebody's name or talk."""
    if not settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED:
        return text
    escape, start = settings.FUNCPARSER_ESCAPE_CHAR, settings.FUNCPARSER_START_CHAR
    return text.replace(start, escape + start)


def _send(
    character: DefaultObject, text: str | Callable[[Style], str], state: Sight | None
) -> None:
    _deliver(character, lambda d: d.render(text if isinstance(text, str) else text(d.style)), state)


def _deliver(
    character: DefaultObject,
    render: Callable[[Display], str],
    state: Sight | None = None,
) -> str:
    outbox.flush_for({character.id})
    every, cards = character.sessions.all(), displays.choice_of(character).cards
    groups: dict[tuple[Display, bool], list[Any]] = {}
    for session in every:
        gmcp = state is not None and clients.takes_gmcp(session)
        groups.setdefault((displays.of_session(session, cards), gmcp), []).append(session)
    spoken, inline_functions = "", settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED
    for (display, gmcp), sessions in (groups or {(Display(), False): []}).items():
        text = render(display)
        spoken = text if display.style.spoken else spoken
        data = {}
        if state and gmcp:
            message = client_message(state.view, state.viewer(display.style))
            data[clients.GMCP_NAME] = clients.PlainData(message)
        if inline_functions:
            text = as_text(text)
        together = bool(text) and not inline_functions  # one message costs far less than two
        if text:
            character.msg(text, session=sessions or None, **(data if together else {}))
        for session in sessions if data and not together else ():
            session.msg(**data, options={"raw": True})
    if state:
        browser.draw(state, every)
    return spoken
