"""Commands, exits, channels and NPCs of a game's own."""

from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.utils.create import create_channel, create_object


def give(holder, key, *aliases, **options):
    """A command that says what it was given, in a command set with these options."""

    def func(self):
        self.caller.msg(f"The game's {key}:{self.args}")

    attributes = {"key": key, "aliases": aliases, "func": func, "__doc__": f"About our {key}."}
    cmdset = type("Own", (CmdSet,), {"key": f"own {key}", **options})()
    cmdset.add(type("CmdOwn", (Command,), attributes))
    holder.cmdset.add(cmdset)
    return cmdset


def exit_called(card_room, name):
    return create_object(
        "evennia.objects.objects.DefaultExit", name, card_room.room, destination=card_room.room
    )


def channel(name, *clients, aliases=()):
    made = create_channel(name, aliases=aliases, locks="listen:all();send:all()")
    for client in clients:
        made.connect(client.account)
    return made


def npc(card_room, name, chips=0):
    made = create_object("evennia.objects.objects.DefaultCharacter", name, card_room.room)
    if chips:
        card_room.bank.grant(made, chips, "to gamble with")
    return made
