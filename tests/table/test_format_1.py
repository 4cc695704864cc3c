"""The rows of a database that release 0.1.0 wrote, read with no server."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from poker_plugin.games import kinds
from poker_plugin.table import codec

DUMP = Path(__file__).parents[1] / "server" / "releases" / "0.1.0-full-house.sql.gz"


@pytest.fixture(scope="module")
def rows():
    """Each built-in game's table, with its finished hands."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(gzip.decompress(DUMP.read_bytes()).decode())
        tables = database.execute("SELECT object_id, state FROM poker_plugin_tablerow").fetchall()
        hands = database.execute("SELECT table_id, data FROM poker_plugin_handrow").fetchall()
    return [
        (state, [data for table, data in hands if table == number])
        for number, state in tables
        if json.loads(state)["game"] in kinds.BUILT_IN
    ]


def test_every_table_loses_no_hand_and_is_the_same_once_it_is_stored_again(rows):
    in_play = set()
    for state, _hands in rows:
        kind, table = kinds.decode(state)
        assert (json.loads(state)["format"], table.void) == (1, ())
        assert kinds.decode(codec.encode_table(kind.flow, table)) == (kind, table)
        in_play |= {kind.name for deal in table.deals if deal.hand.turn}
    assert in_play == kinds.BUILT_IN.keys()


def test_every_finished_hand_plays_to_its_end_and_its_names_are_known_to_be_keys(rows):
    read = set()
    for state, hands in rows:
        kind, _table = kinds.decode(state)
        for played in [codec.decode_hand(kind.flow, data) for data in hands]:
            assert sum(played.record.hand.payoffs()) == 0
            assert not any(player.seen for player in played.players)
            assert codec.decode_hand(kind.flow, codec.encode_hand(played)) == played
            read.add(kind.name)
    assert read == kinds.BUILT_IN.keys()
