"""`evennia poker_messages`."""

import json
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.module_loading import import_string

from poker_plugin.text import catalogue


class Command(BaseCommand):
    help = "List the messages as they are now, as lines to copy into POKER_MESSAGES."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("words", nargs="*", help="list only those whose key or text has all")
        parser.add_argument("--language", help="write or update that language's .po file instead")

    def handle(self, *args: Any, **options: Any) -> None:
        # Django looks for commands beside the models, which is below the layer that has these.
        originals = import_string("poker_plugin.runtime.wording.originals")()
        if language := options["language"]:
            self._translate(language, originals)
            return
        quoted = partial(json.dumps, ensure_ascii=False)
        lines = [
            f"{quoted(key)}: {quoted(catalogue.in_use().translated(key, text))},"
            for key, text in originals.items()
        ]
        words = " ".join(options["words"]).lower().split()
        if not (found := [line for line in lines if all(word in line.lower() for word in words)]):
            raise CommandError("No message has all those words. Leave out names and amounts.")
        self.stdout.write("\n".join(found))

    def _translate(self, language: str, originals: dict[str, str]) -> None:
        try:
            path, left = import_string("poker_plugin.runtime.translation.update")(
                language, originals
            )
        except (LookupError, OSError, ValueError) as error:
            raise CommandError(f"The translation was not written: {error}.") from None
        self.stdout.write(f"Wrote {path}. Messages that are not translated yet: {left:,}.")
