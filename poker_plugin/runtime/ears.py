"""How far each screen reader has got with what its table has said, so that the table can wait.

Nothing tells a server that, so it goes by the number of words. It is not stored: after a restart
every clock starts afresh anyway.
"""

from poker_plugin.runtime import clocks
from poker_plugin.table.pace import Hearing
from poker_plugin.text.speech import words_in

WORDS_A_MINUTE = 145  # speech runs at about 175, and a listener also needs a moment to think
_BEHIND = 5  # seconds of speech still to come
hearing: dict[int, Hearing] = {}  # by character id


def note(character_id: int, text: str, play: bool, prompt: bool = False) -> None:
    """This has been sent to a screen reader. It tells of the `play`, and ends in a `prompt`."""
    now, seconds = clocks.now(), 60 * words_in(text) / WORDS_A_MINUTE
    before = hearing.get(character_id, Hearing())
    end = max(now, before.everything) + seconds
    after = before._replace(everything=end, play=max(now, before.play) + seconds * play)
    hearing[character_id] = after._replace(prompt=end, asked=now) if prompt else after


def caught_up(character_id: int) -> None:
    """They have answered their prompt, so whatever their speed, little is left to hear."""
    if before := hearing.get(character_id):
        latest = clocks.now() + _BEHIND
        everything, play = min(before.everything, latest), min(before.play, latest + 2 * _BEHIND)
        hearing[character_id] = before._replace(everything=everything, play=play)


def is_behind(character_id: int) -> bool:
    return character_id in hearing and hearing[character_id].everything > clocks.now() + _BEHIND


def forget(character_id: int) -> None:
    hearing.pop(character_id, None)
