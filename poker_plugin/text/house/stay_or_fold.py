"""What a table of Stay or Fold says."""

from functools import partial
from typing import Any

from poker_plugin.engine import best_five, describe
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Action, Event, Option, Refusal
from poker_plugin.games.house import MatchGame
from poker_plugin.games.stay_or_fold import advice
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.games.stay_or_fold.hand import FLOP, RIVER, SHOWDOWN, TURN, stage_due
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.chances import own_equity, percent
from poker_plugin.text.holdem.narration import holding, street
from poker_plugin.text.house.match_voice import MatchVoice
from poker_plugin.text.table_view import TableView
from poker_plugin.text.voice import Scene
from poker_plugin.text.wording import hand_name, term

_VERBS = {FLOP: "flop", TURN: "turn", RIVER: "river", SHOWDOWN: "show"}
_BAR = 20


class StayOrFoldVoice(MatchVoice):
    sections = ("stay-or-fold", "house")
    house_has_stack = False
    routine = frozenset(("ante", "call"))  # the next line, or the result, says what has been paid

    def __init__(self, game: type[MatchGame]) -> None:
        super().__init__(game)
        self.verbs = ("deal", "call", "check", "fold", *_VERBS.values())

    def stakes(self, rules: MatchGame) -> str:
        return self.say("stakes")

    def how_to_play(self, rules: StayOrFold) -> str:
        costs = dict(zip(("deal", *_VERBS.values()), rules.costs, strict=True))
        figures = {"prize": rules.prize, "start": rules.start, "goal": rules.goal}
        return self.say("rules", you=False, **costs, **figures)

    def line(self, event: Event, scene: Scene) -> str:
        if event.seat is None:
            return street(event, scene.style, partial(self.say, amount=event.amount))
        folded = event.note == "fold"
        return super().line(event._replace(kind="gave_up") if folded else event, scene)

    def event_facts(self, event: Event, scene: Scene) -> dict[str, Any]:
        facts, key = super().event_facts(event, scene), f"rivals_{event.note}"
        rivals = self.say(key) if key in self.messages else ""
        if event.cards:
            facts["cards"] = show_cards(event.cards[:2], scene.style)
            facts["hand"] = hand_name(describe(event.cards))
            facts["five"] = show_cards(best_five(event.cards), scene.style)
        return facts | {"rivals": rivals, "Rivals": rivals[:1].upper() + rivals[1:]}

    def notice(self, key: str, view: TableView, style: Style, **facts: Any) -> str:
        if key == "standing":
            facts["bankroll"] = self._bankroll(facts["chips"], view.rules.goal, style)
        return super().notice(key, view, style, **facts)

    def next_deal(self, view: TableView) -> dict[str, object]:
        cost = min(view.rules.costs[0], view.row(view.you).stack)
        return super().next_deal(view) | {"cost": cost}

    def in_sight(self, view: TableView, style: Style) -> str:
        return holding(view, style)

    def own_cards(self, view: TableView, style: Style) -> str:
        return holding(view, style, with_board=False)

    def shared_cards(self, view: TableView) -> tuple[Cards, ...]:
        return (), super().shared_cards(view)[1]

    def pot(self, view: TableView) -> str:
        return self.say("answer_pot", pot=view.pot, prize=view.rules.prize) if view.running else ""

    def choice(self, option: Option, view: TableView, style: Style) -> str:
        words = super().choice(option, view, style)
        if option.verb not in ("call", "check"):
            return words
        return self.say("choice", verb=words, stage=_VERBS[_stage(view)], what=self._bought(view))

    def seats(self, view: TableView, style: Style) -> list[str]:
        lines = super().seats(view, style)
        if view.you:
            bankroll = self._bankroll(view.row(view.you).stack, view.rules.goal, style)
            lines.append(self.say("standing", you=True, bankroll=bankroll))
        return lines

    def show_is_a_move(self, view: TableView) -> bool:
        return view.running and view.you in view.turn and _stage(view) == SHOWDOWN

    def interpret(self, view: TableView, verb: str, typed: str) -> Action:
        if view.running and verb in _VERBS.values() and verb != _VERBS[_stage(view)]:
            raise Refusal("wrong_stage", what=self._bought(view))
        if verb == "call" or verb in _VERBS.values():
            verb = "check" if view.option("check") else "call"
        return super().interpret(view, verb, typed)

    def hint(self, view: TableView, share: float, exact: bool) -> str:
        """Advice, given the hand's share of the prize on average."""
        call, stack = view.option("call"), view.row(view.you).stack
        due = call.min if call else 0
        limit = advice.limit(view.rules, _stage(view), due, stack) if due else 0
        stays = advice.should_stay(view.rules, _stage(view), due, share, stack)
        key = "free" if not due else "stay" if stays else "hopeless" if limit >= 1 else "fold"
        verdict = self.say(f"advice_{key}", due=due, limit=percent(limit))
        return f"{own_equity(share, 2, exact, self.say('the_prize'))}\n{verdict}"

    def _bought(self, view: TableView) -> str:
        if (stage := _stage(view)) == SHOWDOWN:
            return self.say("buys_showdown")
        return self.say("buys_street", street=term(_VERBS[stage]))

    def _bankroll(self, chips: int, goal: int, style: Style) -> str:
        if style.spoken:
            return self.say("bankroll_in_words", chips=chips, goal=goal)
        full = min(_BAR, -(-chips * _BAR // goal))
        return self.say(
            "bankroll", chips=chips, goal=goal, full="#" * full, empty="-" * (_BAR - full)
        )


def _stage(view: TableView) -> int:
    return stage_due(view.board)
