"""Telling a player what they must decide, and what they may do after a refusal."""

from collections.abc import Sequence

from poker_plugin.engine import describe
from poker_plugin.engine.protocol import Option, Refusal
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.table_view import TableView
from poker_plugin.text.wording import duration, explain, listing, say


def prompt(view: TableView, style: Style) -> str:
    """All that a decision needs."""
    return say(
        "prompt_showdown" if view.option("muck") else "prompt",
        time=duration(view.seconds) if style is Style.WORDS else f"{view.seconds} s",
        holding=holding(view, style),
        pot=view.pot,
        stack=view.row(view.you).stack,
        options=choices(view.options, style),
    )


def holding(view: TableView, style: Style) -> str:
    """The viewer's own cards, and what they make."""
    cards = view.row(view.you).cards if view.you else ()
    if not cards:
        return say("no_cards")
    return say(
        "holding_with_board" if view.board else "holding",
        cards=show_cards(cards, style),
        hand=describe(cards + view.board, kicker=False),
        board=show_cards(view.board, style),
    )


def choices(options: Sequence[Option], style: Style) -> str:
    """Options as the words to type, with folding last."""
    words = []
    for verb, least, most in sorted(options, key=lambda option: option.verb == "fold"):
        span = f" {least:,}" if least else ""
        if most > least:
            span += f" to {most:,}" if style is Style.WORDS else f"-{most:,}"
        words.append(verb + span)
    return listing(words, "or")


def refused_move(refusal: Refusal, view: TableView, style: Style) -> str:
    """One line with the cause, and what is allowed now."""
    if refusal.key == "amount_low":
        others = [option for option in view.options if option.verb != refusal.facts["verb"]]
        return f"{explain(refusal)} {say('you_can_also', options=choices(others, style))}"
    if view.options:
        return f"{explain(refusal)} {say('you_can', options=choices(view.options, style))}"
    if view.running and not view.turn:
        return explain(Refusal("betting_over"))
    if not view.turn:
        return say("between_hands" if view.dealing_soon else "no_hand")
    me = view.row(view.you)
    key = "waiting_for" if me.playing else "folded_waiting_for" if me.cards else "out_waiting_for"
    return f"{explain(refusal)} {say(key, name=view.row(view.turn[0]).name)}"
