"""The pictures that are sent during play at full tables. No server is needed."""

from itertools import cycle

from poker_plugin.games.poker.variants import VARIANTS
from poker_plugin.runtime.seating import sight_of
from tests.commands.playing import RUN_OUT
from tests.releases.recording import TABLES, as_web_client

LOOK_ALIKE = "a masked guest in a long grey cloak"
NAMES = "Ann", LOOK_ALIKE, LOOK_ALIKE, "a tall sailor in red", "a tall sailor in blue"
NAMES += "Christopherson-Smythe", "Christophersen-Smythe", "Dot", "Eve", "Fay"
_STAKES = {"small_blind": 5, "big_blind": 10, "min_buy_in": 100, "max_buy_in": 1000}


def pictures_of_a_hand(card_room, variant, folds=0, count=None):
    """All that Ann is sent."""
    card_room.table.configure(variant=variant, seats=count or VARIANTS[variant].max_seats)
    card_room.table.configure(**_STAKES)
    clients = card_room.seat(*NAMES[: card_room.table.db.seats])
    pictures = as_web_client(clients[0])
    card_room.deal()
    _play_hand(card_room.table, clients, folds)
    return pictures


def _play_hand(table, clients, folds=0):
    """Every round has a bet, which all call but the first few to fold."""
    while clients[1].gmcp[-1]["turn"]:
        client = clients[clients[1].gmcp[-1]["turn"][0] - 1]
        offered = [each.verb for each in sight_of(table, client.character).view.options]
        if folds and "fold" in offered and client is not clients[0]:
            folds -= 1
            client.send("fold")
            continue
        verb = next(v for v in ("bring", "bet", "call", "check", "draw", "show") if v in offered)
        client.send({"bet": "bet min", "draw": "draw all"}.get(verb, verb))


def bets_in(picture):
    return sum("bet" in seat for seat in picture["scenes"][0]["seats"])


class Tour:
    """The same people go from game to game. `pictures` has Ann's most crowded, and a watcher's."""

    def __init__(self, card_room):
        self.card_room, self.pictures = card_room, {}
        self.clients = [card_room.player(name) for name in NAMES]
        self.watcher = card_room.player("Wes")
        self.anns, self.watched = as_web_client(self.clients[0]), as_web_client(self.watcher)
        for variant in VARIANTS:
            self._poker(variant)
        for play in (
            self._open_pair,
            self._dealers_choice,
            self._side_pots,
            self._tournament,
            self._pai_gow,
        ):
            play()
        self._one_card()
        self._stay_or_fold()

    def _open(self, game, count, chips=(), **settings):
        for client in (self.watcher, *self.clients):
            client.send("stand")
        self.table = self.card_room.add_table("corner table", f"{TABLES}{game}Table", **settings)
        self.seated = self.clients[:count]
        for at, client in enumerate(self.seated):
            self.table.sit(client.character, chips[at] if chips else None)
        self.table.watch(self.watcher.character)
        del self.anns[:-1]

    def _keep(self, name, watched=False):
        self.pictures[name] = self.anns[-1]
        if watched:
            self.pictures[f"{name}, watched"] = self.watched[-1]

    def _sheet(self, name):
        self.clients[0].send(f"poker picture {name}")
        self._keep(name)

    def _poker(self, variant):
        count = VARIANTS[variant].max_seats
        self._open("Cash", count, [400] * count, variant=variant, seats=count, **_STAKES)
        self.card_room.deal()
        _play_hand(self.table, self.seated, folds=variant == "razz")
        turns = [each for each in self.anns[1:] if each["scenes"][0]["seats"][0].get("turn")]
        self.pictures[variant] = max(reversed(turns), key=bets_in)
        if draws := [each for each in turns if "draw" in each["controls"]]:
            self.pictures[f"{variant} draw"] = draws[0]
        self.pictures[f"{variant} waiting"] = next(
            each for each in self.anns if "in turn" in str(each.get("controls"))
        )
        self._keep(f"{variant} showdown")

    def _open_pair(self):
        self._open("Cash", 8, [400] * 8, variant="stud", seats=8, **_STAKES)
        ranks = "23456789"
        down = [f"{rank}{suit}" for suit in "cd" for rank in ranks]
        up = [f"{rank}h" for rank in ranks] + ["Ac"] + [f"{rank}s" for rank in ranks]
        self.card_room.stack_cards(" ".join(down + up))
        self.card_room.deal()
        _play_hand(self.table, self.seated)
        self.pictures["open pair"] = next(
            each for each in self.anns if "'slot': -1" in str(each.get("controls"))
        )

    def _dealers_choice(self):
        self._open("Cash", 6, [100] * 6, variant="dealers-choice", seats=6, **_STAKES)
        self.card_room.deal()
        self._keep("dealer's choice")
        self.clients[0].send("poker picture menu")
        self._keep("menu of games")

    def _all_in(self):
        while waited := [c for c in self.seated[1:] if c.gmcp[-1]["you"] in c.gmcp[-1]["turn"]]:
            waited[0].send("allin")

    def _side_pots(self):
        self._open("Cash", 10, range(100, 200, 10), seats=10, **_STAKES)
        self.card_room.stack_deck(*[f"{rank}s {rank}h" for rank in "KQJT9876A"], "5s 5h")
        self.card_room.deal()
        self._sheet("menu")
        self._all_in()
        self.clients[0].send("allin")
        self._all_in()
        self._keep("side pots", watched=True)
        self.card_room.wait(RUN_OUT)
        self._keep("side pots paid", watched=True)
        self._sheet("last")

    def _tournament(self):
        self._open("Tournament", 9, seats=9, entry=10)
        self._keep("entering")
        self.card_room.wait(9)
        self._keep("tournament", watched=True)
        while "podium" not in self.anns[-1]["scenes"][0]:
            self._all_in()
            self.clients[0].send("allin")
            self.card_room.wait(2)
        self._keep("podium")

    def _pai_gow(self):
        self._open("PaiGow", 6, [100] * 6, jackpot_growth=10)
        self._keep("wager")
        rows = ["Qs Qh Qd 7s 7h 9c 9d", "2s 2h 3s 3h 4s 4h 5s", "5h 6s 6h 8s 8h Ts Th"]
        rows += ["2c 2d 3c 3d 4c 4d 5c", "5d 6c 6d 7c 7d 8c 8d", "Tc Td Jc Jd Js Jh JK"]
        self.card_room.stack_cards(" ".join([*rows, "Ks Kh Kd As Ah 9s 9h"]))
        for client in self.seated:
            client.send("bet 25 fortune 5")
        self._keep("split", watched=True)
        for client in self.seated:
            client.send("split best")
        self._keep("pai gow paid", watched=True)

    def _one_card(self):
        self._open("OneCard", 6, stake=10)
        self.card_room.wait(5)
        self._keep("one-card", watched=True)
        for line in cycle(["allin", "deal"]):
            if "podium" in self.anns[-1]["scenes"][0]:
                return self._keep("match over", watched=True)
            self.clients[0].send(line)
            self.card_room.wait(1)

    def _stay_or_fold(self):
        self._open("StayOrFold", 6, stake=10)
        for line in ("deal", "call", "call", "call"):
            for client in self.seated:
                client.send(line)
        self._keep("stay or fold", watched=True)
        self.clients[0].send("call")
        self._keep("stay or fold paid")
