"""Writing a table's hands to a file in the game's directory, a few for each turn of the reactor."""

from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import games, hands
from poker_plugin.table.kind import Kind
from poker_plugin.text.wording import explain, say
from poker_plugin.typeclasses import clocks
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.world import name_of

_AT_A_TIME = 3
_writing: set[int] = set()


def export(table: DefaultObject, caller: DefaultObject) -> None:
    table_id, name = table.id, name_of(table)
    kind = games.named(table.game)
    if not kind.export:
        raise Refusal("no_export")
    if not (span := hands.span(table_id)):
        raise Refusal("no_history", table=name)
    if table_id in _writing:
        raise Refusal("export_busy")
    shown = Path("server", "poker_exports", f"table-{table_id}{kind.export.suffix}")
    job = _write(table_id, kind, name, span, Path(settings.GAME_DIR) / shown)

    def go_on(count: int = 0) -> None:
        try:
            clocks.source.callLater(0, go_on, count + next(job))
            return
        except StopIteration:
            send(caller, say("exported", count=count, table=name, path=shown))
        except Exception as error:
            logger.log_trace()
            cause = error.strerror if isinstance(error, OSError) else "see the server's log"
            send(caller, explain(Refusal("export_failed", path=shown, cause=cause)))
        _writing.discard(table_id)

    _writing.add(table_id)
    go_on()


def _write(
    table_id: int, kind: Kind, name: str, span: tuple[int, int], path: Path
) -> Iterator[int]:
    """Yields how many more hands are done. An earlier export is replaced only by a whole one."""
    assert kind.export
    first, last = span
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".part")
    with partial.open("w", encoding="utf-8") as file:
        file.write(kind.export.heading)
        for start in range(first, last + 1, _AT_A_TIME):
            some = hands.between(table_id, kind, start, min(start + _AT_A_TIME - 1, last))
            file.writelines(kind.export.write(played, name) for played in some)
            yield len(some)
    partial.replace(path)
