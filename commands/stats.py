"""`poker stats`: a player's own results, and a bank's leaderboard."""

import re

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import banks_near, choose_bank, split_bank
from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import games, results
from poker_plugin.store.models import Score
from poker_plugin.text.stats_messages import STATS_MESSAGES
from poker_plugin.text.wording import listing, plain, say
from poker_plugin.typeclasses import dealer
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.poker_table import table_of
from poker_plugin.typeclasses.world import name_of_id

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
    lists only players who are ahead.

    If there are several banks here, add one's name: poker stats top at guild
    """

    key = "poker stats"

    def perform(self, text: str) -> None:
        wanted, name = split_bank(text.lower())
        top = _TOP.match(wanted)
        if wanted and not top:
            raise Refusal("stats_usage")
        own = None if name else table_of(self.caller)
        banks = [dealer.load(own).bank] if own else banks_near(self.caller)
        bank = choose_bank(banks, name, "poker stats top at {}" if wanted else "poker stats at {}")
        lines = self._leaderboard(bank, _game(top[1])) if top else self._own_results(bank)
        send(self.caller, "\n".join(lines))

    def _own_results(self, bank: int) -> list[str]:
        scores = results.scores_of(bank, self.caller.id)
        if not (total := scores.pop(results.ALL_GAMES, None)):
            return [say("stats_none", bank=name_of_id(bank))]
        lines = [say("stats", bank=name_of_id(bank)), *map(_game_line, scores.values())]
        if len(scores) > 1:
            lines.append(say("stats_total", net=_net(total)))
        return [*lines, *_own_place(total), say("stats_see_top")]

    def _leaderboard(self, bank: int, game: str) -> list[str]:
        facts = {"bank": name_of_id(bank), "game": _title(game)}
        if not (leaders := results.leaders(bank, game, _LEADERS)):
            return [say("leaders_none", you=False, **facts)]
        lines, nets = [say("leaders", you=False, **facts)], [score.net for score in leaders]
        for score in leaders:
            place, name = nets.index(score.net) + 1, name_of_id(score.character)
            you = score.character == self.caller.id
            lines.append(say("leader", you=you, place=place, name=name, net=_net(score)))
        own = results.scores_of(bank, self.caller.id).get(game)
        return lines + (_own_place(own) if own and own not in leaders else [])


def _game_line(score: Score) -> str:
    unit = "tournament" if score.game == "tournament" else "hand"
    played = say(f"stats_{unit}" + ("" if score.played == 1 else "s"), count=score.played)
    line = say("stats_game", game=_title(score.game), played=played, won=score.won, net=_net(score))
    extremes = {"stats_best": score.best, "stats_worst": -score.worst}
    return " ".join([line, *(say(key, amount=chips) for key, chips in extremes.items() if chips)])


def _own_place(score: Score) -> list[str]:
    return [say("stats_place", place=results.place_of(score))] if score.net > 0 else []


def _net(score: Score) -> str:
    key = "stats_up" if score.net > 0 else "stats_down" if score.net else "stats_even"
    return say(key, amount=abs(score.net))


def _title(game: str) -> str:
    if (key := f"stats_title_{game or 'all'}") in STATS_MESSAGES:
        return say(key)
    kind = games.installed().get(game)
    return plain(getattr(kind.rules, "title", "") if kind else "") or game


def _game(typed: str) -> str:
    """The game whose name starts like this, whatever its spaces and marks."""

    def letters(text: str) -> str:
        return re.sub(r"\W", "", text.lower())

    if not typed:
        return results.ALL_GAMES
    names = {game: (letters(game), letters(_title(game))) for game in games.installed()}
    found = [game for game, each in names.items() if letters(typed) in each] or [
        game for game, each in names.items() if any(n.startswith(letters(typed)) for n in each)
    ]
    if len(found) != 1:
        raise Refusal("stats_game", typed=typed, games=listing([*map(_title, names)], "or"))
    return found[0]
