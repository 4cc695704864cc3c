"""A role-play game with commands, a menu, a prompt, guests and gold of its own, and a tavern."""

from tests.docs.pages import Page

TAVERN = Page.read("docs/tavern.md")
SETTINGS = """
COMMAND_DEFAULT_CLASS = "commands.command.GameCommand"
GUEST_ENABLED = True
POKER_HAND_PAUSE, POKER_BOT_PAUSE = 1, 0.05
POKER_MESSAGES = {"fodl": "{name} gives up", "check.you": "You knock"}
"""
_ADDED = {
    "commands/command.py": """
from evennia.commands.default.muxcommand import MuxCommand


class GameCommand(MuxCommand):
    def at_pre_cmd(self):
        if self.caller.db.stunned:
            self.msg("You are stunned.")
            self.at_post_cmd()
            return True

    def at_post_cmd(self):
        from poker_plugin.typeclasses.tables import table_of

        if hasattr(self.caller, "location"):
            table = table_of(self.caller)
            status = f" {table.status(self.caller)}" if table else ""
            self.msg(f"<HP 10, gold {self.caller.db.gold}{status}>")
""",
    "commands/default_cmdsets.py": """
from evennia import EvMenu
from evennia.contrib.rpg.rpsystem import RPSystemCmdSet

from commands.command import GameCommand

SHOP = {
    "start": lambda caller: ("The shop.", [{"key": "call", "desc": "Ring", "goto": "clerk"}]),
    "clerk": lambda caller: ("The clerk comes.", [{"key": "bye", "desc": "Go", "goto": "end"}]),
    "end": lambda caller: ("Goodbye.", None),
}


def own(key, answer, *aliases):
    def func(self):
        answer(self.caller) if callable(answer) else self.msg(f"{answer} {self.args}.")

    about = {"key": key, "aliases": aliases, "func": func, "__doc__": f"All about {key}."}
    return type("CmdOwn", (GameCommand,), about)


class CharacterCmdSet(CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        self.add(RPSystemCmdSet)
        self.add(own("call", "You whistle for", "whistle"))
        self.add(own("sit", "You rest"))
        self.add(own("score", "Level 3", "check"))
        self.add(own("shop", lambda caller: EvMenu(caller, SHOP, cmd_on_exit=None)))
""",
    "typeclasses/objects.py": """
from poker_plugin.typeclasses.tables import HoldemTable

ObjectParent.get_display_header = lambda self, looker, **kwargs: "It smells of smoke."


class OldTable(ObjectParent, HoldemTable):
    pass
""",
    "typeclasses/characters.py": """
from evennia.contrib.rpg.rpsystem import ContribRPCharacter


class Character(ObjectParent, ContribRPCharacter):
    pass
""",
    "world/tavern.py": TAVERN.block_with("class TavernTable").code,
}


def make(game):
    for name, code in _ADDED.items():
        with (game.path / name).open("a") as file:
            file.write(f"\n{code}")
    game.add_settings(SETTINGS + TAVERN.block_with("POKER_THEMES").code)
