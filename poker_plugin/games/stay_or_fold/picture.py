"""Stay or Fold in the web client: two opponents, a board and the bankroll."""

from poker_plugin.engine.cards import Cards, format_cards
from poker_plugin.engine.protocol import Option
from poker_plugin.engine.rankings import High, best_of
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.games.stay_or_fold.hand import stage_due
from poker_plugin.table.view import SeatRow
from poker_plugin.text.web.controls import CALL, FREE
from poker_plugin.text.web.parts import Part, hand_part, is_face_up, part
from poker_plugin.text.web.picture import MatchPicture

_STAGES = ("", "flop", "turn", "river", "showdown")


class StayOrFoldPicture(MatchPicture[StayOrFold]):
    def match(self, row: SeatRow, house: SeatRow, timed: bool) -> Part:
        board, game, rivals = house.board, self.view.rules, [house.cards[:2], house.cards[2:]]
        shown = [row.cards, *rivals] if is_face_up(house.cards) else []
        best = best_of([High().best(cards, board) for cards in shown])
        hands = [hand for cards in rivals for hand in self._hand(cards, board)]
        return part(
            house=part(name=self.viewer.name(house.player), hands=hands),
            seats=[self.seat(row, self._hand(row.cards, board), timed)],
            board=format_cards(board),
            spaces=5,
            pot=house.pot and self.label("paid", amount=house.pot, prize=game.prize),
            five=format_cards(sorted({card for each in best for card in each.cards})),
            bar=[row.stack, game.goal, self.label("bankroll", amount=row.stack, goal=game.goal)],
        )

    def option_label(self, option: Option) -> str:
        if option.verb not in ("call", "check"):
            return super().option_label(option)
        stage = self.label(_STAGES[stage_due(self.view.board)])
        return self.label(f"stay_{option.verb}", amount=option.min, stage=stage)

    def slot(self, option: Option) -> int:
        """Each payment is dearer than the last, so it is never offered where that was."""
        if option.verb not in ("call", "check"):
            return super().slot(option)
        return FREE if stage_due(self.view.board) % 2 else CALL

    def cost(self, option: Option) -> int:
        next_hand = option.verb == "deal" and self.view.in_match
        return self.view.rules.costs[0] if next_hand else super().cost(option)

    def _hand(self, cards: Cards, board: Cards) -> list[Part]:
        made = [High().best(cards, board)] if board and is_face_up(cards) else []
        return hand_part(cards, self.viewer.hands(made, in_full=False))
