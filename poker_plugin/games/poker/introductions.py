"""A game or a rotation in a line or two, for someone who knows only Hold'em."""

from typing import cast

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.rankings import Ranking
from poker_plugin.engine.settings import values_of
from poker_plugin.engine.variant import Variant
from poker_plugin.games.poker.rule_sheet import bets
from poker_plugin.table.poker.menu import Leg, Mix
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.view import AnyView, Stakes
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.viewer import Viewer


def game_and_stakes(rules: PokerRules, stakes: Stakes, words: Catalogue) -> str:
    variant = rules.game.variant
    keys = ["stakes_no_blinds" if not variant.has_button else "stakes_button_blind"]
    keys = ["stakes"] if variant.has_blinds else keys
    keys += ["stakes_ante"] * bool(stakes.ante) + ["stakes_bring_in"] * bool(stakes.bring_in)
    facts = values_of(rules) | stakes._asdict() | {"game": variant.title}
    facts["bets"] = bets(rules, stakes)
    return ", ".join(words.say(key, you=False, **facts) for key in keys)


def notice(key: str, rules: PokerRules, facts: dict[str, object], words: Catalogue) -> str:
    """One of the table's that is about a game, and so has its rules among the facts."""
    if key == "rotation":
        return outline(rules.whole_mix, words)
    if key == "new_variant":
        stakes = game_and_stakes(rules, cast(Stakes, facts["stakes"]), words)
        return words.say(key, stakes=stakes)
    return words.say(key, you=False, wins=what_wins(rules.game.variant, words), **facts)


def what_wins(variant: Variant, words: Catalogue) -> str:
    """Which cards a player gets, and then how they are ranked."""
    first, *second = variant.rankings
    facts = {
        "own": variant.own_cards,
        "shared": variant.board_cards,
        "up": sum(street.up for street in variant.streets),
        "draws": variant.draws,
        "hole": first.from_hole,
        "rest": first.size - (first.from_hole or 0),
        "qualifier": second and second[0].qualifier,
    }
    draws = "draws" if variant.draws > 1 else "draw"
    keys = [
        "from_hole" if first.from_hole else "board" if variant.board_cards else "",
        "up" if variant.has_up_cards else draws if variant.draws else "",
    ]
    keys = [*filter(None, keys)] or ["own"]
    keys += _split(first, second[0]) if second else [first.key]
    return " ".join(words.say(f"wins_{key}", you=False, **facts) for key in keys)


def title(mix: Mix, words: Catalogue) -> str:
    return words.term(mix.title) if mix.title else words.say("mixed_games")


def outline(mix: Mix, words: Catalogue) -> str:
    if mix.chosen:
        return words.say("rotation_chosen", game=title(mix, words))
    games = words.listing([name_of(leg, words) for leg in mix.legs], "and")
    return words.say("rotation", game=title(mix, words), games=games)


def name_of(leg: Leg, words: Catalogue) -> str:
    """With its limit, where that is not the usual one, or where Hold'em has to be told apart."""
    if leg.limit is leg.variant.limit and not leg.variant.two_and_five:
        return words.term(leg.variant.title)
    return words.say("game_with_limit", limit=leg.limit.value, game=leg.variant.title)


def what_is_next(view: AnyView, viewer: Viewer) -> str:
    if not (now := view.rotation) or not (now.left or view.running):
        return ""
    key = (
        "after_this_hand" if not now.left else "after_one_hand" if now.left == 1 else "after_hands"
    )
    when = viewer.say(key, count=now.left)
    if now.chooser:
        name = viewer.name(view.row(now.chooser).player)
        return viewer.say("next_chooser", you=now.chooser == view.you, name=name, when=when)
    game = name_of(Leg(now.next, Limit(now.next_limit)), viewer.words)
    return viewer.say("next_game", game=game, when=when)


def _split(high: Ranking, low: Ranking) -> list[str]:
    keys = ["hi_lo"] if low.qualifier else ["halves", f"{low.key}_half"]
    return keys if high.key == "high" else [high.key, *keys]
