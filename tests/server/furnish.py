"""Run in a game's directory: build the demo, and add accounts with some gold."""

import sys

from poker_plugin.demo import build


def add_accounts(password, gold, names):
    """Their characters, as if logged out."""
    from django.conf import settings
    from evennia.utils.utils import class_from_module

    characters = []
    for name in names:
        account, errors = class_from_module(settings.BASE_ACCOUNT_TYPECLASS).create(
            username=name, password=password
        )
        if errors:
            raise RuntimeError(errors)
        character = account.characters.all()[0]
        character.db.gold = gold
        character.db.prelogout_location, character.location = character.location, None
        characters.append(character)
    return characters


if __name__ == "__main__":
    from django.db import transaction

    build.main()
    import evennia

    password, gold, *names = sys.argv[1:]
    with transaction.atomic():
        add_accounts(password, int(gold), names)
        for name in names[:1]:
            evennia.AccountDB.objects.get(username=name).permissions.add("Developer")
