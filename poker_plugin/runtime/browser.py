"""Drawing the table for a character's sessions in the web client."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from evennia.objects.objects import DefaultObject
from evennia.server.signals import SIGNAL_OBJECT_POST_UNPUPPET

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import clients, conf, displays, verbs
from poker_plugin.runtime.sight import Sight
from poker_plugin.table.state import Table
from poker_plugin.table.turns import with_pot_bets
from poker_plugin.text.card_styles import Style
from poker_plugin.text.web import page
from poker_plugin.text.web.parts import Part
from poker_plugin.text.web.picture import Picture


class _Tried(NamedTuple):
    """What a session's buttons were found to be good for."""

    table: Table
    basis: object
    refusals: dict[str, Refusal | None]


def draw(sight: Sight, sessions: Sequence[Any] = ()) -> None:
    """Update the picture of a character's own table, or take it away if they have left."""
    for session in filter(_is_browser, sessions or sight.character.sessions.all()):
        _draw(sight, session)


def open_sheet(sight: Sight, session: Any, sheet: Callable[[Picture[Any]], Part]) -> bool:
    """Draw with something that one page has asked for. False if it has no picture."""
    if not session or not _is_browser(session) or _style(sight.character, session).spoken:
        return False
    _draw(sight, session, sheet)
    return True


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


def _draw(sight: Sight, session: Any, sheet: Callable[[Picture[Any]], Part] | None = None) -> None:
    character, kind = sight.character, sight.kind
    style = _style(character, session)
    if style.spoken or not verbs.lent_to(character):
        _remove(character, session)
    elif (view := sight.view).you or view.watching:  # or else it is a glance at another table
        # Evennia forgets this mark when the page, or the Server, is loaded again.
        if not session.ndb.poker_script_sent:
            session.ndb.poker_script_sent = True
            _send(session, page.installer())
        trial = partial(_trial, sight, session, {})
        view = with_pot_bets(view, sight.table, character.id)
        picture = kind.picture(view, kind.voice, sight.viewer(style), trial)
        _send(session, page.update(picture.whole() | ({"sheet": sheet(picture)} if sheet else {})))


def _trial(
    sight: Sight, session: Any, known: dict[str, Refusal | None], line: str
) -> Refusal | None:
    """An answer is kept through the moves of a hand, so that they cost no queries.

    It is found afresh when the table is drawn with no change, as it is for `table`.
    """
    from poker_plugin.runtime import trials  # which needs the transaction, and that draws

    if not known:
        table, old = sight.table, session.ndb.poker_tried
        seated, room = [seat.player.id for seat in table.seats], table.has_room(table.rules)
        field = sight.view.tournament
        entries = field and (field.left, field.entered, field.closed, field.late is None)
        basis = sight.obj.id, table.hands, table.rules, seated, room, table.waiting, entries
        if old and old.basis == basis and old.table is not table:
            known |= old.refusals
        session.ndb.poker_tried = _Tried(table, basis, known)
    if line not in known:
        known[line] = trials.refusal_of(sight, line)
    return known[line]


def _is_browser(session: Any) -> bool:
    return clients.is_web_page(session) and conf.switch("WEB_PICTURE")


def _style(character: DefaultObject, session: Any) -> Style:
    return displays.of_session(session, displays.choice_of(character).cards).style


def _remove(character: DefaultObject, session: Any) -> None:
    session.ndb.poker_tried = None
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
