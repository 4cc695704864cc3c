"""The two flows of a table against the house."""

from poker_plugin.table import chairs
from poker_plugin.table.house import codec, matches, rounds, views
from poker_plugin.table.house.state import MatchTable, RoundTable
from poker_plugin.table.kind import Flow

MATCHES = Flow(
    name="matches",
    empty=MatchTable,
    catch_up=matches.catch_up,
    next_deadline=matches.next_deadline,
    resume=matches.resume,
    call_off=matches.call_off,
    sit=matches.sit,
    rebuy=matches.rebuy,
    unseat=matches.leave,
    act=matches.act,
    view=views.match_view,
    encode=codec.encode_matches,
    decode=codec.decode_matches,
)
ROUNDS = Flow(
    name="rounds",
    empty=RoundTable,
    catch_up=rounds.catch_up,
    next_deadline=rounds.next_deadline,
    resume=rounds.resume,
    call_off=rounds.call_off,
    sit=rounds.sit,
    rebuy=chairs.rebuy,
    unseat=rounds.leave,
    act=rounds.act,
    view=views.round_view,
    encode=codec.encode_rounds,
    decode=codec.decode_rounds,
)
