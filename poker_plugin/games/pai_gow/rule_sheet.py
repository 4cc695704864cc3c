"""The rules of Face-up Pai Gow, with one table's own figures."""

from collections.abc import Iterable, Iterator

from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.lines import ACE_HIGH_LINES, FORTUNE_LINES
from poker_plugin.games.pai_gow.settlement import pay
from poker_plugin.text.catalogue import Catalogue


def rule_sheet(table: str, game: PaiGow, words: Catalogue) -> str:
    say = words.say
    wheel = say("rules_wheel_lowest" if game.wheel_lowest else "rules_wheel_second")
    figures = {"least": game.min_bet, "most": game.max_bet, "clock": game.clock}
    lines = [
        say(
            "rules",
            you=False,
            table=table,
            wheel=wheel,
            foul=say(f"rules_foul_{game.foul}"),
            **figures,
        )
    ]
    if game.fortune or game.ace_high or game.progressive:
        lines += [say("rules_sides", least=game.min_side, most=game.max_side)]
    return "\n".join([*lines, *_pay_tables(game, words)])


def _pay_tables(game: PaiGow, words: Catalogue) -> Iterator[str]:
    say = words.say

    def listed(pays: Iterable[tuple[str, int]]) -> str:
        return "; ".join(say("rules_pay", line=say(f"line_{line}"), pay=n) for line, n in pays)

    def by_fortune(pays: tuple[int, ...]) -> str:
        return listed((line, pay(pays, line)) for line in FORTUNE_LINES if pay(pays, line))

    if game.fortune:
        yield say(
            "rules_fortune",
            pays=by_fortune(game.fortune_pays),
            three_pair=words.term(game.three_pair),
        )
    if game.fortune and game.envy:
        yield say("rules_envy", least=game.envy_minimum, pays=by_fortune(game.envy_pays))
    if game.ace_high:
        odds = zip(ACE_HIGH_LINES, game.ace_high_pays, strict=True)
        yield say("rules_ace_high", pays=listed(odds))
    if game.progressive:
        jackpot = say("rules_jackpot", share=game.jackpot_growth) if game.jackpot_growth else ""
        yield say("rules_progressive", pays=by_fortune(game.progressive_pays), jackpot=jackpot)
