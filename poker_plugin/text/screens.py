"""The whole table on one screen."""

from poker_plugin.engine.cards import HIDDEN
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.prompts import prompt
from poker_plugin.text.table_view import SeatRow, Stakes, TableView
from poker_plugin.text.wording import say


def stakes_line(stakes: Stakes) -> str:
    return say("stakes_ante" if stakes.ante else "stakes", **stakes._asdict())


def table_screen(view: TableView, style: Style) -> str:
    lines = [say("title", table=view.name, stakes=stakes_line(view.stakes))]
    if view.button is not None:
        state = say("hand_running" if view.running else "hand_over", number=view.hand, pot=view.pot)
        board = say("board", cards=show_cards(view.board, style)) if view.board else ""
        lines.append(f"{state} {board}".rstrip())
    name_width = max((len(row.name) for row in view.seats), default=0)
    stack_width = max((len(f"{row.stack:,}") for row in view.seats), default=0)
    for row in view.seats:
        notes = _notes(view, row)
        if style is Style.WORDS:
            cards = [show_cards(row.cards, style)] if row.cards and HIDDEN not in row.cards else []
            facts = ", ".join([say("row_chips", amount=row.stack), *notes, *cards])
            lines.append(say("seat_in_words", seat=row.seat, name=row.name, facts=facts))
        else:
            columns = f"{row.seat:>3}  {row.name:<{name_width}}  {row.stack:>{stack_width},}"
            shown = show_cards(row.cards, style) or "     "
            lines.append(f"{columns}  {shown}  {', '.join(notes)}".rstrip())
    if not view.seats:
        lines.append(say("nobody_seated"))
    if view.you in view.turn:
        lines.append(prompt(view, style))
    return "\n".join(lines)


def _notes(view: TableView, row: SeatRow) -> list[str]:
    notes = {
        "you": row.seat == view.you,
        "button": row.seat == view.button,
        "bet": row.bet,
        row.status: bool(row.status),
        "added": row.added,
        "turn": row.seat in view.turn,
    }
    return [say(f"row_{key}", amount=value) for key, value in notes.items() if value]
