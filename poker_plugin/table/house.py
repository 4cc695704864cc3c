"""What the two flows against the house share: `matches` and `rounds`."""

from collections.abc import Mapping, Sequence

from poker_plugin.engine.game import H
from poker_plugin.engine.house import HouseGame, Setup, Terms
from poker_plugin.engine.protocol import Action, Position, Refusal, UnknownRules
from poker_plugin.table.flow import Flow
from poker_plugin.table.pace import Pace, seconds_until
from poker_plugin.table.state import Deal, Entrant, Player, Seat
from poker_plugin.table.step import R, Step, T
from poker_plugin.table.turns import Turns
from poker_plugin.table.view import HOUSE_SEAT, SeatRow, TableView

_OUTDATED = TypeError, Refusal  # a game's author has dropped a setting, or narrowed one


class HouseFlow(Flow[T, R], Turns[T, R, H]):
    """Its rules are the game itself. The house has a hand's last position."""

    setup = Setup

    def stored_rules(self, settings: Mapping[str, object]) -> R:
        """No chip depends on them, since each match and each bet has its own amounts."""
        try:
            return self.rules(**settings)
        except _OUTDATED:
            return self.rules()

    def stored_game(self, name: str, version: int, settings: Mapping[str, object]) -> HouseGame[H]:
        try:
            game = self.rules(**settings)
        except _OUTDATED as error:
            raise UnknownRules(name) from error
        assert isinstance(game, HouseGame)
        if (name, version) != (game.name, game.version):
            raise UnknownRules(f"{name} {version}")
        return game

    def clock(self, table: T, deal: Deal[H]) -> int:
        return game_of(deal).clock

    def move_for(self, step: Step[T, R], deal: Deal[H], position: Position) -> Action:
        view, options = deal.hand.view(position), deal.hand.options(position)
        return game_of(deal).house_move(view, options, step.context.rng)

    def deal_against(
        self,
        step: Step[T, R],
        game: HouseGame[H],
        entrants: Sequence[Entrant],
        house: int,
        terms: Terms,
    ) -> Deal[H]:
        stacks = (*(entrant.stake for entrant in entrants), house)
        setup = Setup(stacks, game.new_deck(step.context.shuffle), terms)
        return self.deal_hand(step, game, setup, entrants)

    def with_deal(
        self, view: TableView[R], table: T, deal: Deal[H], own: Seat | None, now: float, pace: Pace
    ) -> TableView[R]:
        position, turn = position_of(deal, own), deal.hand.turn
        hand = deal.hand.view(position)
        numbers = [*(entrant.seat for entrant in deal.entrants), HOUSE_SEAT]
        timed = [position] if position is not None and position in turn else turn
        ends = max([self.deadline(table, deal, at, pace) for at in timed], default=now)
        return view._replace(
            hand=deal.number,
            board=hand.board,
            pot=hand.pot,
            turn=tuple(numbers[each] for each in turn),
            seconds=seconds_until(ends, now),
            options=() if position is None else deal.hand.options(position),
            running=bool(turn),
            stage=sum(move.seat == position for move in deal.record.moves),
        )


def game_of(deal: Deal[H]) -> HouseGame[H]:
    assert isinstance(deal.record.game, HouseGame)
    return deal.record.game


def nets_of(deal: Deal[H]) -> dict[Player, int]:
    """Without the house's."""
    return dict(zip([each.player for each in deal.entrants], deal.hand.payoffs(), strict=False))


def position_of(deal: Deal[H], own: Seat | None) -> Position | None:
    return deal.position_of(own.player.id) if own else None


def row_of(seat: Seat, stack: int) -> SeatRow:
    return SeatRow(seat.number, seat.player, stack, seat.absence)
