"""The hands and the words of Stay or Fold, whose cards are those of Hold'em."""

from poker_plugin.games.poker.lessons import hands_of
from poker_plugin.games.poker.variants import HOLDEM
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.text.lessons import Page


def stay_or_fold_lesson(game: StayOrFold, page: Page) -> str:
    lines = hands_of(HOLDEM, page.words.say("stakes"), page)
    words = ("kicker", "board", "flop", "drawing_hand", "fold", "showdown", "match", "bankroll")
    return page.whole(lines, words)
