"""Three role-players: one reads telnet and GMCP, one listens, and one clicks in a browser."""

import json
import re
import time
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from tests.browser.client import Tab, chromium
from tests.server.harness import Player

SETTINGS = """
BASE_CHARACTER_TYPECLASS = "evennia.contrib.rpg.rpsystem.rpsystem.ContribRPCharacter"
BASE_ROOM_TYPECLASS = "evennia.contrib.rpg.rpsystem.rpsystem.ContribRPRoom"
POKER_HAND_PAUSE, POKER_RUN_OUT_PAUSE = 1, 0.1
"""
READER, LISTENER, CLICKER = KEYS = "Mordaunt", "Isolde", "Thessaly"
GUEST, FOX = "a guest in grey [masked]", "a red fox [masked]"
_CASH_TABLE = "poker_plugin.typeclasses.tables.CashTable"
_TYPED = "bring", "check", "call", "draw", "show"
_CLICKED = re.compile(r"^(Bring in \d+|Check|Call \d+|Show)$")
_AT_OAK = r"poker \2 oak"
_SCREENS = "table", "poker", "look", "look oak", "poker rules", "poker history", "poker stats top"
_OF_THE_TABLE = "(?i)oak table|Card Room|a guest"
# The cards are live, so any of them may be ahead, or none.
_LEADERS = r"Leaders at chip bank\W+all games\W+1\. .+, up \d+|Nobody is ahead at chip bank"


@contextmanager
def gathered(game):
    game.build("Owner", *KEYS)
    game.start()
    with ExitStack() as stack:
        owner, reader, listener = (
            stack.enter_context(Player(game.port, name)).log_in()
            for name in ("Owner", READER, LISTENER)
        )
        listener.ask("option screenreader = on", "SCREENREADER")
        clicker = Tab(stack.enter_context(chromium()), game.port).log_in(CLICKER)
        yield Party(game, owner, reader, listener, clicker)


class Party:
    def __init__(self, game, owner, reader, listener, clicker):
        self.game, self.owner, self.clicker = game, owner, clicker
        self.typists = self.reader, self.listener = reader, listener
        self._answered = None

    def put_on_masks(self):
        """The reader and the listener look alike. Each is first given a name by somebody."""
        reader, listener = self.typists
        reader.ask("sdesc a tall sailor", "was set")
        listener.ask("sdesc a pale scholar", "was set")
        self._type("sdesc a young duelist", "was set")
        reader.ask("recog scholar as Inky", "remember")
        self._type("recog sailor as Salty", "remember")
        for typist in self.typists:
            typist.ask("mask a guest in grey", "You wear a mask")
        self._type("mask a red fox", "You wear a mask")

    def find_the_table(self):
        """By the names that rpsystem's own search is asked about."""
        reader, listener = self.typists
        for name in ("oak table;corner", "elm table", "elm table"):
            self.owner.ask(f"create/drop {name}:{_CASH_TABLE}", "You create")
        self.owner.ask("poker admin set oak clock 600", "from the next")
        assert "elm table-1 or elm table-2" in screen(reader, "sit elm")
        assert "You sit down at elm table" in screen(reader, "sit elm table-2")
        assert "You leave" in screen(reader, "stand")
        assert "You sit down at oak table" in screen(listener, "sit corner")
        assert "You leave" in screen(listener, "stand")
        self._type("sit the oak table 100", "at oak table, in seat 1, with 100")
        for typist in self.typists:
            typist.send("sit oak")  # together, so that both are in time for the first hand

    def play_each_variant(self):
        reader, listener, clicker = self.reader, self.listener, self.clicker
        self._begin(1, "holdem", then="omaha")
        names = clicker.find(".seat:not(.you) .name")
        expect(names).to_have_text([f"{GUEST} (seat 2)", f"{GUEST} (seat 3)"])
        expect(clicker.find(".apart")).to_have_text(["2", "3"])
        self._play_to_a_showdown()
        self._begin(2, "omaha", then="razz")
        self._play_to_a_showdown()

        # From here on it is the listener who has two of a kind to tell apart.
        self._begin(3, "razz", then="triple-draw")
        listener.ask("unmask", "You remove your mask")
        self._type("unmask", "You remove your mask")
        self._type("mask a guest in grey", "as 'a guest in grey")
        self._play_to_a_showdown()
        assert {seat["name"] for seat in reader.table["seats"]} == {READER, "Inky", GUEST}
        assert f"{GUEST}, seat 1," in listener.bytes.decode(errors="replace")

        self._begin(4, "triple-draw")
        while not any(len(seat["cards"]) < 5 for seat in reader.table["seats"]):
            self.move()
        self._reload()
        self._play_to_a_showdown()

    def look_around_and_leave(self):
        lines = [*_SCREENS, *(f"poker history {number}" for number in range(1, 5))]
        for leaving in ("stand", None):
            for line in lines:
                # Once they have left, there are several tables that they could mean.
                line = line if leaving else re.sub("^(poker )?(table|rules|history)", _AT_OAK, line)
                self.clicker.type(line)
                answer = _LEADERS if line == "poker stats top" else _OF_THE_TABLE
                for typist in self.typists:
                    assert re.search(answer, screen(typist, line)), line
            if leaving:
                for typist in self.typists:
                    typist.ask(leaving, "You leave")
                self._type(leaving, "You leave")
        self._type("poker help fold", "Usage")

    def check_that_no_name_was_told(self):
        """rpsystem calls a player by their own key, so that one shows that the search works."""
        received = {typist.name: typist.bytes.decode(errors="replace") for typist in self.typists}
        received[CLICKER] = "\n".join(self.clicker.frames)
        for viewer, text in received.items():
            told = re.findall(f"(?i).{{0,80}}(?:{'|'.join(set(KEYS) - {viewer})}).{{0,80}}", text)
            assert told == [], viewer
            assert viewer in text
            assert FOX in text
        assert "Salty" not in received[CLICKER].partition("You wear a mask")[2]
        assert self.clicker.errors == []

    def move(self):
        """Whoever is to act stays in the hand as cheaply as they can, and draws two."""
        before = [_play_in(typist.table) for typist in self.typists]
        seat = self.reader.table["turn"][0]
        if typist := next((each for each in self.typists if each.table["you"] == seat), None):
            state = typist.table
            verb = next(v for v in _TYPED if v in [each["verb"] for each in state["actions"]])
            held = next(row["cards"] for row in state["seats"] if row["seat"] == seat)
            typist.send(" ".join([verb, *held[:2]]) if verb == "draw" else verb)
        else:
            self._click()
        for typist, play in zip(self.typists, before, strict=True):
            typist.until(lambda state, play=play: _play_in(state) != play)

    def _click(self):
        clicker, deadline = self.clicker, time.monotonic() + 60
        while True:
            clicker.page.wait_for_timeout(20)
            picture = self._picture()
            if picture["scenes"][0]["seats"][0].get("turn") and picture["token"] != self._answered:
                break
            assert time.monotonic() < deadline, picture
        self._answered = picture["token"]
        if "draw" in picture["controls"]:
            clicker.find(".pick").first.click()
            clicker.page.keyboard.press("Tab")  # which the client must not take for its own
            clicker.page.keyboard.press("Space")
            clicker.click("Draw 2")
        else:
            clicker.picture.get_by_role("button", name=_CLICKED).click()
        clicker.page.mouse.move(0, 0)  # a dearer call that came under the pointer would ask first

    def _picture(self):
        drawn = (re.search(r"\.draw\((\{.*\})\):window", m) for m in self.clicker.messages[::-1])
        return json.loads(next(filter(None, drawn))[1])

    def _begin(self, number, variant, then=None):
        for typist in self.typists:
            assert typist.until(lambda state: state["hand"] == number)["game"] == variant
        if then:
            self.owner.ask(f"poker admin set oak variant {then}", "from the next")

    def _play_to_a_showdown(self):
        reader, number = self.reader, self.reader.table["hand"]
        while reader.table["turn"] and reader.table["hand"] == number:
            self.move()
        end = [state for state in reader.states if state["hand"] == number][-1]
        shown = [seat["cards"] for seat in end["seats"]]
        assert [bool(cards) and "??" not in cards for cards in shown] == [True] * 3

    def _reload(self):
        before, old = [each.table for each in self.typists], self.clicker.picture.element_handle()
        self.owner.send("reload")
        for typist, state in zip(self.typists, before, strict=True):
            after = typist.until(lambda now, state=state: now is not state)
            assert after | {"seconds": 0} == state | {"seconds": 0}
        old.wait_for_element_state("hidden")  # the new Server has put its own picture there

    def _type(self, line, answer):
        self.clicker.type(line)
        self.clicker.reads(answer)


def _play_in(state):
    """What every move changes, and nothing else does."""
    return state["hand"], state["turn"], state["board"], [seat["cards"] for seat in state["seats"]]


def screen(typist, line):
    """All that a line is answered with, and nothing from before it."""
    typist.ask("poker help fold", "Usage")
    typist.send(line)
    return " ".join(typist.ask("poker help fold", "Usage").split())
