"""The flow of a cash table."""

from functools import partial

from poker_plugin.table import chairs
from poker_plugin.table.holdem import codec, course, dealing, payout, seating, turns, views
from poker_plugin.table.holdem.state import CashTable
from poker_plugin.table.kind import Flow

CASH = Flow(
    name="cash",
    empty=CashTable,
    catch_up=course.catch_up,
    next_deadline=turns.next_deadline,
    resume=turns.resume,
    call_off=course.call_off,
    sit=seating.sit,
    rebuy=chairs.rebuy,
    unseat=seating.leave,
    act=partial(dealing.act, pay=payout.settle),
    view=views.view_of,
    encode=codec.encode,
    decode=codec.decode,
)
