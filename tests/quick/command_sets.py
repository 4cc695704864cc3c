"""Evennia's stock command sets are filled with what they came to hold the first time.

Each `add` compares a command with all the others, and every new player has a hundred.
"""

from functools import partialmethod

from django.utils.module_loading import import_string

STOCK = [
    f"evennia.game_template.commands.default_cmdsets.{name}CmdSet"
    for name in ("Character", "Account")
]
_kinds = {}


def install(patch):
    for stock in map(import_string, STOCK):
        fill_once = partialmethod(_fill_once, stock, stock.at_cmdset_creation)
        patch.setattr(stock, "at_cmdset_creation", fill_once)


def _fill_once(cmdset, stock, fill):
    if type(cmdset) is not stock:
        fill(cmdset)
    elif stock not in _kinds:
        fill(cmdset)
        _kinds[stock] = [type(command) for command in cmdset.commands]
    else:
        cmdset.commands = [kind() for kind in _kinds[stock]]
        for command in cmdset.commands:
            command.cmdset_source, command.obj = cmdset, cmdset.cmdsetobj
