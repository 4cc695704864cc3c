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
from poker_plugin.text.display import Choice, Display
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
    outbox.flush_for({sight.character.id})
    letter = written(sight, words, displays.choice_of(sight.character), with_state)
    letter.send()
    return letter.spoken


def written(sight: Sight, words: Words, choice: Choice, with_state: bool) -> "Letter":
    def render(display: Display) -> str:
        text = words if isinstance(words, str) else words(sight.viewer(display.style))
        return display.render(text)

    return Letter(sight.character, choice, render, sight if with_state else None)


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
    character: DefaultObject, render: Callable[[Display], str], state: Sight | None = None
) -> None:
    outbox.flush_for({character.id})
    Letter(character, displays.choice_of(character), render, state).send()


class Letter:
    """What one character is to be sent, made for each kind of session that they have."""

    spoken = ""  # what a screen reader gets, if anything

    def __init__(
        self,
        character: DefaultObject,
        choice: Choice,
        render: Callable[[Display], str],
        state: Sight | None,
    ) -> None:
        self._character, self._state, self._sessions = character, state, character.sessions.all()
        groups: dict[tuple[Display, bool], list[Any]] = {}
        for session in self._sessions:
            gmcp = state is not None and clients.takes_gmcp(session)
            display = displays.of_session(session, choice.cards)
            groups.setdefault((display, gmcp), []).append(session)
        self._copies: list[tuple[list[Any], str, dict[str, object]]] = []
        for (display, gmcp), sessions in (groups or {(Display(), False): []}).items():
            text = render(display)
            data: dict[str, object] = {}
            if display.style.spoken:
                self.spoken = text
            if state and gmcp:
                message = client_message(state.view, state.viewer(display.style))
                data[clients.GMCP_NAME] = clients.PlainData(message)
            self._copies.append((sessions, text, data))

    def send(self) -> None:
        inline_functions = settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED
        for sessions, text, data in self._copies:
            together = bool(text) and not inline_functions  # one message costs far less than two
            if text:
                text = as_text(text) if inline_functions else text
                self._character.msg(text, session=sessions or None, **(data if together else {}))
            for session in sessions if data and not together else ():
                session.msg(**data, options={"raw": True})
        if self._state:
            browser.draw(self._state, self._sessions)
