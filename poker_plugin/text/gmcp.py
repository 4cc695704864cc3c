"""A view of a table as data, for a client's own display."""

from functools import lru_cache

from poker_plugin.engine.cards import Cards, format_cards
from poker_plugin.table.view import HOUSE_SEAT, AnyView, SeatRow, Standing
from poker_plugin.text.viewer import Viewer, finishers


def client_message(view: AnyView, viewer: Viewer) -> dict[str, object]:
    """The body of the GMCP message `Poker.Table`."""

    number = (lambda chips: chips / 10**view.places) if view.places else int
    name_of = viewer.name

    def seat(row: SeatRow) -> dict[str, object]:
        place, player, stack, status, bet, cards = row[:6]
        entry: dict[str, object] = {
            "seat": place,
            "name": name_of(player) if place != HOUSE_SEAT else viewer.words.house,
            "stack": number(stack),
            "bet": number(bet),
            "cards": [*_spelt(cards)],
            "status": status,
        }
        if row.up:
            entry["up"] = _names(row.up)
        if row.drew is not None:
            entry["drew"] = row.drew
        if row.against:
            entry |= {"against": row.against, "board": _names(row.board), "pot": number(row.pot)}
        return entry

    message: dict[str, object] = {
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
            {"verb": str(verb), **({"min": number(least), "max": number(most)} if most else {})}
            for verb, least, most in view.options
        ],
    }
    if view.time_bank:
        message["time_bank"] = view.time_bank
    if view.premove:
        message["next"] = {"verb": view.premove.verb, "max": view.premove.max}
    if view.waiting:
        message["waiting"] = viewer.names(view.waiting)
    if view.jackpots:
        message["jackpots"] = view.jackpots._asdict()
    if rotation := view.rotation:
        message["rotation"] = {
            "left": rotation.left,
            "next": rotation.next.name,
            "chooser": rotation.chooser,
        }
    if standing := view.tournament:
        stakes = standing.stakes._asdict()
        message["tournament"] = {
            "stage": standing.stage,
            "level": standing.level,
            **{name: chips for name, chips in stakes.items() if chips or name != "bring_in"},
            "seconds": standing.seconds,
            "prizes": list(standing.prizes),
            "finishes": [
                {"place": place, "name": name, "prize": prize}
                for place, name, prize in finishers(standing.finishes, viewer)
            ],
            **_field(standing),
        }
    return message


def _field(standing: Standing) -> dict[str, object]:
    if standing.stage != "playing":
        return {"entries": standing.left}
    place, prize = standing.next_prize or (None, None)
    field = {"left": standing.left, "average": standing.average, "rank": standing.rank or None}
    tables = {"table": standing.table, "tables": standing.tables}
    pace = {"late": standing.late, "hand_for_hand": standing.hand_for_hand}
    return {**field, "next_prize": prize and {"place": place, "prize": prize}, **tables, **pace}


def _names(cards: Cards) -> list[str]:
    return [*_spelt(cards)] if cards else []


@lru_cache(maxsize=64)
def _spelt(cards: Cards) -> tuple[str, ...]:
    return tuple(format_cards(cards).split())
