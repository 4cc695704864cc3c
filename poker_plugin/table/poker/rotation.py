"""Which game a table deals next. In a rotation, each lasts for one hand per seated player."""

from dataclasses import replace

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table.poker.button import clockwise
from poker_plugin.table.poker.menu import Leg
from poker_plugin.table.poker.state import PokerState, PokerStep, Rotation
from poker_plugin.table.state import Seat
from poker_plugin.table.view import Rotating


def prepare(step: PokerStep) -> None:
    """Between hands, once there will be another: move on if that is due, and tell the table."""
    table = step.table
    before, mix = table.rotation, table.rules.mix
    starts = before.setting != table.rules.variant
    if not starts and not (mix.rotates and before.played >= len(table.seats)):
        return
    place, chooser = 0 if starts else (before.place + 1) % len(mix.legs), _next_chooser(table)
    picked = chooser and _offered(table, chooser.choices.game)
    if chooser and picked:
        step.put(chooser._replace(choices=chooser.choices.having("game", "")))
        place = _place(table, picked)
    game, number = str(picked or mix.legs[place]), chooser.number if chooser else 0
    step.table = replace(step.table, rotation=Rotation(table.rules.variant, game, place, 0, number))
    if mix.rotates or before.setting:
        _announce(step, chooser if picked else None)


def count_hand(step: PokerStep) -> None:
    """As it is dealt. Whoever chooses next is told at a game's first hand, and at its last."""
    table = step.table
    if not table.rules.mix.rotates:
        return
    played, chooser = table.rotation.played + 1, _next_chooser(table)
    step.table = replace(table, rotation=table.rotation._replace(played=played))
    if chooser and not chooser.choices.game and played in (1, len(table.seats)):
        step.tell(chooser.player, "choose_next", game=status(step.table).next)


def welcome(step: PokerStep, player_id: int) -> None:
    """Tell a newcomer what wins here, unless it is Hold'em, or the table is about to say."""
    table, player = step.table, step.seat_of(player_id).player
    mix = table.rules.mix
    if mix.rotates:
        step.tell(player, "rotation", rules=table.playing)
    elif not table.rotation.setting:
        step.table = replace(table, rotation=Rotation(table.rules.variant))
    if mix.rotates and table.rotation.setting != table.rules.variant:
        if mix.chosen:
            step.tell(player, "choose_first")
    elif mix.rotates or not table.playing.game.variant.two_and_five:
        step.tell(player, "playing_here", game=table.playing.game.variant, rules=table.playing)


def choose(step: PokerStep, player_id: int, typed: str) -> None:
    """A choice is kept for its player's turn. The chooser may change a game until it is dealt."""
    table, seat = step.table, step.seat_of(player_id)
    if not table.rules.mix.chosen:
        raise Refusal("choose_not_here")
    if not (leg := _offered(table, typed)):
        names = ", ".join(map(str, table.rules.mix.legs))
        raise Refusal("choose_unknown" if typed else "choose_usage", typed=typed, words=names)
    now = table.rotation
    if (now.setting, now.played, now.chooser) == (table.rules.variant, 0, seat.number) and (
        table.next_deal is not None
    ):
        step.table = replace(table, rotation=now._replace(game=str(leg), place=_place(table, leg)))
        _announce(step, seat)
    else:
        step.put(seat._replace(choices=seat.choices.having("game", str(leg))))
        step.confide(seat.player, "chosen_for_later", game=leg.variant)


def status(table: PokerState) -> Rotating:
    """Of a table that rotates. A player's choice is their own until it is dealt."""
    mix, chooser = table.rules.mix, _next_chooser(table)
    now = table.rotation if table.rotation.setting == table.rules.variant else Rotation()
    left = max(0, len(table.seats) - now.played) if now.setting else 0
    following = mix.legs[(now.place + 1) % len(mix.legs)]
    return Rotating(left, following.variant, following.limit, chooser.number if chooser else None)


def _announce(step: PokerStep, chooser: Seat | None) -> None:
    table = step.table
    if chooser:
        step.announce("chooses", chooser.player, game=table.playing.game.variant)
    step.announce("new_variant", rules=table.playing, stakes=table.stakes)
    step.announce("what_wins", rules=table.playing)


def _next_chooser(table: PokerState) -> Seat | None:
    """The marker starts with someone who has a choice ready, and passes over the absent."""
    if not table.rules.mix.chosen:
        return None
    able = [seat for seat in table.seats if seat.present and not table.folds(seat)]
    if table.rotation.setting != table.rules.variant:
        return max(able, key=lambda seat: bool(seat.choices.game), default=None)
    return next(iter(clockwise(able, after=table.rotation.chooser)), None)


def _offered(table: PokerState, typed: str) -> Leg | None:
    leg = table.rules.menu.leg(typed) if typed else None
    return (
        leg if leg and any(leg.variant is each.variant for each in table.rules.mix.legs) else None
    )


def _place(table: PokerState, leg: Leg) -> int:
    return [each.variant for each in table.rules.mix.legs].index(leg.variant)
