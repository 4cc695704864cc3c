"""The buttons under the felt. Each move is sent as a click, so a stale one does nothing."""

from contextlib import suppress

from poker_plugin.engine.protocol import Option, Refusal
from poker_plugin.games.house import MatchGame
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.games.stay_or_fold.hand import stage_due
from poker_plugin.text.clicks import click
from poker_plugin.text.table_view import HOUSE_SEAT, TableView
from poker_plugin.text.voice import Voice
from poker_plugin.text.web.parts import Part, label, part

_NAMED = ("fold", "check", "call", "bet", "raise", "show", "muck", "deal")
_GIVING_UP = ("fold", "muck")
_POT_SHARES = {"half": "half", "three_quarters": "3/4 pot", "whole_pot": "pot"}
_STAGES = ("", "flop", "turn", "river", "showdown")
_MULTIPLES = 2, 5, 10  # of Pai Gow's smallest bet


def controls(view: TableView, voice: Voice) -> Part:
    if view.option("split") and isinstance(view.rules, PaiGow):
        ways = [_move(view, label(f"split_{way}"), f"split {way}") for way in ("house", "best")]
        return part(say=label("pick_low"), pick=click(view, "split"), buttons=ways)
    ranged = next((option for option in view.options if option.max > option.min), None)
    if isinstance(view.rules, PaiGow):
        ranged = view.option("bet")
    fixed = sorted(view.options, key=lambda option: option.verb not in _GIVING_UP)
    buttons = [_option(view, option) for option in fixed if option is not ranged]
    return part(
        say="" if view.options else _waiting(view),
        buttons=_time_bank(view) + buttons + _out_of_turn(view),
        wager=ranged and _wager(view, voice, ranged),
    )


def _option(view: TableView, option: Option) -> Part:
    verb, amount = option.verb, view.amount(option.min)
    words = f"{_verb(verb)} {amount:,}" if option.min else _verb(verb)
    if verb == "deal" and isinstance(view.rules, MatchGame) and not view.in_match:
        words = label("new_match_for" if view.rules.stake else "new_match", amount=view.rules.stake)
    elif isinstance(view.rules, StayOrFold) and verb in ("call", "check"):
        words = label(f"stay_{verb}", amount=amount, stage=label(_STAGES[stage_due(view.board)]))
    return _move(view, words, f"{verb} {amount}" if option.max > option.min else verb)


def _wager(view: TableView, voice: Voice, option: Option) -> Part:
    sizes = {option.min: "min"}
    if isinstance(view.rules, PaiGow):
        sizes |= {option.min * times: "" for times in _MULTIPLES if option.min * times < option.max}
    else:
        for name, typed in _POT_SHARES.items():
            with suppress(Refusal):  # not every game reads every share
                sizes.setdefault(voice.interpret(view, option.verb, typed).amount, name)
    own = view.row(view.you)
    sizes[option.max] = "all_in_size" if option.max == own.stack + own.bet else "max"
    return part(
        label=_verb(option.verb),
        command=click(view, option.verb),
        places=view.places,
        sizes=[
            [label(name) if name else f"{chips:,}", chips]
            for chips, name in sorted(sizes.items())
            if chips is not None
        ],
        sides=_side_bets(view.rules) if isinstance(view.rules, PaiGow) else None,
        remember=isinstance(view.rules, PaiGow),
    )


def _side_bets(game: PaiGow) -> list[list[object]]:
    """Each with its name, the word that is typed for it, and its largest stake."""
    limits = {"fortune": game.max_side, "ace_high": game.max_side, "progressive": 1}
    return [[label(bet), bet, most] for bet, most in limits.items() if getattr(game, bet)]


def _out_of_turn(view: TableView) -> list[Part]:
    if not view.you or view.paused:
        return []
    own = view.row(view.you)
    cannot_bet = isinstance(view.rules, PaiGow) and not (view.running or view.options or own.bet)
    if own.status == "away" or cannot_bet or (own.status == "out_of_chips" and not view.tournament):
        verb = "back" if own.status == "away" else "rebuy"
        return [part(label=label(verb), command=f"poker {verb}")]
    return [] if view.owed is None or view.options else _in_advance(view, view.owed)


def _in_advance(view: TableView, owed: int) -> list[Part]:
    """Each of these is a switch. The one that is on stays, so that it can be switched off."""
    offered = {"fold": 0, "call": owed} if owed else {"check/fold": 0, "check": 0}
    if view.plan:
        offered[view.plan.verb] = view.plan.max
    switches = []
    for verb, limit in offered.items():
        on = bool(view.plan and view.plan.verb == verb)
        move = "off" if on else f"{verb} {limit}" if limit else verb
        words = label(f"next_{verb.replace('/', '_')}", amount=limit)
        switches.append(_move(view, words, f"next {move}") | {"on": on})
    return switches


def _time_bank(view: TableView) -> list[Part]:
    if not view.time_bank or view.you not in view.turn:
        return []
    return [_move(view, label("time", seconds=view.time_bank), "time") | {"minor": True}]


def _waiting(view: TableView) -> str:
    if view.paused:
        return label("paused")
    if view.running or view.turn:
        names = [row.name for row in view.seats if row.seat in view.turn and row.seat != HOUSE_SEAT]
        return label("waiting_for", names=", ".join(names)) if names else ""
    if (standing := view.tournament) and standing.stage == "over":
        return label("tournament_over")
    if standing and standing.stage == "registering" and standing.seconds is not None:
        return label("tournament_soon")
    return label("dealing_soon" if view.dealing_soon else "waiting")


def _move(view: TableView, words: str, move: str) -> Part:
    return part(label=words, command=click(view, move), quiet=move in _GIVING_UP)


def _verb(verb: str) -> str:
    return label(verb) if verb in _NAMED else verb.capitalize()
