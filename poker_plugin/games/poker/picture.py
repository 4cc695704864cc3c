"""A poker table in the web client: a ring of seats, moves in advance, and picking discards."""

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import format_cards
from poker_plugin.engine.rankings import Made, best_of
from poker_plugin.games.poker.introductions import name_of, what_is_next, what_wins
from poker_plugin.games.poker.rule_sheet import bets
from poker_plugin.games.poker.voice import P
from poker_plugin.table.poker.menu import Leg
from poker_plugin.table.state import Player
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.table.view import SeatRow, Share, Standing
from poker_plugin.text.links import click
from poker_plugin.text.markup import without_markup
from poker_plugin.text.viewer import finishers
from poker_plugin.text.web.controls import CALL, FREE, GIVE_UP
from poker_plugin.text.web.parts import Part, hand_part, part
from poker_plugin.text.web.picture import Picture

_HOUR = 3600


class PokerPicture(Picture[P]):
    def whole(self) -> Part:
        return super().whole() | {"ring": True}

    def notes(self) -> list[str]:
        coming = without_markup(what_is_next(self.view, self.viewer))
        jackpots = [self.label("jackpots", **won._asdict()) for won in [self.view.jackpots] if won]
        return super().notes() + [coming] * bool(coming) + jackpots

    def menu(self, may_add: tuple[int, int] | None) -> Part:
        """With what wins, unless it is Hold'em, and the games of a dealer's choice."""
        view, rules, words = self.view, self.view.rules, self.viewer.words
        variant = view.variant if view.variant and view.running else rules.game.variant
        mix = rules.whole_mix
        about = not variant.two_and_five and without_markup(what_wins(variant, words))
        buttons = [
            part(label=without_markup(name_of(leg, words)), command=f"poker choose {leg}")
            | {"on": str(leg) == view.choice}
            for leg in mix.legs
            if mix.chosen
        ]
        games = buttons and part(say=self.label("choosing"), buttons=buttons)
        return super().menu(may_add) | part(about=about, games=games)

    def scenes(self) -> list[Part]:
        """The seats go clockwise from the viewer's."""
        view = self.view
        winning = [made for row in view.seats if row.won and view.complete for made in row.made]
        one_each = {made.ranking: made for made in best_of(winning)}.values()
        rows = sorted(view.seats, key=lambda row: (row.seat < (view.you or 0), row.seat))
        scene = part(
            seats=[self.seat(row, self._hands(row)) for row in rows],
            board=format_cards(view.board),
            spaces=view.variant and view.variant.board_cards,
            pot=view.pot and self.label("pot", amount=view.pot),
            aside=self.viewer.hands([*one_each]) or self._aside(),
            five=format_cards(sorted({card for made in winning for card in made.cards})),
        )
        return [scene]

    def result(self) -> list[str]:
        """A line for each winning hand, with what it took from each pot."""
        view, taken = self.view, dict[tuple[Player, tuple[Made, ...]], list[Share]]()
        for share in view.shares:
            taken.setdefault((share.player, share.made), []).append(share)
        lines = [
            self.label(
                "wins_with" if made else "wins",
                name=self.viewer.name(player),
                winnings=self._winnings(shares),
                hand=self.viewer.hands(made),
            )
            for (player, made), shares in taken.items()
        ]
        return lines + ([self.label("rake", amount=view.rake)] if view.rake else [])

    def mark(self, row: SeatRow) -> str:
        return self.label("even") if row.won and not row.net else ""

    def controls(self) -> Part:
        """For a draw, the button's label is chosen by how many cards are picked."""
        if not (option := self.view.option("draw")):
            return super().controls()
        labels = [self.label("draw", count=count) for count in range(1, option.max + 1)]
        draw = part(
            command=click(self.view, "draw"),
            labels=[self.label("pat"), *labels],
            confirm=self.label("really_pat"),
            slot=FREE,
        )
        return part(say=self.label("pick_discards"), draw=draw, buttons=self._more_time())

    def seat(self, row: SeatRow, hands: list[Part], timed: bool = True) -> Part:
        drew = row.drew is not None and self.label(
            "drew" if row.drew else "stood_pat", count=row.drew
        )
        return part(note=drew) | super().seat(row, hands, timed)

    def verb_label(self, verb: str) -> str:
        """Only a bring-in leaves chips in front of a player, and a bet still to be made."""
        completes = verb == "bet" and any(row.bet for row in self.view.seats)
        return self.label("complete") if completes else super().verb_label(verb)

    def out_of_turn(self) -> list[Part]:
        return self._more_time() + super().out_of_turn() + self._choose() + self._in_advance()

    def _choose(self) -> list[Part]:
        view = self.view
        if not (view.rotation and view.you and view.rotation.chooser == view.you):
            return []
        if view.choice or view.options or view.paused:
            return []
        words = self.label("choose")
        return [part(label=words, command="poker picture menu", opens="menu", slot=GIVE_UP)]

    def _more_time(self) -> list[Part]:
        """In the slot that is spare, since nobody may both check and call."""
        view = self.view
        if not view.time_bank or view.you not in view.turn or view.option("muck"):
            return []
        slot = CALL if view.option("check", "draw") else FREE
        words = self.label("time", seconds=view.time_bank)
        return [self.move(words, "time", slot) | {"minor": True}]

    def _in_advance(self) -> list[Part]:
        """Switches, in a row that has no real move. The one that is on stays, to be put off."""
        view, premove = self.view, self.view.premove
        if view.owed is None or view.options or view.paused or view.away:
            return []
        offered = {GIVE_UP: ("fold" if view.owed else "check/fold", 0)}
        offered |= {CALL: ("call", view.owed)} if view.owed else {FREE: ("check", 0)}
        if premove:
            slot = {"check": FREE, "call": CALL}.get(premove.verb, GIVE_UP)
            offered[slot] = premove.verb, premove.max
        buttons = []
        for slot, (verb, limit) in sorted(offered.items()):
            on = bool(premove and premove.verb == verb)
            move = "off" if on else f"{verb} {limit}" if limit else verb
            words = self.label(f"next_{verb.replace('/', '_')}", amount=limit)
            buttons.append(self.move(words, f"next {move}", slot, limit) | {"on": on})
        return buttons

    def _winnings(self, shares: list[Share]) -> str:
        """What one hand took from the main pot, and what from any side pots."""
        sides, listing = [each for each in shares if each.pot], self.viewer.words.listing
        main, last = sum(each.chips for each in shares if not each.pot), self.view.shares[-1].pot
        if not last:
            return self.chips(main)
        told = [self.label("from_main_pot", amount=main)] if main else []
        if sides:
            key = "side_pot" if last == 1 else "side_pots" if sides[1:] else "numbered_pot"
            numbers = listing([str(each.pot) for each in sides], "and")
            amount = sum(each.chips for each in sides)
            told.append(self.label(f"from_{key}", amount=amount, numbers=numbers))
        return listing(told, "and")

    def _hands(self, row: SeatRow) -> list[Part]:
        """The viewer's is named once there is more to it than their first two cards."""
        view = self.view
        named = row.seat == view.you and row.playing
        named = named and bool(view.board or (view.variant and not view.variant.board_cards))
        return hand_part(row.cards, self.viewer.hands(row.made, False) if named else "", row.up)

    def _aside(self) -> str:
        view = self.view
        notes = []
        if view.running and view.variant and view.stage:
            key = "making_draw" if view.draw else "draws_made"
            notes.append(self.label(key, draw=view.stage, draws=view.variant.draws))
        if sides := " + ".join(map(self.chips, view.pots[1:])):
            pots = self.label("side_pots", main=self.chips(view.pots[0]), sides=sides)
            loose = view.pot - sum(view.pots)  # this round's bets are in no pot yet
            notes.append(self.label("pots_and_bets", pots=pots, amount=loose) if loose else pots)
        return ". ".join(notes)


class TournamentPicture(PokerPicture[TournamentRules]):
    @property
    def standing(self) -> Standing:
        assert self.view.tournament
        return self.view.tournament

    def whole(self) -> Part:
        standing, rules = self.standing, self.view.rules
        stakes, variant = standing.stakes, rules.game.variant
        key = "level_no_blinds" if stakes.bring_in else "level_button_blind"
        if stakes.small_blind:
            key = "level_ante" if stakes.ante else "level"
        level = self.label(key, level=standing.level, bets=bets(rules, stakes), **stakes._asdict())
        if rules.within or not variant.two_and_five:
            game = name_of(Leg(variant, Limit(rules.limit)), self.viewer.words)
            level = self.label("game_and_level", game=game, level=level)
        rise = "level_in" if variant.has_button else "level_in_no_blinds"
        words = self.label(rise if standing.stage == "playing" else "starts_in")
        countdown = (
            standing.seconds is not None and not self._far_off() and [words, standing.seconds]
        )
        return super().whole() | part(stakes=level, countdown=countdown)

    def notes(self) -> list[str]:
        standing, notes = self.standing, super().notes()
        if wait := self._far_off():
            notes.append(f"{self.label('starts_in')} {self.viewer.words.duration(wait)}")
        if standing.tables > 1:
            notes.append(self.label("table", number=standing.table, count=standing.tables))
        if standing.stage == "playing":
            notes.append(self._field())
        elif standing.left and self.view.rules.takes_bookings:
            notes.append(self.label("entries", count=standing.left))
        prizes = " / ".join(f"{prize:,}" for prize in standing.prizes[:3])
        if prizes and not standing.next_prize:
            more = len(standing.prizes) - 3
            notes.append(
                self.label("prizes_down_to" if more > 0 else "prizes", prizes=prizes, count=more)
            )
        return notes

    def _far_off(self) -> int:
        """The seconds to a start that is too distant to be counted down."""
        seconds = self.standing.seconds or 0
        return seconds if seconds > _HOUR else 0

    def _field(self) -> str:
        standing, ordinal = self.standing, self.viewer.words.ordinal
        players = self.label("left_in", count=standing.left)
        if standing.rank:
            players = self.label("rank", place=ordinal(standing.rank), count=standing.left)
        field = self.label(
            "field", players=players[:1].upper() + players[1:], average=standing.average
        )
        if not standing.next_prize:
            return field
        place, prize = standing.next_prize
        return self.label("next_prize", field=field, amount=prize, place=ordinal(place))

    def scenes(self) -> list[Part]:
        """Once it is over, with who was paid."""
        podium = [
            self.label("finish" if prize else "finish_unpaid", place=place, name=name, prize=prize)
            for place, name, prize in finishers(self.standing.finishes, self.viewer)
            if self.standing.stage == "over" and (prize or place == 1)
        ]
        return [scene | part(podium=podium) for scene in super().scenes()]

    def needs_chips(self) -> bool:
        return False

    def entry(self) -> int:
        return self.view.rules.entry

    def between_hands(self) -> str:
        if self.standing.stage == "over":
            return self.label("tournament_over")
        if self.standing.stage == "registering" and self.standing.seconds is not None:
            return "" if self.standing.start else self.label("tournament_soon")
        if self.standing.hand_for_hand and not self.view.dealing_soon:
            return self.label("hand_for_hand")
        return super().between_hands()
