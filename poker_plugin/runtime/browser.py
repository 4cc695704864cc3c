"""Drawing the table for a character's sessions in the web client."""

from typing import Any

from evennia.objects.objects import DefaultObject
from evennia.server.signals import SIGNAL_OBJECT_POST_UNPUPPET

from poker_plugin.runtime import clients, conf, displays, verbs
from poker_plugin.runtime.sight import Sight
from poker_plugin.text.card_styles import Style
from poker_plugin.text.web import page


def draw(sight: Sight) -> None:
    """Update the picture of a character's own table, or take it away if they have left."""
    character, kind = sight.character, sight.kind
    for session in filter(_is_browser, character.sessions.all()):
        style = _style(character, session)
        if style.spoken or not verbs.lent_to(character):
            _remove(character, session)
        elif (view := sight.view).you or view.watching:  # or else it is a glance at another table
            # Evennia forgets this mark when the page, or the Server, is loaded again.
            if not session.ndb.poker_script_sent:
                session.ndb.poker_script_sent = True
                _send(session, page.installer())
            _send(session, page.update(kind.picture(view, kind.voice, sight.viewer(style)).whole()))


def take_away(character: DefaultObject) -> None:
    for session in filter(_is_browser, character.sessions.all()):
        _remove(character, session)


def start_afresh(character: DefaultObject) -> bool:
    """Have the script sent again with the next picture. False if no session would draw one."""
    sessions = filter(_is_browser, character.sessions.all())
    drawing = [session for session in sessions if not _style(character, session).spoken]
    for session in drawing:
        session.ndb.poker_script_sent = False
    return bool(drawing)


def _is_browser(session: Any) -> bool:
    return clients.is_web_page(session) and conf.switch("WEB_PICTURE")


def _style(character: DefaultObject, session: Any) -> Style:
    return displays.of_session(session, displays.choice_of(character).cards).style


def _remove(character: DefaultObject, session: Any) -> None:
    # A page may have a picture from before the Server's reload, and so no mark.
    if session.ndb.poker_script_sent or not _style(character, session).spoken:
        session.ndb.poker_script_sent = False
        _send(session, page.removal())


def _send(session: Any, html: str) -> None:
    session.msg(html=html, options={"raw": True})  # or a name could call an inline function


def _unpuppeted(sender: DefaultObject, session: Any = None, **_: Any) -> None:
    """The character has lost this session by now, so no `draw` will reach it."""
    drawn = session and (session.ndb.poker_script_sent or verbs.lent_to(sender))
    if drawn and _is_browser(session):
        _remove(sender, session)


SIGNAL_OBJECT_POST_UNPUPPET.connect(_unpuppeted)
