"""`poker host`: a game of a player's own."""

import re
from contextlib import suppress

from evennia.objects.objects import DefaultObject

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import labels, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import hosting, names, seating, transaction
from poker_plugin.runtime.delivery import send
from poker_plugin.store import games
from poker_plugin.store.objects import find
from poker_plugin.table import home
from poker_plugin.table.state import Player
from poker_plugin.table.tournament.state import TournamentState
from poker_plugin.text.amounts import parse_chips
from poker_plugin.text.catalogue import listing, say
from poker_plugin.typeclasses.deck import DeckOfCards
from poker_plugin.typeclasses.tables import CashTable

_PRIVATE = re.compile(r"\b(private|public|open)\b")
_AMOUNT = r"[-$]?[0-9](?:[\w,.]*\w)?"
_BLINDS = re.compile(rf"(?:\b(?:blinds|at) )?(?<![\w-])({_AMOUNT}) ?/ ?({_AMOUNT})")
_TOURNAMENT = re.compile(
    rf"\b(?:a )?tourn(?:ament|ey)\b(?: (?:for |entry )?(free|{_AMOUNT})(?![\w-])(?: chips)?)?"
)
_BUY_IN = 20, 200  # big blinds
_SEATS = 9


class CmdHost(PokerCommand):
    """
    Start a game of poker where you stand, with a deck of cards that you carry.

    Usage:
      poker host [variant] [blinds] [private]
      poker host [variant] tournament <entry> [private]
      poker host remove <name>
      poker host end

    Examples:
      poker host
      poker host omaha 2/4
      poker host tournament 100 private

    A table appears, and anyone here can 'sit' at it: you too. A private game is
    only for those whom you ask with 'poker invite <name>'.

    Someone whom you remove leaves with their chips when the hand is over, and
    stays out unless you invite them. 'end' also waits for the hand, or for the
    tournament. You see no more cards than anyone else.

    The table goes away by itself when nobody has sat at it for two minutes.
    """

    key = "poker host"
    limited = True

    @classmethod
    def is_not_chat(cls, text: str, caller: DefaultObject) -> bool:
        return bool(_deck(caller) or hosting.hosted_by(caller)) or not text

    def perform(self, text: str) -> None:
        word, _, rest = text.partition(" ")
        if word.lower() in ("end", "close", "stop") and rest.lower() in ("", "game", "the game"):
            self._end(self._own_game())
        elif word.lower() in ("remove", "kick"):
            self._remove(self._own_game(), rest.strip("\"'"))
        elif hosting.hosted_by(self.caller):
            raise Refusal("home_already")
        else:
            self._begin(text.lower())

    def _begin(self, text: str) -> None:
        if not (deck := _deck(self.caller)):
            raise Refusal("home_no_deck")
        settings, private = _read(text)
        typeclass = deck.tournament_table if "entry" in settings else deck.cash_table
        table = hosting.host(self.caller, deck, typeclass, settings, private)
        label = next(
            name for name, each in labels(tables_near(self.caller)).items() if each == table
        )
        key = "home_begun_private" if private else "home_begun"
        send(self.caller, say(key, table=label, summary=seating.summary(table, self.caller)))

    def _end(self, table: DefaultObject) -> None:
        watching = seating.table_of(self.caller) == table
        if transaction.run(table, home.end).table.in_play and not watching:
            send(self.caller, say("home_ends_soon"))

    def _remove(self, table: DefaultObject, typed: str) -> None:
        player, name = self._named(table, typed)
        state = seating.state_for(table, self.caller)
        if isinstance(state, TournamentState) and state.field and state.seat_of(player.id):
            raise Refusal("home_in_tournament")
        hosting.dismiss(table, player)
        soon = seating.state_for(table, self.caller).seat_of(player.id)
        send(self.caller, say("did_dismiss_soon" if soon else "did_dismiss", name=name))

    def _named(self, table: DefaultObject, typed: str) -> tuple[Player, str]:
        """As the host sees them, or by the number of their seat."""
        sight, wanted = seating.sight_of(table, self.caller), typed.casefold()
        known = {seat.player: sight.viewer().name(seat.player) for seat in sight.table.seats}
        for player in sight.table.watchers:
            if (watcher := find(player.id)) and (name := names.called(table, watcher, self.caller)):
                known[player] = name
        known = {player: name for player, name in known.items() if player.id != self.caller.id}
        if not known:
            raise Refusal("home_nobody")
        number = wanted.removeprefix("seat").strip()
        found = [
            s.player for s in sight.table.seats if str(s.number) == number and s.player in known
        ]
        found = found or [player for player, name in known.items() if name.casefold() == wanted]
        found = found or [p for p, name in known.items() if wanted and wanted in name.casefold()]
        if len(found) != 1:
            choices = [known[player] for player in found or known]
            raise Refusal("home_which", names=listing(choices, "or"))
        return found[0], known[found[0]]

    def _own_game(self) -> DefaultObject:
        if table := hosting.hosted_by(self.caller):
            return table
        raise Refusal("home_not_host")


def _deck(caller: DefaultObject) -> DeckOfCards | None:
    return next((each for each in caller.contents if isinstance(each, DeckOfCards)), None)


def _read(text: str) -> tuple[dict[str, object], bool]:
    """The table's settings, and whether it is private. The parts may come in any order."""
    settings: dict[str, object] = {}
    private, text = "private" in _PRIVATE.findall(text), _PRIVATE.sub("", text)
    if blinds := _BLINDS.search(text):
        small, big = map(parse_chips, blinds.groups())
        settings, text = {"small_blind": small, "big_blind": big}, text.replace(blinds[0], "", 1)
    rules = games.named(CashTable.game).flow.rules
    if tournament := _TOURNAMENT.search(text := " ".join(text.split())):
        if not tournament[1]:
            raise Refusal("home_entry_needed")
        free = tournament[1] == "free"
        settings["entry"] = 0 if free else parse_chips(tournament[1], allow_zero=True)
        text = text.replace(tournament[0], "", 1)
    elif blinds:
        settings |= dict(zip(("min_buy_in", "max_buy_in"), (big * n for n in _BUY_IN), strict=True))
    text = text.strip(" ,")
    if leg := rules.menu.leg(text):
        settings |= {"variant": leg.variant.name, "limit": leg.limit.value}
    elif text:
        with suppress(Refusal):
            settings["variant"] = rules.menu.read(text)
        if "variant" not in settings:
            raise Refusal("home_usage", typed=text, words=", ".join(rules.menu.names))
    most = rules.menu.mix(settings.get("variant", rules.variant)).max_seats
    return settings | {"seats": min(_SEATS, most)}, private
