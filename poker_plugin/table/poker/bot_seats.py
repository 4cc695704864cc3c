"""A computer player in its seat: its pauses and moves, what it learns, and what it costs."""

from collections.abc import Mapping
from itertools import count
from operator import index
from zlib import crc32

from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.pots import apportion
from poker_plugin.engine.protocol import Action, validate
from poker_plugin.table.pace import Pace
from poker_plugin.table.poker.roster import SUFFIX, Bot
from poker_plugin.table.poker.state import PokerDeal, PokerStep
from poker_plugin.table.state import Player, Table
from poker_plugin.table.step import Habits, TableStep


def new_player(table: Table, name: str) -> Player:
    """A computer player's id lasts for as long as it has its seat."""
    used = {seat.player.id for seat in table.seats}
    return Player(next(number for number in count(-1, -1) if number not in used), name, seen=True)


def may_sit(step: TableStep, bot: Bot) -> bool:
    """The game has its say over an NPC, as over anyone."""
    return not bot.npc or not step.refusal_of(Player(bot.npc, ""), "npc")


def pause(deal: PokerDeal, pace: Pace) -> float:
    """Uneven, and longer over a raise. It depends on no card, so it gives nothing away."""
    whim = crc32(b"%d %d" % (deal.number, len(deal.record.moves)))
    longest = 1.0 if deal.hand.round.standing.aggressor is None else 2.5
    return pace.bot_pause * longest * (0.5 + whim % 51 / 100)


def decide(step: PokerStep, deal: PokerDeal) -> Action:
    """The policy may be the owner's. If it fails, the seat does what a time-out would."""
    position, context = deal.hand.turn[0], step.context
    name = deal.entrants[position].player.name
    level = step.table.rules.named_bots.get(name, Bot("regular")).level
    try:
        known = deal.record, habits(step.table, deal), step.first.contest(deal)
        action = context.bots.decide(level, name.removesuffix(SUFFIX), *known, context.rng)
        return checked(deal.hand, action)
    except Exception as error:
        step.faults.append((f"The computer player {name} ({level}) made no legal move", error))
        return deal.hand.default(position)


def checked(hand: PokerHand, action: object) -> Action:
    """What a policy returned, as a plain move that can be made and stored, or else an error."""
    if not isinstance(action, Action):
        raise TypeError(f"it returned a {type(action).__name__}, not an Action")
    if action.verb != "draw":
        return Action(str(action.verb), validate(hand.choices, action) or None)
    draw = Action("draw", action.amount, tuple(map(index, action.cards)))
    hand.apply(hand.turn[0], draw)
    return Action("draw", cards=draw.cards)


def learn(step: PokerStep, deal: PokerDeal) -> None:
    """Count the bets of a finished hand, if there is a computer player or a hint to use them."""
    if any(each.player.bot for each in deal.entrants) or step.table.rules.hints:
        counted = step.context.bots.learn(deal.record, habits(step.table, deal))
        for entrant, own in zip(deal.entrants, counted, strict=True):
            if not entrant.gone and (seat := step.table.seat_of(entrant.player.id)):
                step.put(seat._replace(habits=tuple(own)))


def habits(table: Table, deal: PokerDeal) -> Habits:
    seats = [table.seat_of(entrant.player.id) for entrant in deal.entrants]
    return [seat.habits if seat else () for seat in seats]


def from_the_house(nets: Mapping[Player, int]) -> dict[Player, int]:
    """What the house loses is shared among the people who won, and the other way round."""
    people = {player: won for player, won in nets.items() if not player.bot}
    if not (lost := sum(people.values())):
        return {}
    sign = 1 if lost > 0 else -1
    shares = apportion(abs(lost), [max(0, sign * won) for won in people.values()])
    return {each: sign * chips for each, chips in zip(people, shares, strict=True)}
