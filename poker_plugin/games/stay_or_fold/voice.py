"""What a table of Stay or Fold says."""

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.hand_names import HandName
from poker_plugin.engine.protocol import Event, Hand, Option, Position, Refusal
from poker_plugin.engine.rankings import High
from poker_plugin.games.poker.narration import holding, prospects, street
from poker_plugin.games.stay_or_fold import advice
from poker_plugin.games.stay_or_fold.game import VERBS, StayOrFold
from poker_plugin.games.stay_or_fold.hand import SHOWDOWN, stage_due
from poker_plugin.table.state import Deal
from poker_plugin.table.view import TableView
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.chances import own_equity, percent
from poker_plugin.text.match_voice import MatchVoice
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import Adviser, Scene

_View = TableView[StayOrFold]
_BAR = 20


class StayOrFoldVoice(MatchVoice[StayOrFold]):
    sections = ("stay-or-fold", "house")
    house_has_stack = False
    routine = frozenset(("ante", "call"))  # the next line, or the result, says what has been paid

    def __init__(self, game: type[StayOrFold]) -> None:
        super().__init__(game)
        self.verbs = ("deal", "call", "check", "fold", *VERBS.values())

    def stakes(self, rules: StayOrFold, words: Catalogue) -> str:
        return words.say("stakes")

    def how_to_play(self, rules: StayOrFold, words: Catalogue) -> str:
        costs = dict(zip(("deal", *VERBS.values()), rules.costs, strict=True))
        figures = {"prize": rules.prize, "start": rules.start, "goal": rules.goal}
        return words.say("rules", you=False, **costs, **figures)

    def line(self, event: Event, scene: Scene, viewer: Viewer) -> str:
        if event.seat is None:
            return street(event, 3 if event.kind == "flop" else 1, event.amount, viewer)
        folded = event.note == "fold"
        return super().line(event._replace(kind="gave_up") if folded else event, scene, viewer)

    def event_facts(self, event: Event, scene: Scene, viewer: Viewer) -> dict[str, object]:
        facts, key = super().event_facts(event, scene, viewer), f"rivals_{event.note}"
        rivals = viewer.say(key) if key in viewer.words else ""
        if event.cards:
            facts["cards"] = viewer.cards(event.cards[:2])
            made = High().best(event.cards[:2], event.cards[2:])
            facts |= {"hand": viewer.hands([made]), "five": viewer.cards(made.cards)}
        return facts | {"rivals": rivals, "Rivals": rivals[:1].upper() + rivals[1:]}

    def notice(
        self, key: str, facts: dict[str, object], you: bool, view: _View, viewer: Viewer
    ) -> str:
        if key == "standing" and isinstance(chips := facts["chips"], int):
            facts["bankroll"] = self._bankroll(chips, view.rules.goal, viewer)
        return super().notice(key, facts, you, view, viewer)

    def hand_name(self, deal: Deal[Hand], position: Position) -> HandName:
        seen = deal.hand.view(None)
        return High().best(seen.seats[position].cards, seen.board).name()

    def next_deal(self, view: _View, viewer: Viewer) -> dict[str, object]:
        cost = min(view.rules.costs[0], view.row(view.you).stack)
        return super().next_deal(view, viewer) | {"cost": cost}

    def in_sight(self, view: _View, viewer: Viewer) -> str:
        return self._holding(view, viewer, view.board)

    def own_cards(self, view: _View, viewer: Viewer) -> str:
        return self._holding(view, viewer, ())

    def shared_cards(self, view: _View) -> tuple[Cards, ...]:
        return (), super().shared_cards(view)[1]

    def pot(self, view: _View, viewer: Viewer) -> str:
        return (
            viewer.say("answer_pot", pot=view.pot, prize=view.rules.prize) if view.running else ""
        )

    def choice(self, option: Option, view: _View, viewer: Viewer) -> str:
        words = super().choice(option, view, viewer)
        if option.verb not in ("call", "check"):
            return words
        stage = viewer.words.typed(VERBS[_stage(view)])
        return viewer.say(
            viewer.key_for("choice"), verb=words, stage=stage, what=self._bought(view, viewer)
        )

    def seats(self, view: _View, viewer: Viewer) -> list[str]:
        lines = super().seats(view, viewer)
        if view.you:
            bankroll = self._bankroll(view.row(view.you).stack, view.rules.goal, viewer)
            lines.append(viewer.say("standing", you=True, bankroll=bankroll))
        return lines

    def show_is_a_move(self, view: _View) -> bool:
        return view.running and view.you in view.turn and _stage(view) == SHOWDOWN

    def cause(self, refusal: Refusal, view: _View, viewer: Viewer) -> str:
        if refusal.key == "wrong_stage":
            refusal = Refusal(refusal.key, what=self._bought(view, viewer))
        return super().cause(refusal, view, viewer)

    def hint(self, view: _View, adviser: Adviser) -> None:
        if not view.running or not view.options:
            raise Refusal("hint_no_turn")
        call, stack = view.option("call"), view.row(view.you).stack
        due = call.min if call else 0
        limit = advice.limit(view.rules, _stage(view), due, stack) if due else 0

        def words(share: float, exact: bool, viewer: Viewer) -> str:
            stays = advice.should_stay(view.rules, _stage(view), due, share, stack)
            key = "free" if not due else "stay" if stays else "hopeless" if limit >= 1 else "fold"
            verdict = viewer.say(f"advice_{key}", due=due, limit=percent(limit, viewer.words))
            equity = own_equity(share, exact, 2, viewer.say("the_prize"), viewer.words)
            return f"{equity}\n{verdict}"

        adviser.weigh(2, words)

    def _holding(self, view: _View, viewer: Viewer, board: Cards) -> str:
        if not (cards := view.row(view.you).cards if view.you else ()):
            return viewer.say("no_cards")
        return holding(viewer.cards(cards), _prospects(view, viewer), board, viewer)

    def ear_prompt(self, view: _View, viewer: Viewer) -> str:
        """The cards have only just been read out."""
        if not (view.running and view.deciding):
            return super().ear_prompt(view, viewer)
        holding = viewer.say("holding_hand", hand=_prospects(view, viewer))
        facts = {"holding": holding, **self.decision(view, viewer)}
        return viewer.say(viewer.key_for("prompt"), you=False, **facts)

    def _bought(self, view: _View, viewer: Viewer) -> str:
        if (stage := _stage(view)) == SHOWDOWN:
            return viewer.say("buys_showdown")
        return viewer.say("buys_street", street=viewer.words.term(VERBS[stage]))

    def _bankroll(self, chips: int, goal: int, viewer: Viewer) -> str:
        if viewer.style.spoken:
            return viewer.say("bankroll_in_words", chips=chips, goal=goal)
        full = min(_BAR, -(-chips * _BAR // goal))
        return viewer.say(
            "bankroll", chips=chips, goal=goal, full="#" * full, empty="-" * (_BAR - full)
        )


def _prospects(view: _View, viewer: Viewer) -> str:
    cards, board = view.row(view.you).cards, view.board
    draws = High().draws(cards, board) if view.running and len(board) < 5 else ()
    return prospects([High().best(cards, board)], draws, viewer)


def _stage(view: _View) -> int:
    return stage_due(view.board)
