"""What a table of Stay or Fold says."""

from functools import partial
from typing import Any, ClassVar

from poker_plugin.engine import best_five, describe
from poker_plugin.engine.protocol import Action, Event, Option, Refusal
from poker_plugin.games.house import MatchGame
from poker_plugin.games.stay_or_fold import advice
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.games.stay_or_fold.hand import FLOP, RIVER, SHOWDOWN, TURN, stage_due
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.chances import own_equity, percent
from poker_plugin.text.holdem.narration import holding, street
from poker_plugin.text.house.match_voice import MatchVoice
from poker_plugin.text.messages import MESSAGES
from poker_plugin.text.screens import seat_lines
from poker_plugin.text.table_view import HOUSE_SEAT, TableView
from poker_plugin.text.voice import Scene

_VERBS = {FLOP: "flop", TURN: "turn", RIVER: "river", SHOWDOWN: "show"}
_RIVALS = {"1": "the first opponent", "2": "the second opponent", "both": "both opponents"}
_STREETS = ("flop", "turn", "river", "street_in_words")
_BAR = 20
_RULES = """\
This is Texas Hold'em against two opponents who never bet and never fold. You pay
for each step, and may |wfold|n instead, which loses what you have paid.

  |wdeal|n   {0:>3}  your two cards
  |wflop|n   {1:>3}  three cards for everyone
  |wturn|n   {2:>3}  a fourth
  |wriver|n  {3:>3}  a fifth
  |wshow|n   {4:>3}  the opponents' cards

|wcall|n makes whichever payment is next. The best five cards of seven win the prize
of {prize:,}, and equal hands share it. |wpoker hint|n gives your chances, and advice.

|cYour bankroll|n starts at {start}. Above {goal} you win the match, and with nothing
left you lose it. A payment that you cannot cover takes what you have, and the
hand goes on."""


class StayOrFoldVoice(MatchVoice):
    own_messages: ClassVar = {
        "ante": "{name} pays {amount:,} for two cards.",
        "ante.you": "You pay {amount:,} for two cards.",
        **{key: MESSAGES[key].replace("Pot", "Paid") for key in _STREETS},
        "call": "{name} pays {amount:,}.",
        "call.you": "You pay {amount:,}.",
        "check": "{name} has nothing left to pay, and stays in.",
        "check.you": "You have nothing left to pay, and stay in.",
        "show": "{name} shows {cards}: {hand}.",
        "show.you": "You show {cards}: {hand}.",
        "house_show": "{Rivals} shows {cards}: {hand}.",
        "win": "|g{name} wins the prize of {amount:,}|n with {hand} ({five}).",
        "win.you": "|gYou win the prize of {amount:,}|n with {hand} ({five}).",
        "split": "|g{name} ties with {rivals}, and takes {amount:,}.|n",
        "split.you": "|gYou tie with {rivals}, and take {amount:,}.|n",
        "lose": "{name} loses {amount:,}, beaten by {rivals} with {hand} ({five}).",
        "lose.you": "You lose {amount:,}, beaten by {rivals} with {hand} ({five}).",
        "gave_up": "{name} loses the {amount:,} paid.",
        "gave_up.you": "You lose the {amount:,} that you paid.",
        "standing": "{name}'s bankroll: {bankroll}",
        "standing.you": "Bankroll: {bankroll}",
        "bankroll": "{chips:,}   0 [|g{full}|n{empty}] {goal:,}",
        "bankroll_in_words": "{chips:,}. Above {goal:,} wins.",
        "match_won.you": "|gYou are the big winner tonight, Congratulations!|n",
        "match_lost.you": "|rYou Have Lost Everything.|n",
        "prompt_deal": "Type |wdeal|n to pay {cost:,} for a hand, or |wstand|n to leave.",
        "prompt": "|yYour turn|n ({time}). {holding} "
        "Paid {pot:,}, bankroll {stack:,}.\n  {options}",
        "choice": "{verb} (or type {stage}) to see {what},",
        "row_opponents": "Opponents",
        "wrong_stage": "The next payment is for {what}.",
        "advice_stay": "Stay: paying {due:,} is worth it above {limit}.",
        "advice_fold": "Fold: paying {due:,} is worth it only above {limit}.",
        "advice_free": "Stay: it costs you nothing.",
        "advice_hopeless": "Fold: the rest of the hand costs as much as the prize.",
    }

    def __init__(self, game: type[MatchGame]) -> None:
        super().__init__(game)
        self.verbs = ("deal", "call", "check", "fold", *_VERBS.values())

    def stakes(self, rules: MatchGame) -> str:
        return "Stay or Fold"

    def how_to_play(self, rules: StayOrFold) -> str:
        return _RULES.format(*rules.costs, prize=rules.prize, start=rules.start, goal=rules.goal)

    def line(self, event: Event, scene: Scene) -> str:
        if event.seat is None:
            return street(event, scene.style, partial(self.say, amount=event.amount))
        folded = event.note == "fold"
        return super().line(event._replace(kind="gave_up") if folded else event, scene)

    def event_facts(self, event: Event, scene: Scene) -> dict[str, Any]:
        facts, rivals = super().event_facts(event, scene), _RIVALS.get(event.note, "")
        if event.cards:
            facts["cards"] = show_cards(event.cards[:2], scene.style)
            facts["hand"] = describe(event.cards)
            facts["five"] = show_cards(best_five(event.cards), scene.style)
        return facts | {"rivals": rivals, "Rivals": rivals.capitalize()}

    def notice(self, key: str, view: TableView, style: Style, **facts: Any) -> str:
        if key == "standing":
            facts["bankroll"] = self._bankroll(facts["chips"], style)
        return super().notice(key, view, style, **facts)

    def prompt(self, view: TableView, style: Style) -> str:
        if view.in_match and not view.running:
            return self.say("prompt_deal", cost=min(view.rules.costs[0], view.row(view.you).stack))
        return super().prompt(view, style)

    def holding(self, view: TableView, style: Style) -> str:
        return holding(view, style)

    def choice(self, option: Option, view: TableView, style: Style) -> str:
        words = super().choice(option, view, style)
        if option.verb not in ("call", "check"):
            return words
        return self.say("choice", verb=words, stage=_VERBS[_stage(view)], what=_bought(view))

    def seats(self, view: TableView, style: Style) -> list[str]:
        name = self.say("row_opponents")
        rows = [row._replace(name=name) if row.seat == HOUSE_SEAT else row for row in view.seats]
        lines = seat_lines(view._replace(seats=tuple(rows)), style, house_stack=False)
        if view.you:
            bankroll = self._bankroll(view.row(view.you).stack, style)
            lines.append(self.say("standing", you=True, bankroll=bankroll))
        return lines

    def show_is_a_move(self, view: TableView) -> bool:
        return view.running and view.you in view.turn and _stage(view) == SHOWDOWN

    def interpret(self, view: TableView, verb: str, typed: str) -> Action:
        if view.running and verb in _VERBS.values() and verb != _VERBS[_stage(view)]:
            raise Refusal("wrong_stage", what=_bought(view))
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
        return f"{own_equity(share, 2, exact, 'the prize')}\n{verdict}"

    def _bankroll(self, chips: int, style: Style) -> str:
        goal = StayOrFold.goal
        if style is Style.WORDS:
            return self.say("bankroll_in_words", chips=chips, goal=goal)
        full = min(_BAR, -(-chips * _BAR // goal))
        return self.say(
            "bankroll", chips=chips, goal=goal, full="#" * full, empty="-" * (_BAR - full)
        )


def _stage(view: TableView) -> int:
    return stage_due(view.board)


def _bought(view: TableView) -> str:
    stage = _stage(view)
    return "the opponents' cards" if stage == SHOWDOWN else f"the {_VERBS[stage]}"
