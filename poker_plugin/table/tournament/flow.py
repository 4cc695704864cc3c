"""The flow of a sit-and-go table."""

from functools import partial

from poker_plugin.table.holdem import dealing
from poker_plugin.table.kind import Flow
from poker_plugin.table.tournament import codec, course, entries, places, views
from poker_plugin.table.tournament.state import TournamentState

SIT_AND_GO = Flow(
    name="sit-and-go",
    empty=TournamentState,
    catch_up=course.catch_up,
    next_deadline=course.next_deadline,
    resume=course.resume,
    call_off=places.call_off,
    sit=entries.sit,
    rebuy=entries.rebuy,
    unseat=entries.leave,
    act=partial(dealing.act, pay=places.pay_hand),
    view=views.view_of,
    encode=codec.encode,
    decode=codec.decode,
)
