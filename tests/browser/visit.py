"""Ann's visit to every table, in the browser. Bob is on telnet, and is a Developer."""

import pytest
from playwright.sync_api import expect

from tests.browser.client import PHONE, Tab, chromium, run_python, stack_cards
from tests.server.harness import Player

HTML_NAME = "<img src=x onerror=alert(1)></script><b>Bob"


def every_table(game):
    with chromium() as browser, Player(game.port, "Bob") as bob:
        bob.log_in()
        ann = Tab(browser, game.port).log_in("Ann")
        holdem(game, ann, bob)
        ann.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        for play in (one_card, stay_or_fold, pai_gow, tournament, watching):
            play(ann, bob)
            fits(ann)
            leave(ann, by_typing=play not in (pai_gow, watching))
        switching_off(ann)
        redrawing(ann)
        assert ann.errors == []
        # The stock page asks for these fonts. The picture asks for nothing.
        assert [url for url in ann.refused if "//fonts.googleapis.com/" not in url] == []
        # Before the page closes: the Portal then writes to SQLite, which can fail Bob's logout.
        bob.ask("ooc", "Out-of-Character", "out-of-character", "You go OOC")


def holdem(game, ann, bob):
    bob.ask("poker admin set holdem clock 600", "from the next")
    run_python(bob, f"self.key = {HTML_NAME!r}")
    stack_cards(bob, "Qs Kd Qh Kh 2c Ks 7d 3c 2d Th 2h 7s")
    ann.type("sit holdem")
    expect(ann.find(".you .name")).to_have_text("Ann")
    bob.ask("sit holdem", "You sit down")
    expect(ann.find(".pot")).to_have_text("Pot 3")
    assert ann.cards(".card") == "Kd Kh ?? ??"
    expect(ann.find(".seat:not(.you) .name")).to_have_text(HTML_NAME)
    expect(ann.page.locator("img[src=x]")).to_have_count(0)
    expect(ann.find(".you .button")).to_be_visible()
    clock = ann.find(".you .clock")
    expect(clock).not_to_have_text(clock.inner_text())
    fits(ann)

    ann.click("Pot", "Raise to 6")
    bob.until(lambda state: state["pot"] == 8)
    bob.ask("call", "Flop")
    bob.ask("check", "You check")
    expect(ann.button("Check")).to_be_enabled()

    ann.page.reload()
    expect(ann.find(".pot")).to_have_text("Pot 12")
    old = ann.picture.element_handle()
    game.evennia("reload")
    old.wait_for_element_state("hidden")  # the new Server has put its own picture there
    ann.find("input[type=number]").fill("20")
    ann.find("input[type=number]").press("Enter")
    ann.reads("You bet 20")
    expect(ann.find(".you .stack")).to_have_text("174")
    assert not [message for message in ann.messages if "Qs" in message or "Qh" in message]

    bob.send("allin")
    ann.click("Call 174, all-in")
    expect(ann.find(".winner .tag")).to_have_text("+200")
    expect(ann.find(".say")).to_contain_text("Ann wins 400 with a full house")
    assert ann.cards(".best") == "Ks 7d 7s Kd Kh"
    ann.reads("a full house")
    expect(ann.page.locator("#poker-table")).to_have_count(1)
    expect(ann.text.locator("script")).to_have_count(0)
    leave(ann)
    bob.ask("stand", "You leave")


def one_card(ann, bob):
    stack_cards(bob, "As")
    ann.type("sit onecard")
    expect(ann.find(".house .card")).to_be_visible()
    assert ann.cards(".you .card") == "??"
    ann.find("input[type=number]").fill("2.5")
    ann.click("Bet 2.50")
    ann.reads("You bet 2.50")
    ann.reads("Your card was A")


def stay_or_fold(ann, bob):
    stack_cards(bob, "As Ah 2c 7d 3c 8d Ad Ks 9h 4s Jc")
    ann.type("sit stayorfold")
    ann.click("Deal")
    ann.click("Pay 2 for the flop")
    # The second half of a slow double click does nothing, even if it finds the next payment.
    expect(ann.button("Pay 3 for the turn")).to_be_enabled()
    ann.button("Pay 3 for the turn").hover()
    ann.page.mouse.down(click_count=2)
    ann.page.mouse.up(click_count=2)
    ann.type(ann.sent[-1])
    ann.reads("That click was for an earlier moment")
    assert ann.sent[-2] == ann.sent[-1]
    expect(ann.find(".pot")).to_contain_text("Paid 3 ")
    ann.click("Pay 3 for the turn", "Pay 4 for the river", "Pay 5 for the showdown")
    expect(ann.find(".bankroll")).to_have_text("Bankroll 115 of 200")
    level, bar = (ann.find(each).bounding_box()["width"] for each in (".level", ".bankroll"))
    assert level / bar == pytest.approx(115 / 200, abs=0.02)
    assert ann.cards(".best") == "Ad Ks Jc As Ah"


def pai_gow(ann, bob):
    stack_cards(bob, "As Ah Kd Kc 9c 5d 2h 3c 3d 6h 8s Tc Jd Qh")
    ann.type("sit paigow")
    ann.picture.get_by_label("Fortune").fill("5")
    ann.click("25", "Bet 25 and 5 on the side")
    ann.reads("25 and 5 on")
    ann.click("As", "Ah")
    expect(ann.find("button.split")).to_contain_text("Foul")
    ann.click("9c", "9c", "Kd", "Kc", "Split")
    expect(ann.find(".you .tag")).to_have_text("+20")
    assert ann.cards(".you .hand:last-child .card") == "Kd Kc"
    expect(ann.button("Bet 25 and 5 on the side")).to_be_visible()


def tournament(ann, bob):
    run_python(bob, "self.search('tournament').configure(roster=(), countdown=0)")
    stack_cards(bob, "Qs Kd Qh Kh 2c Ks 7d 3c 2d Th 2h 7s")
    ann.type("sit tournament")
    expect(ann.find(".title")).to_contain_text("Level 1, blinds 10/20")
    bob.ask("sit tournament", "Hand 1")
    expect(ann.find(".header .countdown")).to_contain_text("Blinds rise in 0:")
    state = bob.until(lambda state: "tournament" in state and state["turn"])
    if bob_is_first := state["you"] in state["turn"]:  # the seats are drawn by lot
        bob.send("call")
    ann.click("All in", "Raise to 500, all-in")
    ann.reads("You raise to 500")
    bob.send("call")
    expect(ann.find(".podium")).to_have_text(f"1. {HTML_NAME if bob_is_first else 'Ann'} wins 100")


def watching(ann, bob):
    bob.ask("sit stayorfold", "You sit down")
    ann.type("poker watch stayorfold")
    bob.ask("deal", "You pay")
    expect(ann.find(".near .card.back")).to_have_count(2)
    expect(ann.find("button.move")).to_have_text(["Sit"])
    ann.click("Menu", "Hide")
    expect(ann.find(".lane")).to_be_hidden()
    ann.click("Show table")


def switching_off(ann):
    """The picture goes with the client's option for HTML, and with the character."""
    ann.page.evaluate("options.html = false; delete window.pokerTable")  # as on a new page
    ann.type("poker watch paigow")
    ann.reads("watching paigow")
    expect(ann.picture).to_have_count(0)
    ann.page.evaluate("options.html = true")
    ann.type("table")
    expect(ann.find(".title")).to_contain_text("paigow")
    ann.type("ooc")
    expect(ann.picture).to_have_count(0)


def redrawing(ann):
    """A neighbour's arrival leaves the fuse burning, and a new table has no old buttons."""
    seats = [{"name": "Bob", "stack": "9", "turn": True}, {"name": "Cyd", "stack": "9"}]
    bare = {"title": "oak", "stakes": "", "links": [], "fold": ["Hide", "Show"], "ring": True}
    bare |= {"sheets": ["Last hand", "Menu", "Close"]}
    buttons = {"buttons": [{"label": "Call 10", "command": "call"}]}
    first = bare | {"seconds": 600, "scenes": [{"seats": seats[:1]}], "controls": buttons}
    later = first | {"seconds": 300, "scenes": [{"seats": seats}]}
    fuse = ann.page.evaluate(
        """([first, later]) => {
          const now = performance.now.bind(performance);
          pokerTable.draw(first);
          performance.now = () => now() + 300_000;
          pokerTable.draw(later);
          const frame = document.getElementById("poker-table").shadowRoot.querySelector(".frame");
          return Number(frame.style.getPropertyValue("--left"));
        }""",
        [first, later],
    )
    assert fuse == pytest.approx(0.5, abs=0.05)
    expect(ann.button("Call 10")).to_be_visible()
    ann.page.evaluate(
        "next => { pokerTable.remove(); pokerTable.draw(next) }", bare | {"scenes": later["scenes"]}
    )
    expect(ann.find("button.move")).to_have_count(0)


def leave(tab, by_typing=False):
    if by_typing:
        tab.type("stand")
    else:
        tab.click(*["Menu"] * tab.find(".compact").count())
        watching = tab.button("Stop watching").count()
        tab.click(*(["Stop watching"] if watching else ["Leave", "Really leave?"]))
    expect(tab.picture).to_have_count(0)


def fits(tab):
    """All of the picture is on the screen, and it leaves room for the text."""
    screen, text = tab.page.viewport_size, tab.text.bounding_box()
    edges = "all => all.map(each => each.getBoundingClientRect().toJSON())"
    found = tab.find(".card, .plate, .tile, button, input").evaluate_all(edges)
    assert found
    for edge in found:
        assert 0 <= edge["top"] <= edge["bottom"] <= screen["height"]
        assert 0 <= edge["left"] <= edge["right"] <= screen["width"]
        assert edge["bottom"] <= text["y"] or edge["left"] >= text["x"] + text["width"]
    assert text["height"] > 130
    assert text["width"] > 350
