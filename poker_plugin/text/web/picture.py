"""The HTML messages that put a table on the web client's page, update it and take it away.

The page gets the script that draws once, and after that only data. No text from the game is ever
read as HTML: it travels as JSON, and the script sets it as the text of an element.
"""

import json
from functools import cache
from importlib.resources import files

from poker_plugin.games.house import HouseGame
from poker_plugin.text.card_styles import Style
from poker_plugin.text.clicks import token
from poker_plugin.text.markup import without_markup
from poker_plugin.text.table_view import Standing, TableView
from poker_plugin.text.voice import Voice
from poker_plugin.text.web.controls import controls
from poker_plugin.text.web.parts import Part, label, part
from poker_plugin.text.web.scenes import scenes

_SCRIPTS = "cards.js", "felt.js", "controls.js", "table.js"
# A page that had HTML switched off when the script was sent asks for it, once.
_ASK = 'window.pokerAsked||Evennia.msg("text",[window.pokerAsked="poker picture"],{})'


@cache
def installer() -> str:
    source = files(__package__)
    style = f"const STYLE = {_json(source.joinpath('table.css').read_text('utf-8'))};"
    scripts = [source.joinpath(name).read_text("utf-8") for name in _SCRIPTS]
    return _script("\n".join(['(() => {"use strict";', style, *scripts, "})()"]))


def update(view: TableView, voice: Voice, style: Style) -> str:
    data = _json(_picture(view, voice, style))
    return _script(f"window.pokerTable?pokerTable.draw({data}):{_ASK}")


def removal() -> str:
    return _script("window.pokerTable?.remove()")


def _picture(view: TableView, voice: Voice, style: Style) -> Part:
    standing, house = view.tournament, isinstance(view.rules, HouseGame)
    return part(
        title=view.name,
        stakes=_level(standing) if standing else without_markup(voice.stakes(view.rules)),
        notes=_notes(view),
        countdown=standing and _countdown(standing),
        links=_links(view),
        fold=[label("hide"), label("unhide")],
        ring=not house,
        four=style.label == "colours",
        hand=view.hand,
        token=token(view),
        seconds=view.seconds,
        scenes=scenes(view, voice.say("row_house") if house else ""),
        controls=controls(view, voice),
    )


def _links(view: TableView) -> list[Part]:
    if not view.you:
        verbs = {"sit": "sit", "stop_watching": "stand"}
        return [part(label=label(key), command=f"poker {verb}") for key, verb in verbs.items()]
    # It asks first, since leaving can give up a hand, a match or a place in a tournament.
    return [part(label=label("leave"), command="poker stand", confirm=label("really_leave"))]


def _level(standing: Standing) -> str:
    key = "level_ante" if standing.blinds.ante else "level"
    return label(key, level=standing.level, **standing.blinds._asdict())


def _countdown(standing: Standing) -> list[object]:
    words = label("starts_in" if standing.stage == "registering" else "level_in")
    return [] if standing.seconds is None else [words, standing.seconds]


def _notes(view: TableView) -> list[str]:
    notes = [label("waiting_list", names=", ".join(view.waiting))] if view.waiting else []
    if view.tournament and any(view.tournament.prizes):
        prizes = " / ".join(f"{prize:,}" for prize in view.tournament.prizes)
        notes.append(label("prizes", prizes=prizes))
    return notes


def _script(code: str) -> str:
    return f'<script class="poker-update">{code}</script>'


def _json(value: object) -> str:
    """With no `<`, nothing in it can end the script, or be taken for a tag."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
