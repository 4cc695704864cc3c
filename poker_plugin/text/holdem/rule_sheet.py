"""The rules of Hold'em, with one table's own figures."""

from collections.abc import Mapping

_SHEET = """\
|cTexas Hold'em at {table}|n
You get two cards of your own. Five more are dealt face up for everyone: three on
the flop, one on the turn, one on the river. There is a round of betting before
the flop and after each of these. Win by making everyone else fold, or by showing
the best five of your seven cards.

|cHands|n, best first: straight flush, four of a kind, full house, flush, straight,
three of a kind, two pair, pair, high card. An ace is high, or low in 5-4-3-2-A.
Equal hands split the pot. Suits never break a tie.

|cBlinds.|n The two players after the button must bet {small_blind:,} and {big_blind:,}.{antes}
The button moves on each hand.

|cBetting.|n In your turn |wcheck|n, |wbet|n, |wcall|n, |wraise|n or |wfold|n.
An amount is your total for the round: raise 20 means to 20 in all.
{betting}
You can always call with what you have left, and are then all-in: from each
opponent you can win as much as you put in, and the rest goes to a side pot.

|cShowdown.|n The last to bet on the river shows first. A hand that can win is
shown for you; a beaten one you may |wshow|n or |wmuck|n.

|cThe table.|n {seats} seats, buy-in {min_buy_in:,} to {max_buy_in:,}, {clock} seconds a turn.
Out of time, you check if you can and fold if not. Twice in a row marks you away.
Leaving folds your hand, unless you are all-in. Who comes back within an hour
brings the chips that they left with."""
_RAKE = """

|cRake.|n Once there is a flop, the house takes {rake}% of the pot from its winners,
rounded down, and at most {rake_cap:,} a hand."""

_BETTING = {
    "no-limit": "This table is no-limit: bet from {big_blind:,} up to your whole stack.\n"
    "A raise adds at least as much as the last bet or raise did.",
    "pot-limit": "This table is pot-limit: bet from {big_blind:,} up to the size of the pot.\n"
    "A raise adds at least as much as the last one, and at most the pot after your call.",
    "fixed-limit": "This table is fixed-limit: bets and raises are {big_blind:,}, and twice that\n"
    "on the turn and river. A round has at most {max_raises} raises, unless only two are left.",
}


def rule_sheet(table: str, rules: Mapping[str, object]) -> str:
    antes = " Everyone antes {ante:,}.".format(**rules) if rules["ante"] else ""
    betting = _BETTING[str(rules["limit"])].format(**rules)
    sheet = _SHEET + _RAKE if rules["rake"] else _SHEET
    return sheet.format(table=table, antes=antes, betting=betting, **rules)
