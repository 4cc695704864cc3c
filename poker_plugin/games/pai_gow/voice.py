"""What a Pai Gow table says."""

from functools import partial
from itertools import combinations
from typing import Any, cast

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.hand_names import HandName
from poker_plugin.engine.protocol import Event, Hand, Option, Position, Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.names import name_of
from poker_plugin.games.pai_gow.ranking import value
from poker_plugin.games.pai_gow.rule_sheet import rule_sheet
from poker_plugin.games.pai_gow.settlement import METER_UNITS
from poker_plugin.games.pai_gow.splits import Split, values
from poker_plugin.games.pai_gow.typed import read_split, read_wager
from poker_plugin.table.state import Deal
from poker_plugin.table.view import HOUSE_SEAT, TableView
from poker_plugin.text import links
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.settings import typed_settings
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import Adviser, Scene, Voice

_View = TableView[PaiGow]
_SIDE_BETS = ("fortune", "ace_high", "progressive")


class PaiGowVoice(Voice[PaiGow]):
    sections = ("pai-gow", "house")
    verbs = ("bet", "split", "show")
    results = frozenset(("main",))
    routine_of_others = Voice.routine_of_others | {"wager", "cards", "split", "show", *_SIDE_BETS}

    def __init__(self, game: type[PaiGow]) -> None:
        self.settings = typed_settings(game)
        self.own_messages = game.messages

    def stakes(self, rules: PaiGow, words: Catalogue) -> str:
        return words.say("stakes", least=rules.min_bet, most=rules.max_bet)

    def price(self, rules: PaiGow, words: Catalogue) -> str:
        return words.say("buy_in", least=rules.min_buy_in, most=rules.max_buy_in)

    def warning(self, rules: PaiGow, words: Catalogue) -> str:
        return words.say("beatable") if rules.beatable() else ""

    def titles(self, rules: type[PaiGow]) -> dict[str, str]:
        return {rules.name: rules.title or rules.name}

    def rule_sheet(self, table: str, rules: PaiGow, words: Catalogue) -> str:
        return rule_sheet(table, rules, words)

    def narrate(self, event: Event, scene: Scene, viewer: Viewer) -> str:
        kind, seat, amount, note, cards, _audience = event
        name = viewer.name(scene.players[seat]) if seat is not None and kind != "dealer" else ""
        facts: dict[str, Any] = {"you": seat == scene.listener, "name": name, "amount": abs(amount)}
        if kind == "cards" or note == "unsplit":
            return viewer.say(note or kind, cards=viewer.cards(cards), **facts)
        if cards:
            game, key = cast(PaiGow, scene.game), viewer.key_for(kind) if scene.terse else kind
            facts["high_name"] = _name(cards[:5], game, viewer)
            facts["low_name"] = _name(cards[5:], game, viewer)
            return viewer.say(key, hands=self._hands(cards, game, viewer), **facts)
        if kind == "main":
            result = viewer.say(f"main_{_outcome(amount)}", **facts)
            if note in ("foul", "ace_high"):
                return viewer.say(f"main_{note}", result=result)
            high, low = (viewer.say(f"verdict_{verdict}") for verdict in note.split())
            return viewer.say("main", high=high, low=low, result=result, **facts)
        if kind in _SIDE_BETS:
            line = viewer.say(f"line_{note}") if f"line_{note}" in viewer.words else ""
            bet = viewer.say(f"bet_{kind}")
            return viewer.say(f"side_{_outcome(amount)}", bet=bet, line=line, **facts)
        if kind == "envy":
            line, other = note.split()
            facts |= {
                "line": viewer.say(f"line_{line}"),
                "other": viewer.name(scene.players[int(other)]),
            }
        return viewer.say(kind, **facts)

    def notice(
        self, key: str, facts: dict[str, object], you: bool, view: _View, viewer: Viewer
    ) -> str:
        if key == "prompt" and viewer.style.spoken and view.option("split") and not view.paused:
            return self.brief_prompt(view, viewer)  # fourteen cards have only just been read out
        if isinstance(wager := facts.get("wager"), tuple):
            sides = zip((viewer.say(f"bet_{bet}") for bet in _SIDE_BETS), wager[1:], strict=True)
            stakes = [viewer.say("side_stake", bet=bet, amount=n) for bet, n in sides if n]
            facts["bets"] = viewer.words.listing([f"{wager[0]:,}", *stakes], "and")
        return super().notice(key, facts, you, view, viewer)

    def hand_name(self, deal: Deal[Hand], position: Position) -> HandName:
        """That of the best high hand that the seven cards could make."""
        cards, lowest = (
            deal.hand.view(None).seats[position].cards,
            cast(PaiGow, deal.record.game).wheel_lowest,
        )
        return name_of(max(combinations(cards, 5), key=lambda five: value(five, lowest)), lowest)

    def prompt(self, view: _View, viewer: Viewer) -> str:
        stack = view.row(view.you).stack
        if view.option("split"):
            cards = {"holding": self.own_cards(view, viewer), "dealer": self.board(view, viewer)}
            return viewer.say(
                viewer.key_for("prompt"), you=False, **cards, **self.decision(view, viewer)
            )
        if not view.options:
            return "" if view.running else viewer.say("prompt_short", stack=stack)
        form = "_in_words" if viewer.style.spoken else ""
        typed = [
            viewer.words.word(bet)
            if bet == "progressive"
            else viewer.say(f"side_typed{form}", bet=viewer.words.word(bet.replace("_", "")))
            for bet in _SIDE_BETS
            if getattr(view.rules, bet)
        ]
        offered = viewer.words.listing(typed, "or") if viewer.style.spoken else ", ".join(typed)
        sides = viewer.say(f"sides{form}" if offered else "no_sides", sides=offered)
        options = self.choices(view, viewer)
        return viewer.say(f"prompt_bet{form}", stack=stack, options=options, sides=sides)

    def ear_prompt(self, view: _View, viewer: Viewer) -> str:
        """Someone who has made a bet has heard what the side bets are."""
        if not (view.option("bet") and view.wager):
            return super().ear_prompt(view, viewer)
        facts = {"options": self.choices(view, viewer), "stack": view.row(view.you).stack}
        return viewer.say("prompt_bet_in_words", you=False, sides=viewer.say("same_again"), **facts)

    def choice(self, option: Option, view: _View, viewer: Viewer) -> str:
        if option.verb != "split":
            return super().choice(option, view, viewer)
        best, house = (links.move(view, f"split {way}", viewer.words) for way in ("best", "house"))
        key = "choice_split_in_words" if viewer.style.spoken else "choice_split"
        return viewer.say(key, verb=viewer.words.typed("split"), best=best, house=house)

    def in_sight(self, view: _View, viewer: Viewer) -> str:
        if not view.you or not view.row(view.you).cards:
            return viewer.say("no_cards")
        return f"{self.own_cards(view, viewer)}\n{self.board(view, viewer)}"

    def own_cards(self, view: _View, viewer: Viewer) -> str:
        cards = view.row(view.you).cards
        return viewer.say("holding" if cards else "no_cards", cards=viewer.cards(cards))

    def shared_cards(self, view: _View) -> tuple[Cards, ...]:
        return _dealers(view) if any(row.seat == HOUSE_SEAT for row in view.seats) else ()

    def board(self, view: _View, viewer: Viewer) -> str:
        if not any(self.shared_cards(view)):
            return ""
        return viewer.say(
            "dealer", hands=self._hands(view.row(HOUSE_SEAT).cards, view.rules, viewer)
        )

    def pot(self, view: _View, viewer: Viewer) -> str:
        return "\n".join(
            viewer.say(
                "answer_pot", you=row.seat == view.you, name=viewer.name(row.player), amount=row.bet
            )
            for row in view.seats
            if row.bet
        )

    def drawn(self, event: Event, scene: Scene) -> tuple[Cards, ...]:
        if event.kind in ("dealer", "own_split"):
            return event.cards[:5], event.cards[5:]
        return (event.cards,) if event.kind == "cards" and event.seat == scene.listener else ()

    def heading(self, view: _View, viewer: Viewer) -> list[str]:
        lines = [viewer.say("title", table=view.name, stakes=self.stakes(view.rules, viewer.words))]
        if view.jackpot >= METER_UNITS and view.rules.jackpot_growth:
            lines.append(viewer.say("jackpot_stands", amount=view.jackpot // METER_UNITS))
        if any(row.seat == HOUSE_SEAT for row in view.seats):
            lines.append(viewer.say("round_on" if view.running else "round_over", number=view.hand))
        return lines

    def read(self, request: Request) -> Request:
        return (read_wager if request.verb == "bet" else read_split)(request, request.typed)

    def cause(self, refusal: Refusal, view: _View, viewer: Viewer) -> str:
        facts: dict[str, object] = dict(refusal.facts)
        if "bet" in facts:
            facts["bet"] = viewer.say(f"bet_{facts['bet']}")
        if refusal.key == "split_no_rank":
            facts["held"] = viewer.say("held_one" if facts["held"] else "held_none")
        if refusal.key == "foul":
            facts = {
                f"{k}_name": _name(cast(Cards, v), view.rules, viewer) for k, v in facts.items()
            }
        return super().cause(Refusal(refusal.key, **facts), view, viewer)

    def why_wait(self, cause: str, view: _View, viewer: Viewer) -> str:
        if not view.running:
            return f"{cause} {viewer.say('prompt_short', stack=view.row(view.you).stack)}"
        names = viewer.words.listing(
            [viewer.name(view.row(seat).player) for seat in view.turn], "and"
        )
        return f"{cause} {viewer.say('waiting_for_splits', names=names)}"

    def hint(self, view: _View, adviser: Adviser) -> None:
        if not view.running or not view.options:
            raise Refusal("hint_no_turn")
        adviser.tell(partial(self._best_split, view))

    def _best_split(self, view: _View, viewer: Viewer) -> str:
        game, best = view.rules, _best(view)
        ours, theirs = (values(split, game.wheel_lowest) for split in (best, _dealers(view)))
        wins = sum(own > dealers for own, dealers in zip(ours, theirs, strict=True))
        hands = self._hands(best.high + best.low, game, viewer)
        result = viewer.say(f"hint_{_outcome(wins - 1)}")
        hint = viewer.say(
            "hint_in_words" if viewer.style.spoken else "hint", hands=hands, result=result
        )
        return links.to_move(hint, view, "split best", viewer.words)

    def _hands(self, cards: Cards, game: PaiGow, viewer: Viewer) -> str:
        high, low = cards[:5], cards[5:]
        return viewer.say(
            "hands_in_words" if viewer.style.spoken else "hands",
            high=viewer.cards(high),
            low=viewer.cards(low),
            high_name=_name(high, game, viewer),
            low_name=_name(low, game, viewer),
        )


def _name(cards: Cards, game: PaiGow, viewer: Viewer) -> str:
    return viewer.words.hand(name_of(cards, game.wheel_lowest))


def _dealers(view: _View) -> Split:
    cards = view.row(HOUSE_SEAT).cards
    return Split(cards[:5], cards[5:])


def _best(view: _View) -> Split:
    return view.rules.best_split(view.row(view.you).cards, _dealers(view))


def _outcome(net: int) -> str:
    return "won" if net > 0 else "lost" if net < 0 else "pushed"
