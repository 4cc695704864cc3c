"""The pieces of JSON that a picture is put together from."""

from poker_plugin.engine.cards import HIDDEN, Cards, format_cards

Part = dict[str, object]


def part(**fields: object) -> Part:
    """Empty fields are left out, to keep each update small."""
    return {name: value for name, value in fields.items() if value}


def is_face_up(cards: Cards) -> bool:
    return bool(cards) and HIDDEN not in cards


def hand_part(cards: Cards, name: str = "", up: Cards = ()) -> list[Part]:
    return [part(cards=format_cards(cards), name=name, up=format_cards(up))] if cards else []
