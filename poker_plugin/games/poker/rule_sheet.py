"""The rules of any variant, put together from its streets and rankings and one table's figures."""

from itertools import groupby

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.settings import values_of
from poker_plugin.engine.variant import Street
from poker_plugin.table.cash.state import CashRules
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.view import Stakes
from poker_plugin.text.catalogue import Catalogue


class Sheet:
    """Its messages that begin `rules_holdem` are used for each variant of which they are true."""

    def __init__(self, rules: PokerRules, words: Catalogue, **facts: object) -> None:
        self.rules, self.words, self.variant = rules, words, rules.game.variant
        self.facts = values_of(rules) | facts
        self.has_flop = [each.board for each in self.variant.streets] == [0, 3, 1, 1]

    def paragraph(self, *keys: object) -> str:
        """Of the messages that are named; anything false stands for none."""
        return " ".join(
            self.words.say(f"rules_{key}", you=False, **self.facts) for key in keys if key
        )

    def play(self, table: str, forced_bets: str, bet: str) -> list[str]:
        """How a hand is played, given a paragraph on forced bets, and words for the least bet."""
        rules, variant = self.rules, self.variant
        big = next((at for at, street in enumerate(variant.streets, 1) if street.big_bet), 0)
        self.facts |= {"table": table, "bet": bet, "game": variant.full_title or variant.title}
        self.facts["round"] = big and self.words.say(f"place_{big}")
        pair = next((at for at, street in enumerate(variant.streets, 1) if street.open_pair), 0)
        pair *= rules.limit == Limit.FIXED_LIMIT and isinstance(rules, CashRules)
        self.facts["pair_round"] = pair and self.words.say(f"place_{pair}")
        limit = f"holdem_{rules.limit}"
        if rules.limit == Limit.FIXED_LIMIT and not self.has_flop:
            limit = "fixed-limit" if big else "one_size"
        paragraphs = [
            self.paragraph("holdem") if variant.two_and_five else self._outline(),
            *(self._hands(at) for at in range(len(variant.rankings))),
            forced_bets,
            self.paragraph("holdem_betting", limit, pair and "open_pair", "holdem_all_in"),
            self.paragraph(variant.draws and "draws"),
            self.paragraph("holdem_showdown" if self.has_flop else "showdown"),
            self.paragraph(
                "holdem_clock",
                not variant.has_button and "clock_bring",
                variant.draws and "clock_draw",
                rules.time_bank and "holdem_time_bank",
            ),
        ]
        return [*filter(None, paragraphs)]

    def bring_in(self) -> str:
        return "bring_in_low" if self.variant.rankings[0].low else "bring_in_high"

    def _outline(self) -> str:
        runs = [
            (each, len([*run])) for each, run in groupby(map(self._street, self.variant.streets))
        ]
        streets = [
            self.words.say("rules_times", street=each, count=count) if count > 1 else each
            for each, count in runs
        ]
        self.facts |= {"rounds": len(self.variant.streets), "streets": "; ".join(streets)}
        low = self.variant.rankings[1:]
        return self.paragraph("outline", low and "halves", low and low[0].qualifier and "no_low")

    def _street(self, street: Street) -> str:
        say, counts = self.words.say, {"down": street.down, "up": street.up, "board": street.board}
        parts = [
            say(f"rules_{kind}_{'card' if count == 1 else 'cards'}", count=count)
            for kind, count in counts.items()
            if count
        ]
        return self.words.listing(parts + [say("rules_a_draw")] * street.draw, "and")

    def _hands(self, at: int) -> str:
        ranking, variant = self.variant.rankings[at], self.variant
        hole, cards = ranking.from_hole, variant.own_cards + variant.board_cards
        self.facts |= {"hole": hole, "shared": hole and ranking.size - hole, "cards": cards}
        self.facts["qualifier"] = qualifier = ranking.qualifier
        which = (
            "from_hole"
            if hole
            else cards > ranking.size == 5 and not variant.two_and_five and "best_five"
        )
        if at and hole == variant.rankings[0].from_hole:
            which = False  # it has been said
        key = "holdem_hands" if ranking.key == "high" else ranking.key
        return self.paragraph(key, qualifier and "qualifier", which)


def for_cash(table: str, rules: CashRules, words: Catalogue) -> str:
    sheet = Sheet(rules, words, **rules.stakes._asdict())
    forced: list[object] = ["bring_in_cash", sheet.bring_in(), "bring_in"]
    if sheet.variant.has_blinds:
        forced = ["holdem_blinds", rules.ante and "holdem_ante", "holdem_button"]
    elif sheet.variant.has_button:
        forced = ["button_blind_cash", "holdem_button"]
    if rules.straddle != "off":
        forced += [
            f"holdem_straddle_{rules.straddle}",
            "holdem_straddle" if sheet.has_flop else "straddle",
        ]
    paragraphs = sheet.play(table, sheet.paragraph(*forced), bet=f"{rules.stakes.big_blind:,}")
    paragraphs.append(sheet.paragraph("holdem_table" if sheet.variant.has_blinds else "table"))
    if rules.rake:
        paragraphs.append(sheet.paragraph("holdem_rake" if sheet.has_flop else "rake"))
    if rules.has_jackpots:
        paragraphs.append(sheet.paragraph("jackpots"))
    return "\n\n".join(paragraphs)


def bets(rules: PokerRules, stakes: Stakes) -> str:
    """In place of the blinds, where there are none: the small bet and the big, or the least."""
    small = stakes.big_blind
    return f"{small:,}/{2 * small:,}" if rules.limit == Limit.FIXED_LIMIT else f"{small:,}+"
