"""What a table of one-card poker says."""

from poker_plugin.engine.protocol import Action, Refusal
from poker_plugin.games.house import MatchGame
from poker_plugin.games.one_card.game import FIRST_ANTE, TOP_ANTE, OneCard
from poker_plugin.text.amounts import in_units
from poker_plugin.text.house.match_voice import MatchVoice
from poker_plugin.text.table_view import TableView


class OneCardVoice(MatchVoice):
    sections = ("one-card", "house")

    def __init__(self, game: type[MatchGame]) -> None:
        super().__init__(game)
        self.verbs += ("allin",)

    def stakes(self, rules: MatchGame) -> str:
        assert isinstance(rules, OneCard)
        return self.say("stakes", dealer=rules.dealer)

    def how_to_play(self, rules: OneCard) -> str:
        start, first, top = (in_units(n, rules.places) for n in (rules.start, FIRST_ANTE, TOP_ANTE))
        opener = self.say("rules_opener_drawn" if rules.stake else "rules_opener_alternates")
        dealer = self.say(f"rules_{rules.dealer}")
        return self.say("rules", start=start, first=first, top=top, opener=opener, dealer=dealer)

    def interpret(self, view: TableView, verb: str, typed: str) -> Action:
        if verb != "allin":
            return super().interpret(view, verb, typed)
        if typed:
            raise Refusal("no_arguments", verb=verb, typed=typed)
        return super().interpret(view, "call" if view.option("call") else "bet", "all")
