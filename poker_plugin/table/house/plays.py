"""A hand against the house at a table: its moves, its clock, and who hears of it.

Each function returns the play as it then is. Its caller keeps that, and pays out one that is over.
"""

from collections.abc import Sequence
from math import inf

from poker_plugin.engine.protocol import Action, Events, Move
from poker_plugin.games.house import HouseGame, MatchGame, Setup, Terms
from poker_plugin.games.house_record import HouseRecord
from poker_plugin.table import absence
from poker_plugin.table.house.state import Play
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Entrant, Table
from poker_plugin.table.step import AnyStep, Report, Result, Staged


def deal(
    step: AnyStep, game: HouseGame, entrants: Sequence[Entrant], house: int, terms: Terms
) -> Play:
    """Deal the table's next hand, whose number its caller has announced."""
    stacks = (*(entrant.stake for entrant in entrants), house)
    setup = Setup(stacks, game.new_deck(step.context.shuffle), terms)
    hand, events = game.deal(setup)
    step.change(hands=step.table.hands + 1)
    play = Play(step.table.hands, tuple(entrants), HouseRecord(game, setup), hand, step.context.now)
    return _told(step, play, events)


def move(step: AnyStep, play: Play, place: int, action: Action) -> Play:
    hand, events = play.hand.apply(place, action)
    record = play.record._replace(moves=(*play.record.moves, Move(place, action)))
    # Where several decide at once, one's move gives the others no more time.
    if not set(hand.turn) < set(play.hand.turn):
        play = play._replace(since=step.context.now, reminders=0)
    return _told(step, play._replace(record=record, hand=hand), events)


def play_out(step: AnyStep, play: Play, place: int) -> Play:
    """Decide for someone who is leaving as their clock would, with no wait for the house."""
    while due := [each for each in play.hand.turn if each in (place, len(play.entrants))]:
        play = move(step, play, due[0], _automatic_action(step, play, due[0]))
    return play


def catch_up(step: AnyStep, play: Play) -> Play:
    """Make the moves that are due, and then prompt or warn whoever is waited for."""
    now, pace = step.context.now, step.context.pace
    while due := [at for at in play.hand.turn if deadline(step.table, play, at, pace) <= now]:
        place = due[0]
        if place < len(play.entrants) and deadline(step.table, play, place, pace) > play.since:
            absence.time_out(step, play.entrants[place].player.id)
        play = move(step, play, place, _automatic_action(step, play, place))
    people = _people_awaited(play)
    if not people or (play.reminders and now < _warning_time(play, pace)):
        return play
    for place in people:
        player = play.entrants[place].player
        if play.reminders:
            left = max(1, round(deadline(step.table, play, place, pace) - now))
            step.tell(player, "warning", seconds=left, verb=play.hand.default(place).verb)
        else:
            step.tell(player, "prompt")
    return play._replace(reminders=play.reminders + 1)


def deadline(table: Table, play: Play, place: int, pace: Pace) -> float:
    if place == len(play.entrants):
        return play.since + pace.bot_pause
    entrant = play.entrants[place]
    seat = None if entrant.gone else table.seat_of(entrant.player.id)
    return pace.deadline(seat, play.since, play.game.clock)


def next_deadline(table: Table, play: Play, pace: Pace) -> float:
    times = [deadline(table, play, place, pace) for place in play.hand.turn]
    return min(*times, _warning_time(play, pace))


def restarted(play: Play | None, now: float) -> Play | None:
    return play and play._replace(since=now, reminders=0)


def _warning_time(play: Play, pace: Pace) -> float:
    if play.reminders != 1 or not _people_awaited(play):
        return inf
    return pace.warning_time(play.since, play.game.clock)


def _people_awaited(play: Play) -> list[int]:
    return [place for place in play.hand.turn if place < len(play.entrants)]


def _automatic_action(step: AnyStep, play: Play, place: int) -> Action:
    if place < len(play.entrants):
        return play.hand.default(place)
    return play.game.house_move(play.hand.view(place), play.hand.options(place), step.context.rng)


def _told(step: AnyStep, play: Play, events: Events) -> Play:
    """A round is for the whole table to hear; a match, for its player and the watchers."""
    players = tuple(entrant.player for entrant in play.entrants)
    for event in events:
        hearers = [player for place, player in enumerate(players) if event.reaches(place)]
        hearers += step.table.watchers if event.reaches(None) else ()
        everyone = event.public and not isinstance(play.game, MatchGame)
        to = None if everyone else tuple(player.id for player in hearers)
        step.reports.append(Report(Staged(event, players, play.game), to=to))
    if not play.hand.turn:
        step.finish(play.number, play.entrants, play.record)
        nets = zip(players, play.hand.payoffs(), strict=False)  # without the house's
        step.results.append(Result(play.number, dict(nets)))
    return play
