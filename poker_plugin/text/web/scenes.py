"""What lies on the felt: seats, cards and chips. It is made from a view, and from nothing else."""

from collections.abc import Sequence

from poker_plugin.engine import best_five, describe, format_cards, strength
from poker_plugin.engine.cards import HIDDEN, Cards
from poker_plugin.games.house import HouseGame, MatchGame
from poker_plugin.games.pai_gow import names
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.lines import is_ace_high
from poker_plugin.games.pai_gow.settlement import METER_UNITS
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.text.table_view import HOUSE_SEAT, SeatRow, TableView
from poker_plugin.text.web.parts import Part, label, part
from poker_plugin.text.wording import hand_name

_FULL_BOARD = 5


def scenes(view: TableView, house_name: str) -> list[Part]:
    """One for the whole table or, for someone who watches matches, one for each."""
    houses = [row._replace(name=house_name) for row in view.seats if row.seat == HOUSE_SEAT]
    if isinstance(view.rules, MatchGame):
        return [_match(view, house) for house in houses]
    players = [row for row in view.seats if row.seat != HOUSE_SEAT]
    if isinstance(view.rules, HouseGame):
        return [_round(view, houses[0] if houses else SeatRow(HOUSE_SEAT, house_name, 0), players)]
    return [_ring(view, players)]


def _ring(view: TableView, rows: Sequence[SeatRow]) -> Part:
    """The seats go clockwise from the viewer's."""
    rows = sorted(rows, key=lambda row: (row.seat < (view.you or 0), row.seat))
    winners = _best_hands([row.cards for row in rows if row.won], view.board)
    aside = hand_name(describe(winners[0])) if winners else _side_pots(view)

    def hands(row: SeatRow) -> list[Part]:
        return _shared(row.cards, view.board, named=row.seat == view.you and row.playing)

    return part(
        seats=[_seat(view, row, hands(row)) for row in rows],
        board=format_cards(view.board),
        spaces=_FULL_BOARD,
        pot=view.pot and label("pot", amount=view.pot),
        aside=aside,
        five=_winning_five(winners),
        podium=_podium(view),
    )


def _side_pots(view: TableView) -> str:
    pots = [_chips(view, pot) for pot in view.pots]
    return label("side_pots", main=pots[0], sides=" + ".join(pots[1:])) if pots[1:] else ""


def _podium(view: TableView) -> list[str]:
    """Who was paid, once a tournament is over."""
    if not view.tournament or view.tournament.stage != "over":
        return []
    finishes = [each for each in view.tournament.finishes if each.prize or each.place == 1]
    return [
        label("finish" if each.prize else "finish_unpaid", **each._asdict()) for each in finishes
    ]


def _match(view: TableView, house: SeatRow) -> Part:
    row, board = view.row(house.against), house.board
    # Of several matches, the view follows the turn and the clock of only one.
    if not view.you and [each for each in view.seats if each.playing] != [row]:
        view = view._replace(turn=())
    if not isinstance(view.rules, StayOrFold):
        return part(
            house=_seat(view, house, _plain(house.cards)),
            seats=[_seat(view, row, _plain(row.cards))],
            board=format_cards(board),
            pot=house.pot and label("pot", amount=view.amount(house.pot)),
        )
    rivals, goal = [house.cards[:2], house.cards[2:]], view.rules.goal
    shown = [row.cards, *rivals] if _face_up(house.cards) else []
    hands = [hand for cards in rivals for hand in _shared(cards, board)]
    return part(
        house=part(name=house.name, hands=hands),
        seats=[_seat(view, row, _shared(row.cards, board))],
        board=format_cards(board),
        spaces=_FULL_BOARD,
        pot=house.pot and label("paid", amount=house.pot, prize=view.rules.prize),
        five=_winning_five(_best_hands(shown, board)),
        bar=[row.stack, goal, label("bankroll", amount=row.stack, goal=goal)],
    )


def _round(view: TableView, house: SeatRow, rows: Sequence[SeatRow]) -> Part:
    game, dealt = view.rules, house.cards
    pushed = bool(dealt) and is_ace_high(dealt)  # and so nobody has split

    def hands(row: SeatRow) -> list[Part]:
        waiting = view.running and (view.paused or row.seat in view.turn)
        return _plain(row.cards) if pushed or waiting else _split(row.cards, game)

    jackpot = view.jackpot // METER_UNITS if game.jackpot_growth else 0
    return part(
        house=part(name=house.name, hands=_split(dealt, game)),
        seats=[_seat(view, row, hands(row)) for row in rows],
        aside=jackpot and label("jackpot", amount=jackpot),
    )


def _seat(view: TableView, row: SeatRow, hands: list[Part]) -> Part:
    return part(
        name=row.name,
        stack=_chips(view, row.stack),
        hands=hands,
        bet=row.bet and _chips(view, row.bet),
        note=row.status and label(row.status),
        won=row.won and f"{view.amount(row.won):+,}",
        you=row.seat == view.you,
        button=row.seat == view.button,
        turn=row.seat in view.turn,
        out=row.status not in ("", "all_in") and not row.playing,
    )


def _plain(cards: Cards, name: str = "") -> list[Part]:
    return [part(cards=format_cards(cards), name=name)] if cards else []


def _shared(cards: Cards, board: Cards, named: bool = True) -> list[Part]:
    named = named and bool(board) and _face_up(cards)
    return _plain(cards, hand_name(describe(cards + board, kicker=False)) if named else "")


def _split(cards: Cards, game: PaiGow) -> list[Part]:
    if not _face_up(cards):
        return _plain(cards)
    halves = cards[:5], cards[5:]
    named = [(half, hand_name(names.describe(half, game.wheel_lowest))) for half in halves]
    return [hand for half, name in named for hand in _plain(half, name)]


def _best_hands(hands: Sequence[Cards], board: Cards) -> list[Cards]:
    """With the board, the best of these hands that is face up, and any that ties with it."""
    sevens = [cards + board for cards in hands if _face_up(cards) and len(board) == _FULL_BOARD]
    top = max(map(strength, sevens), default=0)
    return [seven for seven in sevens if strength(seven) == top]


def _winning_five(winners: Sequence[Cards]) -> str:
    return format_cards(sorted({card for seven in winners for card in best_five(seven)}))


def _face_up(cards: Cards) -> bool:
    return bool(cards) and HIDDEN not in cards


def _chips(view: TableView, chips: int) -> str:
    return f"{view.amount(chips):,}"
