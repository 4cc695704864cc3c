"""Writing a table's hands to a file in the game's directory."""

from pathlib import Path

from django.conf import settings

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import hands
from poker_plugin.table.kind import Kind
from poker_plugin.text.wording import say
from poker_plugin.typeclasses.jobs import Job

_AT_A_TIME = 3


def export(table_id: int, kind: Kind, name: str) -> Job:
    """An earlier export is replaced only by a whole one."""
    if not kind.export:
        raise Refusal("no_export")
    if not (span := hands.span(table_id)):
        raise Refusal("no_history", table=name)
    (first, last), count = span, 0
    shown = Path("server", "poker_exports", f"table-{table_id}{kind.export.suffix}")
    path = Path(settings.GAME_DIR) / shown
    partial = path.with_suffix(".part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("w", encoding="utf-8") as file:
            file.write(kind.export.heading)
            for start in range(first, last + 1, _AT_A_TIME):
                some = hands.between(table_id, kind, start, min(start + _AT_A_TIME - 1, last))
                file.writelines(kind.export.write(played, name) for played in some)
                count += len(some)
                yield
        partial.replace(path)
    except OSError as error:
        raise Refusal("export_failed", path=shown, cause=error.strerror) from error
    return say("exported", count=count, table=name, path=shown)
