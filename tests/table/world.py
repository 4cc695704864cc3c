"""All that a pure table needs around it: a clock, dice, and a ledger in a Counter."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.at_table import TableBots
from poker_plugin.engine.cards import format_cards
from poker_plugin.engine.protocol import DEALER, Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.engine.settings import implied_by
from poker_plugin.games import kinds
from poker_plugin.table import codec
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Deal, Player, Waiter
from poker_plugin.table.step import PURSE, Context, Holder
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.viewer import Viewer

STAFF = Player(98, "Bea")
_WORDS = Catalogue(kinds.MESSAGES)


class World:
    def __init__(self, seed=0, purse=100_000, game="holdem", **rules):
        self.rng = Random(seed)
        self.kind = kinds.BUILT_IN[game]
        self.flow = self.kind.flow
        self.table = self.flow.empty()
        self.rules = self.flow.rules()
        self.change(**rules)
        self.pace = Pace()
        self.now = 0.0
        self.chips = Counter({PURSE: purse, **{Holder("wallet", n): 5000 for n in range(1, 14)}})
        self.reports = []
        self.policy = players.named
        self.unwelcome = set()  # who may not buy chips
        self.barred = set()  # who have won the day's limit
        self._views = None, None, {}

    def context(self):
        return Context(
            self.now,
            self.rules,
            self.pace,
            self.shuffle,
            self.rng,
            self.chips.__getitem__,
            lambda player: player.id not in self.barred,
            bots=TableBots(self.policy),
            admit=self.admit,
        )

    def run(self, operation=None, *arguments):
        operations = [lambda step: operation(step, *arguments)] if operation else []
        step = self.flow.run(self.table, self.context(), *operations)
        self.table = step.table
        self.reports += step.reports
        for transfer in step.transfers:
            assert sum(transfer.legs.values()) == 0
            self.chips.update(transfer.legs)
            assert min(self.chips.values()) >= 0
        return step

    def admit(self, player, action):
        if action in ("sit", "rebuy") and player.id in self.unwelcome:
            raise Refusal("wait_barred")

    def change(self, **settings):
        """As an owner does, so a variant brings its own limit and seats."""
        self.rules = replace(self.rules, **settings, **implied_by(self.flow.rules, settings))

    def shuffle(self, pack):
        return tuple(self.rng.sample(pack, len(pack)))

    def wallet(self, player):
        return self.chips[Holder("wallet", player)]

    def sit(self, *players, chips=None, patient=False):
        for player in players:
            waiter = Waiter(Player(player, f"P{player}"), chips)
            step = self.run(self.flow.sit, waiter, self.wallet(player), patient)
        return step

    def act(self, verb, amount=None):
        return self.run(self.flow.act, self.actor, Request(verb, chips=amount))

    def type(self, player, verb, typed=""):
        return self.run(self.flow.act, player, self.kind.voice.request(verb, typed, _WORDS))

    def draw(self, count):
        hand = self.table.deal.hand
        cards = hand.layout.hands[hand.turn[0]][:count]
        return self.type(self.actor, "draw", format_cards(cards) or "none")

    @property
    def actor(self):
        """Who is to act: 0 while the dealer turns up the rest of the board."""
        deal = self.table.running
        return 0 if deal.hand.turn == (DEALER,) else deal.entrants[deal.hand.turn[0]].player.id

    @property
    def deadline(self):
        return self.flow.next_deadline(self.table, self.pace)

    def view(self, viewer):
        """Several checks ask for the same ones, and making them is much of a test's time."""
        table, now, views = self._views
        if table is not self.table or now != self.now:
            self._views = self.table, self.now, (views := {})
        if viewer not in views:
            views[viewer] = self.flow.view(self.table, viewer, "oak", self.now, self.pace)
        return views[viewer]

    def viewer(self, player, style):
        """Someone to whom the game shows nobody's stored name."""
        return Viewer(player, self.kind.voice.words(_WORDS), style, _mask, _mask)

    def stored(self):
        return codec.encode_table(self.flow, self.table)

    def restore(self, change=lambda data: None):
        """Store the table and read it back, as a reload does, with any change to its JSON."""
        data = json.loads(self.stored())
        change(data)
        self.table = kinds.decode(json.dumps(data))[1]

    def tick(self):
        """Go to the next deadline."""
        self.now = max(self.now, self.deadline)
        return self.run()

    def next_hand(self):
        """Fold this hand away and deal the next. Returns its forced bets and its button."""
        while self.table.running:
            self.act("bring" if self.view(self.actor).option("bring") else "fold")
        self.tick()
        deal = self.table.running
        posts = [
            f"{kind} {deal.entrants[place].seat}" for kind, place, _ in deal.record.setup.posts
        ]
        button = self.view(None).button
        return ", ".join([f"button {button}", *posts] if button else posts).replace("_blind", "")

    @property
    def dealt(self):
        return sorted(entrant.seat for entrant in self.table.running.entrants)


def _mask(player):
    return f"mask {player.id}"


def lose_the_rules(data):
    Deal(*data["deal"]).record["game"]["rules"] = 0


def three(**rules):
    """P1 has the button and the turn, and P2 and P3 the blinds."""
    world = World(**rules)
    world.sit(1, 2, 3)
    world.tick()
    return world


def moves(world):
    return [move.action.verb for move in world.table.deal.record.moves]


def said(world):
    return [getattr(report.what, "key", "") for report in world.reports]
