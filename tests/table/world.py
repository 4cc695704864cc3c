"""All that a pure table needs around it: a clock, dice, and a ledger in a Counter."""

from collections import Counter
from random import Random

from poker_plugin.bots.holdem import players
from poker_plugin.engine.protocol import DEALER, Action
from poker_plugin.table import kinds, running, waiting
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Guest, Player
from poker_plugin.table.step import PURSE, Context, Holder


class World:
    def __init__(self, seed=0, purse=100_000, game="holdem", **rules):
        self.rng = Random(seed)
        self.kind = kinds.BUILT_IN[game]
        self.table = self.kind.flow.empty(self.kind.rules())
        self.rules = self.kind.rules(**rules)
        self.pace = Pace()
        self.now = 0.0
        self.chips = Counter({PURSE: purse, **{Holder("wallet", n): 5000 for n in range(1, 14)}})
        self.reports = []
        self.policy = players.named
        self.unwelcome = set()  # who may not buy chips
        self.barred = set()  # who have won the day's limit

    def run(self, operation=None, *arguments):
        context = Context(
            self.now,
            self.rules,
            self.pace,
            self.shuffle,
            self.rng,
            self.chips.__getitem__,
            lambda player: player.id not in self.barred,
            policy=self.policy,
            may_buy=lambda player: player.id not in self.unwelcome,
        )
        operations = [lambda step: operation(step, *arguments)] if operation else []
        step = running.run(self.kind, self.table, context, *operations)
        self.table = step.table
        self.reports += step.reports
        for transfer in step.transfers:
            assert sum(transfer.legs.values()) == 0
            self.chips.update(transfer.legs)
            assert min(self.chips.values()) >= 0
        return step

    def shuffle(self, pack):
        return tuple(self.rng.sample(pack, len(pack)))

    def wallet(self, player):
        return self.chips[Holder("wallet", player)]

    def sit(self, *players, chips=None, patient=False):
        for player in players:
            guest = Guest(Player(player, f"P{player}"), chips)
            step = self.run(waiting.sit, self.kind, guest, self.wallet(player), patient)
        return step

    def act(self, verb, amount=None):
        return self.run(self.kind.flow.act, self.actor, Action(verb, amount))

    @property
    def actor(self):
        """Who is to act: 0 while the dealer turns up the rest of the board."""
        deal = self.table.running
        return 0 if deal.hand.turn == (DEALER,) else deal.entrants[deal.hand.turn[0]].player.id

    @property
    def deadline(self):
        return running.next_deadline(self.kind, self.table, self.pace)

    def view(self, viewer):
        return running.view(self.kind, self.table, viewer, "oak", self.now, self.pace)

    def stored(self):
        return kinds.encode(self.kind, self.table)

    def tick(self):
        """Go to the next deadline."""
        self.now = max(self.now, self.deadline)
        return self.run()

    def next_hand(self):
        """Fold this hand away and deal the next. Returns its forced bets and its button."""
        while self.table.running:
            self.act("fold")
        self.tick()
        deal = self.table.running
        posts = [
            f"{kind} {deal.entrants[place].seat}" for kind, place, _ in deal.record.setup.posts
        ]
        return ", ".join([f"button {self.table.positions.button}", *posts]).replace("_blind", "")

    @property
    def dealt(self):
        return sorted(entrant.seat for entrant in self.table.running.entrants)
