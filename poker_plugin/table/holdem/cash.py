"""The flow of a cash table."""

from poker_plugin.table import chairs
from poker_plugin.table.holdem import codec, dealing, flow, seating, views
from poker_plugin.table.holdem.state import CashTable
from poker_plugin.table.kind import Flow

CASH = Flow(
    name="cash",
    empty=CashTable,
    catch_up=flow.catch_up,
    next_deadline=flow.next_deadline,
    resume=flow.resume,
    call_off=dealing.call_off,
    sit=seating.sit,
    rebuy=chairs.rebuy,
    unseat=seating.leave,
    act=dealing.act,
    view=views.view_of,
    encode=codec.encode,
    decode=codec.decode,
)
