"""What a Pai Gow table says."""

from typing import Any

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Action, Event, Option, Refusal
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.names import describe
from poker_plugin.games.pai_gow.settlement import METER_UNITS
from poker_plugin.games.pai_gow.splits import Split, values
from poker_plugin.games.pai_gow.typed import parse_low
from poker_plugin.games.pai_gow.wager import Wager
from poker_plugin.text import links
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.house.pai_gow_rules import rule_sheet
from poker_plugin.text.house.typed_wagers import parse_wager
from poker_plugin.text.table_view import HOUSE_SEAT, TableView
from poker_plugin.text.typed_settings import settings_of
from poker_plugin.text.voice import Scene, Voice
from poker_plugin.text.wording import hand_name, listing

_SIDE_BETS = ("fortune", "ace_high", "progressive")


class PaiGowVoice(Voice):
    verbs = ("bet", "split", "show")
    routine_of_others = Voice.routine_of_others | {"wager", "cards", "split", "show", *_SIDE_BETS}

    def __init__(self, game: type[PaiGow]) -> None:
        self.settings = settings_of(game)
        self.adopt(game.messages, "pai-gow", "house")

    def stakes(self, rules: PaiGow) -> str:
        return self.say("stakes", least=rules.min_bet, most=rules.max_bet)

    def rule_sheet(self, table: str, rules: PaiGow) -> str:
        return rule_sheet(table, rules, self.say)

    def narrate(self, event: Event, scene: Scene) -> str:
        kind, seat, amount, note, cards, _audience = event
        name = scene.names[seat] if seat is not None and kind != "dealer" else ""
        facts: dict[str, Any] = {"you": seat == scene.listener, "name": name, "amount": abs(amount)}
        if kind == "cards" or note == "unsplit":
            return self.say(note or kind, cards=show_cards(cards, scene.style), **facts)
        if cards:
            return self.say(kind, hands=self._hands(cards, scene.rules, scene.style), **facts)
        if kind == "main":
            result = self.say(f"main_{_outcome(amount)}", **facts)
            if note in ("foul", "ace_high"):
                return self.say(f"main_{note}", result=result)
            high, low = (self.say(f"verdict_{verdict}") for verdict in note.split())
            return self.say("main", high=high, low=low, result=result, **facts)
        if kind in _SIDE_BETS:
            line = self.say(f"line_{note}") if f"line_{note}" in self.messages else ""
            bet = self.say(f"bet_{kind}")
            return self.say(f"side_{_outcome(amount)}", bet=bet, line=line, **facts)
        if kind == "envy":
            line, other = note.split()
            facts |= {"line": self.say(f"line_{line}"), "other": scene.names[int(other)]}
        return self.say(kind, **facts)

    def notice(self, key: str, view: TableView, style: Style, **facts: Any) -> str:
        if key == "prompt" and style.spoken and view.option("split") and not view.paused:
            return self.brief_prompt(view, style)  # fourteen cards have only just been read out
        if wager := facts.get("wager"):
            sides = zip((self.say(f"bet_{bet}") for bet in _SIDE_BETS), wager[1:], strict=True)
            stakes = [self.say("side_stake", bet=bet, amount=n) for bet, n in sides if n]
            facts["bets"] = listing([f"{wager.main:,}", *stakes], "and")
        return super().notice(key, view, style, **facts)

    def prompt(self, view: TableView, style: Style) -> str:
        stack = view.row(view.you).stack
        if view.option("split"):
            cards = {"holding": self.own_cards(view, style), "dealer": self.board(view, style)}
            return self.say("prompt", you=False, **cards, **self.decision(view, style))
        if not view.options:
            return "" if view.running else self.say("prompt_short", stack=stack)
        form = "_in_words" if style.spoken else ""
        typed = [
            bet if bet == "progressive" else self.say(f"side_typed{form}", bet=bet.replace("_", ""))
            for bet in _SIDE_BETS
            if getattr(view.rules, bet)
        ]
        offered = listing(typed, "or") if style.spoken else ", ".join(typed)
        sides = self.say(f"sides{form}" if offered else "no_sides", sides=offered)
        options = self.choices(view, style)
        return self.say(f"prompt_bet{form}", stack=stack, options=options, sides=sides)

    def choice(self, option: Option, view: TableView, style: Style) -> str:
        if option.verb != "split":
            return super().choice(option, view, style)
        best, house = links.move(view, "split best"), links.move(view, "split house")
        key = "choice_split_in_words" if style.spoken else "choice_split"
        return self.say(key, best=best, house=house)

    def in_sight(self, view: TableView, style: Style) -> str:
        if not view.you or not view.row(view.you).cards:
            return self.say("no_cards")
        return f"{self.own_cards(view, style)}\n{self.board(view, style)}"

    def own_cards(self, view: TableView, style: Style) -> str:
        cards = view.row(view.you).cards
        return self.say("holding" if cards else "no_cards", cards=show_cards(cards, style))

    def shared_cards(self, view: TableView) -> tuple[Cards, ...]:
        return _dealers(view) if any(row.seat == HOUSE_SEAT for row in view.seats) else ()

    def board(self, view: TableView, style: Style) -> str:
        if not any(self.shared_cards(view)):
            return ""
        return self.say("dealer", hands=self._hands(view.row(HOUSE_SEAT).cards, view.rules, style))

    def pot(self, view: TableView) -> str:
        return "\n".join(
            self.say("answer_pot", you=row.seat == view.you, name=row.name, amount=row.bet)
            for row in view.seats
            if row.bet
        )

    def drawn(self, event: Event, scene: Scene) -> tuple[Cards, ...]:
        if event.kind in ("dealer", "own_split"):
            return event.cards[:5], event.cards[5:]
        return (event.cards,) if event.kind == "cards" and event.seat == scene.listener else ()

    def heading(self, view: TableView, style: Style) -> list[str]:
        lines = [self.say("title", table=view.name, stakes=self.stakes(view.rules))]
        if view.jackpot >= METER_UNITS and view.rules.jackpot_growth:
            lines.append(self.say("jackpot_stands", amount=view.jackpot // METER_UNITS))
        if any(row.seat == HOUSE_SEAT for row in view.seats):
            lines.append(self.say("round_on" if view.running else "round_over", number=view.hand))
        return lines

    def interpret(self, view: TableView, verb: str, typed: str) -> Action | Wager | None:
        me, game = view.row(view.you), view.rules
        if verb == "bet":
            if typed.lower() in ("", "again", "same"):
                return None
            return parse_wager(typed, game.min_bet, min(game.max_bet, me.stack + me.bet))
        if not view.option("split"):
            raise Refusal("has_split" if me.playing else "nothing_to_split")
        if typed.lower() == "best":
            return Action("split", cards=_best(view).low)
        if typed.lower() in ("house", "house way", "house-way", "houseway"):
            return Action("split", cards=game.house_way(me.cards).low)
        return Action("split", cards=parse_low(typed, me.cards, game.wheel_lowest))

    def cause(self, refusal: Refusal, view: TableView, style: Style) -> str:
        facts: dict[str, Any] = dict(refusal.facts)
        if "bet" in facts:
            facts["bet"] = self.say(f"bet_{facts['bet']}")
        if refusal.key == "split_no_rank":
            facts["held"] = self.say("held_one" if facts["held"] else "held_none")
        if refusal.key == "foul":
            facts = {f"{k}_name": _name(v, view.rules) for k, v in facts.items()}
        return super().cause(Refusal(refusal.key, **facts), view, style)

    def why_wait(self, cause: str, view: TableView) -> str:
        if not view.running:
            return f"{cause} {self.say('prompt_short', stack=view.row(view.you).stack)}"
        names = listing([view.row(seat).name for seat in view.turn], "and")
        return f"{cause} {self.say('waiting_for_splits', names=names)}"

    def hint(self, view: TableView, style: Style) -> str:
        game, best = view.rules, _best(view)
        ours, theirs = (values(split, game.wheel_lowest) for split in (best, _dealers(view)))
        wins = sum(own > dealers for own, dealers in zip(ours, theirs, strict=True))
        hands = self._hands(best.high + best.low, game, style)
        result = self.say(f"hint_{_outcome(wins - 1)}")
        hint = self.say("hint_in_words" if style.spoken else "hint", hands=hands, result=result)
        return links.to_moves(hint, view, "split best")

    def _hands(self, cards: Cards, game: PaiGow, style: Style) -> str:
        high, low = cards[:5], cards[5:]
        return self.say(
            "hands_in_words" if style.spoken else "hands",
            high=show_cards(high, style),
            low=show_cards(low, style),
            high_name=_name(high, game),
            low_name=_name(low, game),
        )


def _name(cards: Cards, game: PaiGow) -> str:
    return hand_name(describe(cards, game.wheel_lowest))


def _dealers(view: TableView) -> Split:
    cards = view.row(HOUSE_SEAT).cards
    return Split(cards[:5], cards[5:])


def _best(view: TableView) -> Split:
    game: PaiGow = view.rules
    return game.best_split(view.row(view.you).cards, _dealers(view))


def _outcome(net: int) -> str:
    return "won" if net > 0 else "lost" if net < 0 else "pushed"
