"""All that may be said about a table to one person: ids, cards and chips, and no words."""

from decimal import Decimal
from typing import Generic, NamedTuple

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.house import in_units
from poker_plugin.engine.protocol import Option
from poker_plugin.engine.rankings import Made
from poker_plugin.engine.variant import Variant
from poker_plugin.table.calendar import Moment
from poker_plugin.table.state import Player, Rules
from poker_plugin.table.step import R_co

HOUSE_SEAT = 0


class MatchEnd(NamedTuple):
    won: bool
    stake: int  # in bank chips, as is the next
    paid: int


class SeatRow(NamedTuple):
    seat: int
    player: Player
    stack: int
    status: str = ""  # folded, all_in, away, offline, out_of_chips, owes, left or match_over
    bet: int = 0
    cards: Cards = ()
    playing: bool = False  # holds a live hand
    added: int = 0  # bought during this hand, for the next
    against: int | None = None  # in the house's row of a match: the player's seat,
    board: Cards = ()  # and that match's own board
    pot: int = 0  # and pot
    won: int = 0  # in the hand that is over: from the pots in poker, else net of the bets
    up: Cards = ()  # those of the cards that were dealt face up
    made: tuple[Made, ...] = ()  # in poker, by cards that the viewer can see all of
    drew: int | None = None  # how many cards they took at their last draw
    net: int | None = None  # in the hand that is over, if they were dealt into it
    match_end: MatchEnd | None = None


class Share(NamedTuple):
    """What one player took from one pot, in the poker hand that is over."""

    player: Player
    chips: int
    pot: int  # 0 for the main one
    made: tuple[Made, ...] = ()  # what won it, if that was shown


class Stakes(NamedTuple):
    small_blind: int  # 0 where the button posts the only blind
    big_blind: int  # and the small bet
    ante: int = 0
    bring_in: int = 0  # in a game with no blinds


class Rotating(NamedTuple):
    """Where a rotation has got to."""

    left: int  # hands of this game that are still to be dealt
    next: Variant  # unless another is chosen
    next_limit: str
    chooser: int | None = None  # the seat that chooses it, in dealer's choice


class Placing(NamedTuple):
    player: Player
    place: int  # from 1; those who tie have the same
    prize: int
    seat: int = 0  # format 1 did not keep it
    told: bool = True  # or else its player hears of it when the prizes are paid


class Standing(NamedTuple):
    """Where a tournament has got to. Prizes are bank chips; blinds and stacks are not."""

    stage: str  # registering, playing or over
    level: int  # from 1
    stakes: Stakes
    seconds: int | None  # until it starts, or until the next level, if either is in sight
    prizes: tuple[int, ...]  # from first place down
    finishes: tuple[Placing, ...] = ()  # best first; of a large field, the top and the viewer's
    left: int = 0  # players who are still in or, before the start, who have entered
    average: int = 0  # stack
    rank: int = 0  # the viewer's, from 1, by the stacks that the hands in play began with
    table: int = 1  # which this is, if there are several
    tables: int = 1
    late: int | None = None  # seconds until late entry closes, while it is open
    hand_for_hand: bool = False
    start: Moment | None = None  # if the next one's is set
    entered: bool = False  # the viewer is, and has no seat until the start
    closed: bool = False  # no tournament is planned

    @property
    def next_prize(self) -> tuple[int, int] | None:
        """The lowest place that is paid and not yet taken, and its prize."""
        place = min(self.left, len(self.prizes))
        return (place, self.prizes[place - 1]) if place and self.stage == "playing" else None


class Jackpots(NamedTuple):
    royal: int
    bad_beat: int


class TableView(NamedTuple, Generic[R_co]):
    name: str  # the table's
    game: str
    rules: R_co  # the settings that are in force
    hand: int
    you: int | None
    seats: tuple[SeatRow, ...] = ()
    button: int | None = None
    board: Cards = ()
    pot: int = 0
    turn: tuple[int, ...] = ()
    seconds: int = 0
    options: tuple[Option, ...] = ()
    running: bool = False
    dealt: bool = False  # a poker hand is on show
    dealing_soon: bool = False
    places: int = 0  # decimal places: with 2, every amount here is in hundredths
    in_match: bool = False
    jackpot: int = 0
    paused: bool = False
    watching: bool = False
    pot_bets: tuple[int, ...] = ()  # half, three quarters and all of the pot: see `with_pot_bets`
    pots: tuple[int, ...] = ()  # of earlier rounds, the main one first, once someone is all-in
    stage: int = 0  # tells apart two decisions in a hand that would look the same
    waiting: tuple[Player, ...] = ()  # for a seat, the next first
    owed: int | None = None  # by the viewer now, if a turn may yet come to them in this hand
    premove: Option | None = None  # the viewer's move in advance; a call's `max` is its limit
    time_bank: int = 0  # the seconds that the viewer could still ask for
    tournament: Standing | None = None
    rotation: Rotating | None = None
    choice: str = ""  # the game that the viewer has named for their turn at dealer's choice
    variant: Variant | None = None  # of the poker hand on show, or else of the next
    draw: int = 0  # which draw is being made, if one is
    complete: bool = False  # every street has been dealt
    wager: tuple[int, ...] = ()  # the viewer's latest against the house; their `bet` if it stands
    shares: tuple[Share, ...] = ()  # the main pot's first
    rake: int = 0  # which came out of those
    away: bool = False  # the viewer is; their row's status may be taken up with the hand
    jackpots: Jackpots | None = None  # the bank's, if they can be won here
    missed_blinds: int = 0  # what the viewer could post, rather than wait for the big blind

    @property
    def deciding(self) -> bool:
        """Whether the table is waiting for the viewer."""
        return self.you in self.turn and bool(self.options)

    def row(self, seat: int | None) -> SeatRow:
        return next(row for row in self.seats if row.seat == seat)

    def option(self, *verbs: str) -> Option | None:
        return next((option for option in self.options if option.verb in verbs), None)

    def amount(self, chips: int) -> int | Decimal:
        """As players read and type it."""
        return in_units(chips, self.places)


AnyView = TableView[Rules]
