"""What a table of one-card poker says."""

from typing import ClassVar

from poker_plugin.engine.protocol import Action, Refusal
from poker_plugin.games.house import MatchGame
from poker_plugin.games.one_card.game import FIRST_ANTE, TOP_ANTE, OneCard
from poker_plugin.text.amounts import in_units
from poker_plugin.text.house.match_voice import MatchVoice
from poker_plugin.text.table_view import TableView

_RULES = """\
You and the dealer start with {start} each. Both ante, and get one card each. You
see the dealer's card and not your own, and the dealer sees only yours. The higher
rank wins, with the ace high; equal ranks split the pot.

|cBetting.|n The opener may |wcheck|n, which shows both cards at once, or |wbet|n up to the
smaller stack, as in |wbet 2.50|n. The other side may then |wcall|n or |wfold|n. Nobody
raises. Both cards are shown at the end, even after a fold.
{opener}

|cThe ante|n starts at {first}, and rises by 15% a hand up to {top}. The match ends
when one side has nothing left.

|cThe dealer|n {dealer}"""
_OPENERS = {
    False: "You open the first hand, and then it is each side's turn.",
    True: "Who opens is drawn after the ante, in every hand.",
}
_DEALERS = {
    "classic": "is the classic one, whose bets say a lot about your card.",
    "shark": "is the shark, who bluffs, and cannot be beaten in the long run.",
}


class OneCardVoice(MatchVoice):
    own_messages: ClassVar = {
        "ante": "{name} and the dealer ante {amount:,} each.",
        "ante.you": "You and the dealer ante {amount:,} each.",
        "house_ante": "",
        "house_card": "The dealer's card is {cards}.",
        "show": "{name}'s card was {cards}.",
        "show.you": "Your card was {cards}.",
        "house_show": "",
        "bluff": "{name} was bluffing.",
        "bluff.you": "Your bluff worked!",
        "house_bluff": "The dealer was bluffing!",
        "match_holding": "Your card was {cards}.",
        "match_facing": "The dealer's card is {cards}.",
        "prompt": "|yYour turn|n ({time}). {holding} You cannot see your own. "
        "Pot {pot:,}, your stack {stack:,}.\n  {options}",
        "not_an_option.fold": "There is no bet to fold to.",
        "not_an_option.bet": "Nobody raises in this game.",
    }

    def __init__(self, game: type[MatchGame]) -> None:
        super().__init__(game)
        self.verbs += ("allin",)

    def stakes(self, rules: MatchGame) -> str:
        assert isinstance(rules, OneCard)
        return f"one-card poker against the {rules.dealer} dealer"

    def how_to_play(self, rules: OneCard) -> str:
        start, first, top = (in_units(n, rules.places) for n in (rules.start, FIRST_ANTE, TOP_ANTE))
        opener, dealer = _OPENERS[rules.stake > 0], _DEALERS[rules.dealer]
        return _RULES.format(start=start, first=first, top=top, opener=opener, dealer=dealer)

    def interpret(self, view: TableView, verb: str, typed: str) -> Action:
        if verb != "allin":
            return super().interpret(view, verb, typed)
        if typed:
            raise Refusal("no_arguments", verb=verb, typed=typed)
        return super().interpret(view, "call" if view.option("call") else "bet", "all")
