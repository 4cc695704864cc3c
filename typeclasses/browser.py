"""Drawing the table for a character's sessions in the web client."""

from collections.abc import Callable
from typing import Any

from evennia.objects.objects import DefaultObject
from evennia.server.signals import SIGNAL_OBJECT_POST_UNPUPPET

from poker_plugin.store import games
from poker_plugin.text.table_view import TableView
from poker_plugin.text.web import picture
from poker_plugin.typeclasses import verbs

_PROTOCOLS = "websocket", "ajax/comet"


def draw(character: DefaultObject, state: Callable[[], TableView]) -> None:
    """Bring the picture of a character's own table up to date, or take it away if they have left."""
    sessions = [session for session in character.sessions.all() if _shows_html(session)]
    if not sessions:
        return
    view = state()
    if view.you or view.watching:
        html = picture.update(view, games.named(view.game).voice)
    elif verbs.lent_to(character):  # they are only glancing at another table
        return
    else:
        html = None
    for session in sessions:
        if html is None or session.protocol_flags.get("SCREENREADER"):
            _remove(session)
            continue
        # Evennia forgets this mark when the page, or the Server, is loaded again.
        if not session.ndb.poker_script_sent:
            session.ndb.poker_script_sent = True
            _send(session, picture.installer())
        _send(session, html)


def start_afresh(character: DefaultObject) -> bool:
    """Have the script sent again with the next picture. False if no session would draw one."""
    sessions = [session for session in character.sessions.all() if _shows_html(session)]
    for session in sessions:
        session.ndb.poker_script_sent = False
    return any(not session.protocol_flags.get("SCREENREADER") for session in sessions)


def _shows_html(session: Any) -> bool:
    """Evennia 6 also lets terminal clients in by websocket, and names their format."""
    client = (
        session.protocol_flags.get("CLIENTNAME", "") if session.protocol_key in _PROTOCOLS else None
    )
    return client is not None and "mudstandards" not in client


def _remove(session: Any) -> None:
    if session.ndb.poker_script_sent or not session.protocol_flags.get("SCREENREADER"):
        session.ndb.poker_script_sent = False
        _send(session, picture.removal())


def _send(session: Any, html: str) -> None:
    session.msg(html=html, options={"raw": True})  # or a name could call an inline function


def _unpuppeted(sender: DefaultObject, session: Any = None, **_: Any) -> None:
    if session and verbs.lent_to(sender) and _shows_html(session):
        _remove(session)


SIGNAL_OBJECT_POST_UNPUPPET.connect(_unpuppeted)
