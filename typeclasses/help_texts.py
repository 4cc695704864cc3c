"""The commands' help texts, as messages that an owner can reword.

They are read from the source, because settings are checked before Evennia can import a command.
"""

import ast
from pathlib import Path

from poker_plugin.text.rewording import HELP

_COMMANDS = Path(__file__).parent.parent / "commands"


def topic(key: str) -> str:
    return key.removeprefix("poker ")


def originals() -> dict[str, str]:
    texts = {}
    for path in sorted(_COMMANDS.rglob("*.py")):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and (key := _key(node)):
                texts[HELP + topic(key)] = ast.get_docstring(node) or ""
    return texts


def _key(command: ast.ClassDef) -> str:
    for statement in command.body if command.name.startswith("Cmd") else ():
        match statement:
            case ast.Assign([ast.Name("key")], ast.Constant(str(key))):
                return key
    return ""
