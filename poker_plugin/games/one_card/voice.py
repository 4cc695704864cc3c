"""What a table of one-card poker says."""

from poker_plugin.engine.house import in_units
from poker_plugin.games.one_card.game import FIRST_ANTE, TOP_ANTE, OneCard
from poker_plugin.table.view import TableView
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.match_voice import MatchVoice
from poker_plugin.text.viewer import Viewer


class OneCardVoice(MatchVoice[OneCard]):
    sections = ("one-card", "house")

    def __init__(self, game: type[OneCard]) -> None:
        super().__init__(game)
        self.verbs += ("allin",)

    def stakes(self, rules: OneCard, words: Catalogue) -> str:
        return words.say("stakes", dealer=rules.dealer)

    def ear_prompt(self, view: TableView[OneCard], viewer: Viewer) -> str:
        return self.brief_prompt(view, viewer)  # the one card has only just been read out

    def how_to_play(self, rules: OneCard, words: Catalogue) -> str:
        start, first, top = (in_units(n, rules.places) for n in (rules.start, FIRST_ANTE, TOP_ANTE))
        opener = words.say("rules_opener_drawn" if rules.stake else "rules_opener_alternates")
        dealer = words.say(f"rules_{rules.dealer}")
        return words.say("rules", start=start, first=first, top=top, opener=opener, dealer=dealer)
