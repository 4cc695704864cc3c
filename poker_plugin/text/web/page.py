"""The HTML messages that put a table on the web client's page, update it and take it away.

The page gets the script that draws once, and after that only data. No text from the game is ever
read as HTML: it travels as JSON, and the script sets it as the text of an element.
"""

import json
from functools import cache
from importlib.resources import files

from poker_plugin.text.web.parts import Part

_SCRIPTS = "cards", "seats", "felt", "buttons", "amounts", "controls", "sheet", "layout", "table"
_STYLES = {"STYLE": ("table", "felt", "tiles", "controls", "phone"), "PAGE_STYLE": ("page",)}
# A page that had HTML switched off when the script was sent asks for it, once.
_ASK = 'window.pokerAsked||Evennia.msg("text",[window.pokerAsked="poker picture"],{})'


@cache
def installer() -> str:
    styles = [f"const {name} = {_json(_read(each, 'css'))};" for name, each in _STYLES.items()]
    return _script("\n".join(['(() => {"use strict";', *styles, _read(_SCRIPTS, "js"), "})()"]))


def update(picture: Part) -> str:
    data = _json(picture)
    return _script(f"window.pokerTable?pokerTable.draw({data}):{_ASK}")


def removal() -> str:
    return _script("window.pokerTable?.remove()")


def _read(names: tuple[str, ...], suffix: str) -> str:
    """Without the indentation, which is a tenth of it."""
    texts = [files(__package__).joinpath(f"{name}.{suffix}").read_text("utf-8") for name in names]
    return "\n".join(line.lstrip() for text in texts for line in text.splitlines())


def _script(code: str) -> str:
    return f'<script class="poker-update">{code}</script>'


def _json(value: object) -> str:
    """With no `<`, nothing in it can end the script, or be taken for a tag."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
