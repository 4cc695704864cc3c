"""`poker hint` and `poker odds`."""

from collections.abc import Iterator

from poker_plugin.engine.cards import format_cards
from poker_plugin.engine.protocol import Action, Refusal
from poker_plugin.engine.variant import Variant
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.view import TableView
from poker_plugin.text.chances import own_equity, percent
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import Advice, Adviser


def hint(view: TableView[PokerRules], adviser: Adviser) -> None:
    if not view.rules.hints:
        raise Refusal("hints_off")
    if not any(map(view.option, ("fold", "draw", "bring"))):
        raise Refusal("hint_no_turn")
    advice = adviser.ask_the_shark()
    adviser.tell(lambda viewer: advice_in_words(advice, viewer))


def odds(view: TableView[PokerRules], adviser: Adviser) -> None:
    """A player's equity against unknown hands, and the price of a call."""
    if not view.rules.odds:
        raise Refusal("odds_off")
    if not (me := view.row(view.you)).playing:
        raise Refusal("odds_no_hand")
    opponents = sum(row.playing for row in view.seats) - 1

    def words(share: float, exact: bool, viewer: Viewer) -> str:
        lines = [own_equity(share, exact, opponents, viewer.say("pot_only"), viewer.words)]
        lines += map(viewer.say, _suppositions(view.variant) if view.variant else ())
        if option := view.option("call"):
            # A short stack cannot win the part of a bet that it does not match.
            call = option.min
            pot = view.pot - sum(max(0, row.bet - me.bet - call) for row in view.seats)
            needed = percent(call / (pot + call), viewer.words)
            lines.append(viewer.say("pot_odds", call=call, pot=pot, ratio=pot / call, share=needed))
        return "\n".join(lines)

    adviser.weigh(opponents, words)


def _suppositions(variant: Variant) -> Iterator[str]:
    """The keys of what a player should know of how their odds are worked out."""
    if len(variant.rankings) > 1:
        yield "equity_halves"
    if variant.has_up_cards:
        yield "equity_up_cards"
    if variant.draws:
        yield "equity_draws"


def advice_in_words(advice: Advice, viewer: Viewer) -> str:
    # An estimate is never called certain.
    shares = {"equity": advice.equity, "price": advice.price, "place": advice.place}
    facts = {name: f"{min(max(share, 0.01), 0.99):.0%}" for name, share in shares.items()}
    reason = viewer.say(f"advice_{advice.reason}", you=False, **facts)
    words = viewer.say("advice", move=_typed(advice.action, viewer), reason=reason)
    if not advice.otherwise:
        return words
    return f"{words} {viewer.say('advice_otherwise', move=_typed(advice.otherwise, viewer))}"


def _typed(action: Action, viewer: Viewer) -> str:
    if action.verb == "draw":
        return viewer.words.typed(f"draw {format_cards(action.cards) or 'none'}")
    return viewer.words.typed(f"{action.verb} {action.amount:,}" if action.amount else action.verb)
