"""What a poker table says, in any variant."""

from abc import abstractmethod
from typing import TypeVar, cast

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.game import AnyGame
from poker_plugin.engine.hand import PokerEvent
from poker_plugin.engine.hand_names import HandName
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Event, Option, Position, Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.engine.settings import values_of
from poker_plugin.games.poker import hints, introductions, rule_sheet, typed
from poker_plugin.games.poker.narration import holding, narrate, prospects
from poker_plugin.table.cash.state import CashRules
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.poker.state import PokerDeal
from poker_plugin.table.view import TableView
from poker_plugin.text import links
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.screens import down_and_up
from poker_plugin.text.settings import typed_settings
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import Adviser, Scene, Voice

P = TypeVar("P", bound=PokerRules)
_IN_EVERY_VARIANT = ("bet", "raise", "call", "check", "fold", "allin", "show", "muck")


class PokerVoice(Voice[P]):
    verbs = (*_IN_EVERY_VARIANT, "bring", "draw")
    order: tuple[str, ...]  # of the settings in `poker admin`
    rivals = True
    routine = frozenset(("antes", "returned"))
    routine_of_others = Voice.routine_of_others | {
        *("ante", "dead_ante", "live_post", "dead_blind"),
        *("small_blind", "big_blind", "button_blind"),
        *("check", "fold", "muck"),
    }

    def __init__(self, rules: type[P]) -> None:
        self.settings = typed_settings(rules, self.order)

    def lent_verbs(self, rules: P) -> tuple[str, ...]:
        """Many a game has a `draw` of its own, so only a variant that needs a verb lends it."""
        variants = [leg.variant for leg in rules.mix.legs]
        return (
            _IN_EVERY_VARIANT
            + ("bring",) * any(not each.has_button for each in variants)
            + ("draw",) * any(each.draws for each in variants)
        )

    def rule_sheet(self, table: str, rules: P, words: Catalogue) -> str:
        mix = rules.whole_mix
        outline = introductions.outline(mix, words) if mix.rotates else ""
        return f"{outline}\n\n{self.sheet(table, rules, words)}".lstrip()

    @abstractmethod
    def sheet(self, table: str, rules: P, words: Catalogue) -> str:
        """Of one game."""

    def warning(self, rules: P, words: Catalogue) -> str:
        mix = rules.whole_mix
        if not mix.rotates:
            return ""
        games = [
            words.say("game_with_limit", limit=leg.limit.value, game=leg.variant.title)
            for leg in mix.legs
        ]
        return words.say("rotation_keeps_limits", games=words.listing(games, "and"))

    def read(self, request: Request) -> Request:
        return typed.read(request)

    def empty_table(self, rules: P, words: Catalogue) -> str:
        return words.say(
            "no_players_but_bots" if rules.has_bots else "no_players", seats=rules.seats
        )

    def narrate(self, event: Event, scene: Scene, viewer: Viewer) -> str:
        name = "" if event.seat is None else viewer.name(scene.players[event.seat])
        line = narrate(event, name, event.seat == scene.listener, event.amount, viewer, scene.terse)
        return f"{line} {viewer.say('no_low_half')}" if _lacks_a_low(event, scene) else line

    def drawn(self, event: Event, scene: Scene) -> tuple[Cards, ...]:
        """A drawing for each player on each street would push the hand off the screen."""
        return () if event.kind in ("up", "discard") else super().drawn(event, scene)

    def history_title(self, game: AnyGame, viewer: Viewer, **facts: object) -> str:
        assert isinstance(game, Poker)
        variant = game.variant
        key = "history_title_variant" if variant.has_button else "history_title_no_button"
        return viewer.say(
            "history_title" if variant.two_and_five else key, you=False, game=variant.title, **facts
        )

    def pots(self, deal: PokerDeal) -> list[tuple[int, list[Position]]]:
        awards = deal.hand.showdown.awards if deal.hand.showdown else ()
        return [
            (pot.chips, sorted({each.seat for each in awards if each.pot == number}))
            for number, pot in enumerate(deal.hand.pots())
        ]

    def hand_name(self, deal: PokerDeal, position: Position) -> HandName | None:
        return next((made.name() for made in deal.hand.layout.made(position) if made), None)

    def prompt(self, view: TableView[P], viewer: Viewer) -> str:
        # The others' up cards have only just been read out, or matter no more.
        brief = viewer.style.spoken or view.option("muck")
        cards = self._holding(view, viewer, view.board) if brief else self.in_sight(view, viewer)
        return self._prompt(view, viewer, cards)

    def ear_prompt(self, view: TableView[P], viewer: Viewer) -> str:
        """The board has been read out, and the others' folds have not."""
        if not view.deciding:
            return super().ear_prompt(view, viewer)
        cards, row = self.own_cards(view, viewer), view.row(view.you)
        if (view.board or row.up) and (hand := _prospects(view, viewer)):
            cards = viewer.say("holding_hand", hand=hand)
        if len(view.seats) > 2 and not view.option("muck"):
            others = sum(each.playing for each in view.seats) - 1
            cards += f" {viewer.say('against' if others > 1 else 'against_one', count=others)}"
        return self._prompt(view, viewer, cards)

    def _prompt(self, view: TableView[P], viewer: Viewer, holding: str) -> str:
        key = "prompt_showdown" if view.option("muck") else "prompt"
        key = "prompt_draw" if view.option("draw") and view.variant else key
        key = "prompt_bring" if view.option("bring") and not view.option("fold") else key
        facts: dict[str, object] = {"draw": view.draw, "draws": view.variant and view.variant.draws}
        facts |= {"holding": holding, **self.decision(view, viewer)}
        return viewer.say(viewer.key_for(key), you=False, **facts)

    def brief_prompt(self, view: TableView[P], viewer: Viewer) -> str:
        """A hand that changes at each draw is not left to the player's memory."""
        if view.variant and view.variant.draws and view.options and not view.paused:
            return self.prompt(view, viewer)
        return super().brief_prompt(view, viewer)

    def choice(self, option: Option, view: TableView[P], viewer: Viewer) -> str:
        if option.verb == "bet" and view.option("call"):  # there has been only a bring-in
            return viewer.say("choice_complete", bet=super().choice(option, view, viewer))
        if option.verb != "draw":
            return super().choice(option, view, viewer)
        key = "choice_draw_in_words" if viewer.style.spoken else "choice_draw"
        none = links.move(view, "draw none", viewer.words)
        return viewer.say(key, verb=viewer.words.typed("draw"), none=none)

    def notice(
        self, key: str, facts: dict[str, object], you: bool, view: TableView[P], viewer: Viewer
    ) -> str:
        if key == "warning" and facts["verb"] in ("draw", "bring"):
            facts["verb"] = viewer.say(f"time_out_{facts['verb']}")
        if isinstance(rules := facts.get("rules"), PokerRules):
            return introductions.notice(key, rules, facts, viewer.words)
        return super().notice(key, facts, you, view, viewer)

    def in_sight(self, view: TableView[P], viewer: Viewer) -> str:
        holding = self._holding(view, viewer, view.board)
        return " ".join([holding, *_up_cards(view, viewer, but=view.you)])

    def board(self, view: TableView[P], viewer: Viewer) -> str:
        """In stud, a player's board is their up cards."""
        return " ".join(filter(None, [super().board(view, viewer), *_up_cards(view, viewer)]))

    def own_cards(self, view: TableView[P], viewer: Viewer) -> str:
        return self._holding(view, viewer, ())

    def heading(self, view: TableView[P], viewer: Viewer) -> list[str]:
        lines = [viewer.say("title", table=view.name, stakes=self.stakes(view.rules, viewer.words))]
        lines += filter(None, [introductions.what_is_next(view, viewer)])
        if view.dealt:
            key = "hand_running" if view.running else "hand_over"
            if (game := view.variant) and game != view.rules.game.variant:
                key = "hand_over_variant"
            facts = {"number": view.hand, "pot": view.pot, "game": game and game.title}
            parts = [viewer.say(key, you=False, **facts), super().board(view, viewer)]
            if view.running and view.variant and view.stage:
                key = "making_draw" if view.draw else "draws_made"
                parts.append(viewer.say(key, draw=view.stage, draws=view.variant.draws))
            lines.append(" ".join(filter(None, parts)))
        return lines

    def hint(self, view: TableView[P], adviser: Adviser) -> None:
        hints.hint(view, adviser)

    def odds(self, view: TableView[P], adviser: Adviser) -> None:
        hints.odds(view, adviser)

    def why_wait(self, cause: str, view: TableView[P], viewer: Viewer) -> str:
        if view.running and not view.turn:
            return viewer.words.explain(Refusal("betting_over"))
        if not view.turn:
            return viewer.say("between_hands" if view.dealing_soon else "no_hand")
        me = view.row(view.you)
        out = "folded_waiting_for" if me.cards else "out_waiting_for"
        name = viewer.name(view.row(view.turn[0]).player)
        answer = f"{cause} {viewer.say('waiting_for' if me.playing else out, name=name)}"
        return answer if view.owed is None else f"{answer} {viewer.say('move_in_advance')}"

    def _holding(self, view: TableView[P], viewer: Viewer, board: Cards) -> str:
        if not view.you or not (row := view.row(view.you)).cards:
            return viewer.say("no_cards")
        if (hand := _prospects(view, viewer)) and row.up:
            return viewer.say("holding_up", cards=down_and_up(row, viewer), hand=hand)
        return holding(down_and_up(row, viewer), hand, board, viewer)


class CashVoice(PokerVoice[CashRules]):
    order = ("variant", "limit", "blinds", "ante", "straddle", "bringin", "buyin")

    def stakes(self, rules: CashRules, words: Catalogue) -> str:
        stakes = introductions.game_and_stakes(rules, rules.stakes, words)
        if rules.within:
            mix = introductions.title(rules.within.mix, words)
            stakes = words.say("stakes_rotation", game=mix, stakes=stakes)
        rake = words.say("stakes_rake", you=False, **values_of(rules)) if rules.rake else ""
        return ", ".join(filter(None, [stakes, rake]))

    def price(self, rules: CashRules, words: Catalogue) -> str:
        return words.say("buy_in", least=rules.min_buy_in, most=rules.max_buy_in)

    def warning(self, rules: CashRules, words: Catalogue) -> str:
        idle = rules.jackpot and not rules.has_jackpots and words.say("jackpot_idle")
        return "\n".join(filter(None, [super().warning(rules, words), idle or ""]))

    def titles(self, rules: type[CashRules]) -> dict[str, str]:
        return {variant.name: variant.title for variant in rules.menu.variants.values()}

    def sheet(self, table: str, rules: CashRules, words: Catalogue) -> str:
        return rule_sheet.for_cash(table, rules, words)


def _lacks_a_low(event: Event, scene: Scene) -> bool:
    """Whether a pot that could have been halved has gone whole to the high hand."""
    if event.kind not in ("win", "split") or not isinstance(event, PokerEvent) or event.half:
        return False
    return 0 < len(event.made) < len(cast(Poker, scene.game).variant.rankings)


def _prospects(view: TableView[P], viewer: Viewer) -> str:
    row = view.row(view.you)
    to_come = view.variant and row.playing and (view.draw or not view.complete)
    rankings = view.variant.rankings if view.variant and to_come else ()
    draws = [draw for ranking in rankings for draw in ranking.draws(row.cards, view.board)]
    split = view.variant and len(view.variant.rankings) > len(row.made) > 0 and "low" not in draws
    # It is too early to say so until there are cards enough for one.
    enough = len(view.board) >= 3 if view.variant and view.variant.board_cards else row.cards[4:]
    return prospects(row.made, draws, viewer, no_low=bool(split and enough))


def _up_cards(view: TableView[P], viewer: Viewer, but: int | None = None) -> list[str]:
    return [
        viewer.say(
            "has_up",
            you=row.seat == view.you,
            name=viewer.name(row.player),
            cards=viewer.cards(row.up),
        )
        for row in view.seats
        if row.up and row.playing and row.seat != but
    ]
