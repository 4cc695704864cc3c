"""What each viewer calls each player. A table's `get_player_name` has the last word.

Someone who is at the table is named afresh for each viewer. Everyone else, and every result, goes
by the name that was stored at the time, so that a mask is never tied to the face under it.
"""

from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.store import sql
from poker_plugin.store.objects import (
    as_player,
    can_see,
    find,
    is_in_plain_view,
    name_of,
    plain_name,
)
from poker_plugin.table.poker.roster import SUFFIX, Bot
from poker_plugin.table.state import THE_HOUSE, Player, Table
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.viewer import told_apart

_faulty: set[type] = set()  # the typeclasses whose hook has failed, and been logged


def called(
    table: DefaultObject, character: DefaultObject, looker: DefaultObject, in_view: bool = False
) -> str:
    """As plain text. There is none for someone who is hidden, or if the game's own code fails."""
    try:
        if not (in_view or can_see(looker, character)):
            return ""
        return plain_name(str(table.get_player_name(character, looker) or ""))
    except Exception:
        sql.recover()
        if type(table) not in _faulty:
            _faulty.add(type(table))
            logger.log_trace(f"Poker table {table.dbref} could not name {character.dbref}.")
        return ""


def seen_at(table: DefaultObject, character: DefaultObject) -> Player:
    """Under the name that is stored: the one that the table itself sees."""
    return as_player(character)._replace(name=called(table, character, table), seen=True)


def recorded(table: DefaultObject, player: Player, looker: DefaultObject) -> str:
    """The stored name, unless it is a key from format 1 that the game hides from this looker."""
    if player.seen:
        character = None if player.bot else find(player.id)
        return player.name if not character or can_see(looker, character) else ""
    if not player.bot:
        character = find(player.id)
        return player.name if character and called(table, character, looker) == player.name else ""
    npcs = [find(Bot.read(entry).npc) for entry in table.db.roster or () if "#" in str(entry)]
    own = [npc for npc in npcs if npc and name_of(npc) + SUFFIX == player.name]
    return "" if any(called(table, npc, looker) != name_of(npc) for npc in own) else player.name


class Cast:
    """All who may be spoken of, as a table goes through these states."""

    def __init__(self, table: DefaultObject, *states: Table) -> None:
        self.table = table
        self.seats: dict[Player, int] = {}  # or below zero, their turn for one
        self.in_sight: dict[Player, DefaultObject | None] = {}  # None for those who have gone
        for state in states:
            for place, waiter in enumerate(state.waiting, 1):
                self._add(waiter.player, -place, waiter.player.id)
            for seat in state.seats:
                player = seat.player
                object_id = state.object_of(player)
                self._add(player, seat.number, 0 if seat.left else object_id)
        for entrant in (each for deal in states[-1].deals for each in deal.entrants):
            if entrant.gone and entrant.player not in self.seats:
                self._add(entrant.player, entrant.seat, 0)
        self.in_view = all(map(is_in_plain_view, filter(None, self.in_sight.values())))

    def _add(self, player: Player, seat: int, object_id: int) -> None:
        self.seats[player] = seat
        if not self.in_sight.get(player):
            self.in_sight[player] = find(object_id) if object_id else None


class Names:
    """One looker's names for a cast. They are worked out only if somebody is spoken of."""

    def __init__(self, cast: Cast, looker: DefaultObject, words: Catalogue) -> None:
        self._cast, self._looker, self._words = cast, looker, words
        self._told: dict[Player, str] = {}

    def name(self, player: Player) -> str:
        self._told = self._told or self._work_out()
        if name := self._told.get(player):
            return name
        if player.id == THE_HOUSE.id:
            return self._words.say("row_house")
        # Someone who has changed their looks since the deal is called what they are now.
        for other, character in self._cast.in_sight.items():
            if character and other.id == player.id and not player.bot:
                return self._told[other]
        own = player.id == self._looker.id and called(self._cast.table, self._looker, self._looker)
        return own or self.recorded(player) or self._words.say("name_unknown")

    def recorded(self, player: Player) -> str:
        name = recorded(self._cast.table, player, self._looker)
        return self._as_a_bot(name.removesuffix(SUFFIX)) if player.bot else name

    def _as_a_bot(self, name: str) -> str:
        return name and self._words.say("name_bot", name=name)

    def _work_out(self) -> dict[Player, str]:
        table, looker, names = self._cast.table, self._looker, {}
        in_view = self._cast.in_view
        for player, character in self._cast.in_sight.items():
            if player.id < 0 and character:
                names[player] = self._as_a_bot(called(table, character, looker, in_view))
            elif character or player.id == looker.id:
                names[player] = called(table, character or looker, looker, in_view)
            else:
                names[player] = self.recorded(player)
        return told_apart(names, self._cast.seats, self._words)
