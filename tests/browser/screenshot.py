"""Play a hand in the real client, and save the manual's pictures of it.

python -m tests.browser.screenshot
"""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect

from poker_plugin.engine import format_cards, parse_cards
from poker_plugin.engine.layout import stacked_deck
from tests.browser.client import Tab, chromium, stack_cards
from tests.browser.offline import SIDEWAYS, UPRIGHT, resize
from tests.server.harness import Player
from tests.server.rig import ROOT, Game

IMAGES = ROOT / "docs/images"
OTHERS = "Bob", "Cyd", "Dot", "Eve", "Fay"
HOLES = "9s 4d", "Qs Jd", "8c 8h", "7c 2s", "Td 9d", "Ah Kh"
BOARD = "Kc Qh 8d 5h"
MOVES = (
    "Dot call, Eve fold, Fay call, Ann raise 8, Bob fold, Cyd call, Dot call, Fay fold, "
    "Cyd check, Dot check, Ann bet 16, Cyd call, Dot call, Cyd bet 20, Dot call"
)


def main():
    deck = stacked_deck([parse_cards(hole) for hole in HOLES], parse_cards(BOARD))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        game = stack.enter_context(Game(folder / "game"))
        game.build(*OTHERS, "Ann")
        game.start()
        others = {name: stack.enter_context(Player(game.port, name)).log_in() for name in OTHERS}
        stack_cards(others["Bob"], format_cards(deck))
        ann = Tab(stack.enter_context(chromium()), game.port, (1200, 720)).log_in("Ann")
        ann.type("sit holdem")
        ann.reads("You sit down")
        for player in others.values():
            player.ask("sit holdem", "You sit down")
        for name, line in (move.split(" ", 1) for move in MOVES.split(", ")):
            expect(ann.find(".turn .name")).to_have_text(name)
            (ann.type if name == "Ann" else others[name].send)(line)
        ann.click("½ pot")
        ann.page.mouse.move(0, 0)
        ann.page.wait_for_timeout(6000)  # so that the clock has run a little
        ann.text.locator("..").screenshot(path=IMAGES / "holdem.png")
        for name, size in {"phone": UPRIGHT, "phone-sideways": SIDEWAYS}.items():
            resize(ann.page, size)
            ann.page.screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
