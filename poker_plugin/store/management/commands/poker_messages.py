"""`evennia poker_messages`."""

import json
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.module_loading import import_string

from poker_plugin.text import rewording


class Command(BaseCommand):
    help = "List the messages as they are now, as lines to copy into POKER_MESSAGES."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("words", nargs="*", help="list only those whose key or text has all")

    def handle(self, *args: Any, **options: Any) -> None:
        helps = import_string("poker_plugin.typeclasses.help_texts.originals")()
        own, chips = getattr(settings, "POKER_MESSAGES", {}), rewording.chip_names()
        quoted = partial(json.dumps, ensure_ascii=False)
        lines = [
            f"{quoted(key)}: {quoted(own.get(key, rewording.rename_chips(text, chips)))},"
            for key, text in (rewording.originals() | helps).items()
        ]
        words = " ".join(options["words"]).lower().split()
        if not (found := [line for line in lines if all(word in line.lower() for word in words)]):
            raise CommandError("No message has all those words. Leave out names and amounts.")
        self.stdout.write("\n".join(found))
