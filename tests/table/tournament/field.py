"""A tournament's several tables in a pure world. `table` is the one that is in hand."""

from collections import Counter

from poker_plugin.games import kinds
from poker_plugin.table import codec
from poker_plugin.table.state import Player, Waiter
from poker_plugin.table.step import PURSE, Holder
from tests.table.world import World


class Field(World):
    def __init__(self, seed=0, purse=100_000, **rules):
        super().__init__(seed, game="tournament", **rules)
        self.chips = Counter({PURSE: purse, **{Holder("wallet", n): 5000 for n in range(1, 211)}})
        self.tables = {0: self.table}
        self.elsewhere = set()  # who are not in the room for the start

    @property
    def first(self):
        return self.tables[0]

    @property
    def sizes(self):
        return [len(table.seats) for table in self.tables.values()]

    def context(self):
        return super().context()._replace(tables=dict(self.tables), arrival=self.arrival)

    def arrival(self, player):
        return None if player.id in self.elsewhere else Waiter(player)

    def run(self, operation=None, *arguments):
        step = super().run(operation, *arguments)
        self.reports += [
            each for other in step.steps if other is not step for each in other.reports
        ]
        self.tables = {table.part: table for table in step.tables}
        self.at(step.table.part)
        return step

    def at(self, part):
        self.table = self.tables.get(part, self.first)
        return self

    def of(self, player):
        tables = self.tables.values()
        found = [t for t in tables if t.seat_of(player)] or [
            t for t in tables if t.is_watching(player)
        ]
        return self.at(found[0].part if found else 0)

    def enter(self, *players):
        for player in players:
            waiter = Waiter(Player(player, f"P{player}"))
            step = self.of(player).run(self.flow.sit, waiter, self.wallet(player))
        return step

    def deadlines(self):
        due = [(self.flow.next_deadline(t, self.pace), part) for part, t in self.tables.items()]
        return sorted(each for each in due if each[0] is not None)

    def tick(self):
        due, part = self.deadlines()[0]
        self.now = max(self.now, due)
        return self.at(part).run()

    def until(self, condition):
        for _ in range(10_000):
            if condition():
                return
            self.tick()
        raise AssertionError("it never came")

    def deal(self):
        self.until(lambda: all(t.running or len(t.seats) == 1 for t in self.tables.values()))

    def view(self, viewer):
        return self.flow.view(
            self.table, viewer, "oak", self.now, self.pace, [*self.tables.values()]
        )

    def reload(self):
        stored = {part: codec.encode_table(self.flow, t) for part, t in self.tables.items()}
        again = {part: kinds.decode(text)[1] for part, text in stored.items()}
        assert again == self.tables
        self.tables = again
        return self.at(0).run(self.flow.resume)
