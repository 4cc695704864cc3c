"""The rules of Face-up Pai Gow, with one table's own figures."""

from collections.abc import Iterator

from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.lines import ACE_HIGH_LINES, FORTUNE_LINES
from poker_plugin.games.pai_gow.settlement import pay
from poker_plugin.text.house.pai_gow_messages import LINES

_RULES = """\
|cFace-up Pai Gow at {table}|n
You and the dealer get seven cards each, from a deck with one joker. Each splits
them into a high hand of five and a low hand of two. The dealer splits first, face
up, by fixed rules. Beat both of the dealer's hands and you win 1 to 1; beat one and
your bet pushes; beat neither and you lose. An exact tie goes to the dealer. If the
dealer has only an ace high, every main bet pushes.

|cHands|n rank as in poker, with five aces on top; a low hand is a pair or two odd
cards. A-2-3-4-5 is the {wheel} straight. The joker is an ace, or completes a
straight or a flush. Your high hand must outrank your low hand: anything else is a
foul, {foul}.

|cBetting.|n |wbet 25|n places a main bet, from {game.min_bet:,} to {game.max_bet:,}. \
A bare |wbet|n repeats your last.
|cSplitting.|n |wsplit Kd 9c|n names your low hand. |wsplit best|n finds the best against this
dealer, and |wsplit house|n splits as the dealer would. After {game.clock} seconds, or if you
leave, the best split is made for you."""
_SIDE_BETS = """
|cSide bets|n depend only on the cards dealt, and pay their highest line alone:
|wbet 25 fortune 5 acehigh 5 progressive|n. Fortune and Ace-high take {game.min_side:,} to \
{game.max_side:,}."""


def rule_sheet(table: str, game: PaiGow) -> str:
    wheel = "lowest" if game.wheel_lowest else "second best"
    foul = "and is refused" if game.foul == "refused" else "and loses the main bet"
    lines = [_RULES.format(table=table, game=game, wheel=wheel, foul=foul)]
    if game.fortune or game.ace_high or game.progressive:
        lines += [_SIDE_BETS.format(game=game), *_pay_tables(game)]
    return "\n".join(lines)


def _pay_tables(game: PaiGow) -> Iterator[str]:
    """In sentences, which a screen reader follows better than columns."""

    def listed(pays: tuple[int, ...]) -> str:
        paid = [line for line in FORTUNE_LINES if pay(pays, line)]
        return "; ".join(f"{LINES[line]} {pay(pays, line):,}" for line in paid)

    if game.fortune:
        yield (
            f"|cFortune|n pays, to 1, for your seven cards: {listed(game.fortune_pays)}. "
            f"Three pair {game.three_pair}."
        )
    if game.fortune and game.envy:
        yield (
            f"|cEnvy|n is paid with {game.envy_minimum:,} or more on Fortune, when another player "
            f"holds: {listed(game.envy_pays)}."
        )
    if game.ace_high:
        odds = zip(ACE_HIGH_LINES, game.ace_high_pays, strict=True)
        yield f"|cAce-high|n pays, to 1: {'; '.join(f'{LINES[line]} {n:,}' for line, n in odds)}."
    if game.progressive:
        share = game.jackpot_growth
        grows = f" {share}% of its stakes go to a jackpot." if share else ""
        yield f"|cProgressive|n costs 1, and pays: {listed(game.progressive_pays)}.{grows}"
