"""The bank's royal flush and bad beat jackpots: feeding them from the rake, and paying them."""

from collections import Counter
from dataclasses import replace

from poker_plugin.engine.evaluator import ACE, Category
from poker_plugin.engine.pots import share
from poker_plugin.engine.protocol import DEALER, Position
from poker_plugin.engine.rankings import High, Made
from poker_plugin.table.cash.state import CashState, CashStep
from poker_plugin.table.poker.state import PokerDeal
from poker_plugin.table.state import Player
from poker_plugin.table.step import BAD_BEAT, JACKPOTS, PURSE, ROYAL, Holder, Tally, Transfer
from poker_plugin.table.view import Jackpots

LEAST_ACCOUNTS = 3  # that are dealt in


def look(step: CashStep) -> None:
    """Other tables feed them too, and win them."""
    now = Jackpots(*map(step.balance, JACKPOTS)) if step.table.rules.has_jackpots else None
    if now != step.table.jackpots:
        step.table = replace(step.table, jackpots=now)


def divide(step: CashStep, rake: int) -> dict[Holder, int]:
    """Where a hand's rake goes. Parts of a chip are carried over, so small rakes count too."""
    if not step.table.rules.has_jackpots:
        return {PURSE: rake}
    chips, cents = divmod(step.table.jackpot_cents + rake * step.table.rules.jackpot, 100)
    step.table = replace(step.table, jackpot_cents=cents)
    smaller_first = sorted(JACKPOTS, key=step.balance)
    legs = dict(zip(smaller_first, share(chips, (0, 1)).values(), strict=True))
    return {holder: n for holder, n in (legs | {PURSE: rake - chips}).items() if n}


def must_show(table: CashState, deal: PokerDeal, position: Position) -> bool:
    """Nobody mucks a jackpot by their clock, or by `poker auto muck`."""
    if not table.rules.jackpot or position == DEALER or not _counts(table, deal):
        return False
    assert deal.hand.showdown
    return position in (_bad_beat(deal, (position, *deal.hand.showdown.shown)) or ())


def pay(step: CashStep, deal: PokerDeal) -> None:
    """Of a hand that is over."""
    if not _counts(step.table, deal):
        return
    assert deal.hand.showdown
    shown, players = deal.hand.showdown.shown, [entrant.player for entrant in deal.entrants]
    for position in shown:
        if _is_royal(_with_both(deal, position)) and (chips := step.balance(ROYAL)):
            _announce(step, "royal", players[position], chips)
            _hand_over(step, deal, ROYAL, {players[position]: chips})
    if (beat := _bad_beat(deal, shown)) and (chips := step.balance(BAD_BEAT)):
        loser, winner = (players[position] for position in beat)
        others = [player for player in players if player not in (loser, winner)]
        shares = Counter({loser: 0, winner: chips // 4})
        shares.update(dict.fromkeys(others, chips // 4 // len(others)))
        shares[loser] = chips - shares.total()
        _announce(step, "bad_beat", loser, chips)
        _hand_over(step, deal, BAD_BEAT, +shares)


def _counts(table: CashState, deal: PokerDeal) -> bool:
    hand = deal.hand
    if not (hand.showdown and table.rules.has_jackpots and hand.layout.variant.two_and_five):
        return False
    players = [entrant.player for entrant in deal.entrants]
    accounts = {player.account for player in players} - {0}
    contested = hand.layout.complete and len(hand.round.live) > 1
    return contested and len(accounts) >= LEAST_ACCOUNTS and not any(each.bot for each in players)


def _best(deal: PokerDeal, position: Position) -> int:
    made = deal.hand.layout.made(position)[0]
    assert made
    return made.value


def _with_both(deal: PokerDeal, position: Position) -> Made | None:
    """A player's hand, if both of their hole cards play in it."""
    made = High(from_hole=2).best(deal.hand.layout.hands[position], deal.hand.board)
    return made if made and made.value == _best(deal, position) else None


def _is_royal(made: Made | None) -> bool:
    return bool(made and made.ranking.unpack(made.value) == (Category.STRAIGHT_FLUSH, (ACE,)))


def _bad_beat(deal: PokerDeal, hands: tuple[Position, ...]) -> tuple[Position, Position] | None:
    """The loser and the winner, if there is one among these hands."""
    if len(hands) < 2:
        return None
    winner, *beaten = sorted(hands, key=lambda at: -_best(deal, at))
    for loser in beaten if _with_both(deal, winner) else ():
        made = _with_both(deal, loser)
        if made and made.category >= Category.FOUR_OF_A_KIND and made.value < _best(deal, winner):
            return loser, winner
    return None


def _announce(step: CashStep, which: str, player: Player, chips: int) -> None:
    step.announce(f"jackpot_{which}", player, amount=chips)
    step.tell_room(f"jackpot_{which}_heard", player, amount=chips)
    step.publish(which, player, amount=chips)


def _hand_over(step: CashStep, deal: PokerDeal, jackpot: Holder, won: dict[Player, int]) -> None:
    """To wallets, so that no stack is taken past the largest buy-in."""
    legs = {Holder("wallet", player.id): chips for player, chips in won.items()}
    step.transfers.append(
        Transfer("jackpot", legs | {jackpot: -sum(won.values())}, str(deal.number))
    )
    for player, chips in won.items():
        step.tallies.append(Tally(player, deal.hand.layout.variant.name, 0, 0, chips))
        step.tell(player, "jackpot_paid", amount=chips)
