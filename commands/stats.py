"""`poker stats`: a player's own results, and a bank's leaderboard."""

import re

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import banks_near, choose_bank, split_bank
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import names, transaction
from poker_plugin.runtime.delivery import send
from poker_plugin.store import games, results, tables
from poker_plugin.store.objects import find, find_table, name_of_id, visible_name
from poker_plugin.store.results import Totals
from poker_plugin.table.state import Player, plain
from poker_plugin.text.catalogue import in_use, listing, say
from poker_plugin.typeclasses.tables import table_of

_LEADERS = 10
_TOP = re.compile(r"(?:top|leaders?|leaderboard)\b ?(.*)")


class CmdStats(PokerCommand):
    """
    See your results, or who has won the most.

    Usage:
      poker stats
      poker stats top [game]

    Results are in the bank's chips, after any rake. A match against the house
    counts when it is paid out, and a tournament when it ends. The leaderboard
    lists only players who are ahead, each under the name that they played as.

    If there are several banks here, add one's name: poker stats top at guild
    """

    key = "poker stats"
    limited = True

    def perform(self, text: str) -> None:
        wanted, name = split_bank(text.lower())
        top = _TOP.match(wanted)
        if wanted and not top:
            raise Refusal("stats_usage")
        own = None if name else table_of(self.caller)
        banks = [transaction.load(own).bank] if own else banks_near(self.caller)
        bank = choose_bank(
            self.caller, banks, name, "poker stats top at {}" if wanted else "poker stats at {}"
        )
        lines = self._leaderboard(bank, _game(top[1])) if top else self._own_results(bank)
        send(self.caller, "\n".join(lines))

    def _own_results(self, bank: int) -> list[str]:
        scores = results.totals_of(bank, self.caller.id)
        if not (total := scores.pop(results.ALL_GAMES, None)):
            return [say("stats_none", bank=name_of_id(bank))]
        lines = [say("stats", bank=name_of_id(bank)), *map(_game_line, scores, scores.values())]
        if len(scores) > 1:
            lines.append(say("stats_total", net=_net(total.net)))
        return [*lines, *self._own_place(bank, results.ALL_GAMES), say("stats_see_top")]

    def _leaderboard(self, bank: int, game: str) -> list[str]:
        facts = {"bank": name_of_id(bank), "game": _title(game)}
        if not (leaders := results.leaders(bank, game, _LEADERS)):
            return [say("leaders_none", you=False, **facts)]
        lines, nets = [say("leaders", you=False, **facts)], [score.net for score in leaders]
        for score in leaders:
            place, name = nets.index(score.net) + 1, self._name(bank, results.player_of(score))
            you = score.character == self.caller.id
            lines.append(say("leader", you=you, place=place, name=name, net=_net(score.net)))
        listed = any(score.character == self.caller.id for score in leaders)
        return lines if listed else lines + self._own_place(bank, game)

    def _own_place(self, bank: int, game: str) -> list[str]:
        place = results.place_of(bank, game, self.caller.id)
        return [say("stats_place", place=place)] if place else []

    def _name(self, bank: int, player: Player) -> str:
        """A result with no stored name has its player's key, which the game may be hiding."""
        name = player.name
        if not player.seen:
            table = next(filter(None, map(find_table, tables.ids_with(bank))), None)
            if table:
                name = names.recorded(table, player, self.caller)
            elif not (character := find(player.id)) or visible_name(character, self.caller) != name:
                name = ""
        return name or say("name_unknown")


def _game_line(game: str, score: Totals) -> str:
    unit = "tournament" if game == "tournament" else "hand"
    played = say(f"stats_{unit}" + ("" if score.played == 1 else "s"), count=score.played)
    line = say("stats_game", game=_title(game), played=played, won=score.won, net=_net(score.net))
    extremes = {"stats_best": score.best, "stats_worst": -score.worst}
    return " ".join([line, *(say(key, amount=chips) for key, chips in extremes.items() if chips)])


def _net(net: int) -> str:
    key = "stats_up" if net > 0 else "stats_down" if net else "stats_even"
    return say(key, amount=abs(net))


def _title(game: str) -> str:
    if (key := f"stats_title_{game or 'all'}") in in_use():
        return say(key)
    return plain(_titles().get(game, game))


def _titles() -> dict[str, str]:
    kinds = games.installed().values()
    return {game: title for k in kinds for game, title in k.voice.titles(k.flow.rules).items()}


def _game(typed: str) -> str:
    """The game whose name starts like this, whatever its spaces and marks."""

    def letters(text: str) -> str:
        return re.sub(r"\W", "", text.lower())

    if not typed:
        return results.ALL_GAMES
    names = {game: (letters(game), letters(_title(game))) for game in _titles()}
    found = [game for game, each in names.items() if letters(typed) in each] or [
        game for game, each in names.items() if any(n.startswith(letters(typed)) for n in each)
    ]
    if len(found) != 1:
        raise Refusal("stats_game", typed=typed, games=listing([*map(_title, names)], "or"))
    return found[0]
