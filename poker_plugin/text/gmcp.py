"""A view of a table as data, for a client's own display."""

from typing import Any

from poker_plugin.engine.cards import Cards, format_cards
from poker_plugin.text.table_view import SeatRow, TableView


def client_message(view: TableView) -> dict[str, Any]:
    """The body of the GMCP message `Poker.Table`."""

    def number(chips: int) -> float:
        return chips / 10**view.places if view.places else chips

    def seat(row: SeatRow) -> dict[str, Any]:
        entry = {
            "seat": row.seat,
            "name": row.name,
            "stack": number(row.stack),
            "bet": number(row.bet),
            "cards": _names(row.cards),
            "status": row.status,
        }
        if row.against:
            entry |= {"against": row.against, "board": _names(row.board), "pot": number(row.pot)}
        return entry

    message = {
        "table": view.name,
        "game": view.game,
        "hand": view.hand,
        "you": view.you,
        "turn": list(view.turn),
        "seconds": view.seconds,
        "pot": number(view.pot),
        "board": _names(view.board),
        "button": view.button,
        "paused": view.paused,
        "seats": [seat(row) for row in view.seats],
        "actions": [
            {"verb": verb, "min": number(least), "max": number(most)} if most else {"verb": verb}
            for verb, least, most in view.options
        ],
    }
    if view.time_bank:
        message["time_bank"] = view.time_bank
    if view.plan:
        message["next"] = {"verb": view.plan.verb, "max": view.plan.max}
    if view.waiting:
        message["waiting"] = list(view.waiting)
    if standing := view.tournament:
        message["tournament"] = {
            "stage": standing.stage,
            "level": standing.level,
            **standing.blinds._asdict(),
            "seconds": standing.seconds,
            "prizes": list(standing.prizes),
            "finishes": [finish._asdict() for finish in standing.finishes],
        }
    return message


def _names(cards: Cards) -> list[str]:
    return format_cards(cards).split()
