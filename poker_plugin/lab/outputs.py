"""What a run shows and leaves: its progress bar and its files."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from poker_plugin.lab.asking import BadRequest
from poker_plugin.lab.extra import need
from poker_plugin.lab.plots import check_plot


def progress(steps: Iterable[Any], total: int, unit: str, quiet: bool, done: int = 0) -> Any:
    pause = 0.1 if sys.stderr.isatty() else 10  # a log keeps every state of the bar
    return need("tqdm").tqdm(
        steps, total=total, initial=done, unit=unit, leave=False, disable=quiet, mininterval=pause
    )


def check_files(out: Path | None, plot: Path | None) -> None:
    if plot:
        check_plot(plot)
    if out and plot and out.resolve() == plot.resolve():
        raise BadRequest(f"the result and the plot cannot both go to {out}")
    for path in filter(None, (out, plot)):
        try:
            if path.is_fifo():  # opening it and closing it would end its reader
                continue
            new = not path.exists()
            path.open("a").close()
            if new:
                path.resolve().unlink()
        except OSError as error:
            raise BadRequest(f"cannot write {path}: {error.strerror}") from None


def write_whole(path: Path, text: str) -> None:
    """An interruption leaves the old file or the new one, and never a part."""
    if path.exists() and not path.is_file():  # such as a pipe
        path.write_text(text, encoding="utf-8")
        return
    path = path.resolve()
    partial = path.with_name(f"{path.name}.part")
    partial.write_text(text, encoding="utf-8")
    partial.replace(path)
