"""The HTML messages that put a table on the web client's page, update it and take it away.

The page gets the script that draws once, and after that only data. No text from the game is ever
read as HTML: it travels as JSON, and the script sets it as the text of an element.
"""

import json
from functools import cache
from importlib.resources import files

from poker_plugin.text.web.picture import Part

_SCRIPTS = "cards.js", "felt.js", "controls.js", "table.js"
# A page that had HTML switched off when the script was sent asks for it, once.
_ASK = 'window.pokerAsked||Evennia.msg("text",[window.pokerAsked="poker picture"],{})'


@cache
def installer() -> str:
    source = files(__package__)
    style = f"const STYLE = {_json(source.joinpath('table.css').read_text('utf-8'))};"
    scripts = [source.joinpath(name).read_text("utf-8") for name in _SCRIPTS]
    return _script("\n".join(['(() => {"use strict";', style, *scripts, "})()"]))


def update(picture: Part) -> str:
    data = _json(picture)
    return _script(f"window.pokerTable?pokerTable.draw({data}):{_ASK}")


def removal() -> str:
    return _script("window.pokerTable?.remove()")


def _script(code: str) -> str:
    return f'<script class="poker-update">{code}</script>'


def _json(value: object) -> str:
    """With no `<`, nothing in it can end the script, or be taken for a tag."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
