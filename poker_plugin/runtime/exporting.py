"""Writing a table's hands to a file in the game's directory."""

from pathlib import Path

from django.conf import settings

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.record import PlayedHand
from poker_plugin.games.kinds import Kind
from poker_plugin.runtime.jobs import Job
from poker_plugin.store import hands
from poker_plugin.store.objects import find, name_of
from poker_plugin.text.catalogue import say

_AT_A_TIME = 3


def export(table_id: int, kind: Kind, name: str) -> Job:
    """An earlier export is replaced only by a whole one."""
    if not kind.export:
        raise Refusal("no_export")
    if not (span := hands.span(table_id)):
        raise Refusal("no_history", table=name)
    (first, last), count, kept = span, 0, 0
    shown = Path("server", "poker_exports", f"table-{table_id}{kind.export.suffix}")
    path = Path(settings.GAME_DIR) / shown
    partial = path.with_suffix(".part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("w", encoding="utf-8") as file:
            file.write(kind.export.heading)
            for start in range(first, last + 1, _AT_A_TIME):
                some = hands.between(table_id, kind, start, min(start + _AT_A_TIME - 1, last))
                written = [kind.export.write(_unmasked(played), name) for played in some]
                file.writelines(written)
                count, kept = count + sum(map(bool, written)), kept + len(some)
                yield
        if kept and not count:
            partial.unlink()
            raise Refusal("export_none", table=name)
        partial.replace(path)
    except OSError as error:
        raise Refusal("export_failed", path=shown, cause=error.strerror) from error
    done = say("exported", count=count, table=name, path=shown)
    return done if count == kept else f"{done} {say('export_left_out', count=kept - count)}"


def _unmasked(played: PlayedHand) -> PlayedHand:
    """An export is for staff, so it says who was who."""
    found = [
        (each, find(each.id) if each.seen and each.id > 0 else None) for each in played.players
    ]
    players = [each._replace(name=name_of(obj)) if obj else each for each, obj in found]
    return played._replace(players=tuple(players))
