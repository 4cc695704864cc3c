"""A control does only what the player meant: in Chromium, on the pictures of real play."""

from functools import partial

import pytest

from tests.browser.offline import DESKTOP, UPRIGHT, draw, opened, sent
from tests.releases.recording import TABLES, as_web_client


def button(page, words):
    return page.locator("#poker-table").get_by_role("button", name=words, exact=True)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves(page):
    """What has been sent, without its tokens."""
    return [line.split(" ", 3)[-1] for line in sent(page)]


def show(page, *pictures, after=1):
    """On a new table's page, and then so many seconds pass."""
    page.evaluate("pokerTable.remove()")
    for picture in pictures:
        then(page, picture, after)


def then(page, picture, after=1):
    draw(page, picture)
    page.clock.fast_forward(int(1000 * after))


def tap(page, x, y):
    """After one on the text, or Chromium would take it for half of a double tap."""
    page.touchscreen.tap(*centre(page.locator("#messagewindow")))
    page.touchscreen.tap(x, y)


def type_in(page, box, amount):
    box.click()
    page.keyboard.type(amount)


def test_an_amount_is_bet_only_as_it_was_typed(players):
    ann, bob, cyd = players
    pictures = as_web_client(ann)
    for line in ("table", "poker time"):
        ann.send(line)
    turn, more_time = pictures
    for client, line in ((ann, "call"), (bob, "call"), (cyd, "check"), (bob, "x"), (cyd, "x")):
        client.send(f"poker {line}")
    free = pictures[-1]
    ann.send("poker picture menu")
    with opened(DESKTOP) as page:
        page.clock.install()
        show(page, turn)
        box, gold = page.locator(".amounts [type=number]"), page.locator(".wager")
        for amount in ("500", "3", "20.5", "-20", "e"):
            type_in(page, box, amount)
            box.press("Enter")
            gold.click()
            assert (gold.inner_text(), moves(page)) == ("Only 4 to 200", [])
        type_in(page, box, "200")
        assert gold.inner_text() == "Raise to 200, all-in"
        type_in(page, box, "20")
        button(page, "+60 s").click()
        then(page, more_time)
        gold.click()
        assert moves(page) == ["time", "raise 20"]

        for asked in (True, False):
            show(page, free)
            button(page, "Fold").click()
            if asked:
                assert moves(page) == []
                button(page, "Checking is free. Fold?").click()
            assert moves(page) == ["fold"]

        button(page, "Menu").click()
        then(page, pictures[-1])
        type_in(page, page.locator(".sheet [type=number]"), "50")
        button(page, "Add 50").click()
        assert sent(page) == ["poker picture menu", "poker rebuy 50"]


@pytest.mark.parametrize("touch", [False, True], ids=["mouse and keyboard", "touch"])
def test_no_spot_turns_into_a_dearer_move(card_room, touch):
    ann, bob, cyd, dot = card_room.seat("Ann", "Bob", "Cyd", "Dot")
    pictures = as_web_client(bob)
    card_room.deal()
    waiting = pictures[-1]
    dot.send("raise 10")
    raised = pictures[-1]
    ann.send("call")
    turn = pictures[-1]
    for client, line in ((bob, "call"), (cyd, "allin"), (dot, "fold"), (ann, "fold")):
        client.send(line)
    shoved = pictures[-1]
    # What is pointed at, and what comes instead. The third is as if the clock had moved for them.
    changes = [
        (waiting, "Call 1 in turn", shoved),
        (waiting, "Call 1 in turn", raised),
        (turn, "Call 9", shoved),
    ]
    with opened(UPRIGHT if touch else DESKTOP, touch) as page:
        page.clock.install()
        press = partial(tap, page) if touch else page.mouse.click
        for delay in (0.45, 25):
            for before, words, after in changes:
                show(page, before)
                spot = centre(button(page, words))
                if not touch:
                    page.mouse.move(*spot)
                    button(page, words).focus()
                then(page, after, delay)
                page.keyboard.press("Space")
                press(*spot)
                assert moves(page) == [], (words, delay)

        # Nor after a call that was made. The dearer one asks, and a second press makes it.
        show(page, turn)
        spot = centre(button(page, "Call 9"))
        press(*spot)
        then(page, raised, 10)
        then(page, shoved, 10)
        press(*spot)
        assert moves(page) == ["call"]
        page.clock.fast_forward(600)
        press(*centre(button(page, "Call 190, all-in Press again")))
        assert moves(page) == ["call"]

        # A move that has taken no other's place needs only one press.
        show(page, waiting, turn)
        press(*centre(button(page, "Call 9")))
        assert moves(page) == ["call"]


def test_in_pai_gow_the_whole_wager_and_the_split_are_seen_first(card_room):
    table = card_room.add_table("pg", TABLES + "PaiGowTable")
    ann, bob = card_room.seat("Ann", "Bob", chips=40, table=table)
    pictures = as_web_client(ann)
    card_room.stack_cards("As Ah Kd Kc 9c 5d 2h 2d 3h 5s 7c 9d Jh Qs 3c 3d 6h 8s Tc Jd Qh")
    for client, line in ((ann, "bet 25 fortune 5"), (bob, "bet 5"), (bob, "split best")):
        client.send(line)
    ann.send("split Kd Kc")
    placed, dealt, bob_has_split, paid = pictures
    with opened(UPRIGHT, touch=True) as page:
        page.clock.install()
        show(page, placed)
        gold, fortune = page.locator(".wager"), page.get_by_label("Fortune")
        gold.tap()
        assert (gold.inner_text(), moves(page)) == ("You have bet 25 and 5 on the side", [])
        for stake, words in (
            ("26", "Fortune: only 1 to 25"),
            ("16", "You have only 40"),
            ("15", "Change to 25 and 15 on the side, all-in"),
        ):
            type_in(page, fortune, stake)
            assert gold.inner_text() == words
            assert gold.evaluate("button => button.scrollHeight <= button.clientHeight")
            tap(page, *centre(gold))
        assert moves(page) == ["bet 25 fortune 15"]

        then(page, dealt)
        preview, split = page.locator(".preview"), page.locator("button.split")
        for card in ("As", "Ah"):
            button(page, card).tap()
        then(page, bob_has_split)
        assert preview.inner_text() == "High hand: a pair of kings\nLow hand: a pair of aces"
        split.tap()
        assert split.inner_text() == "Foul: low beats high"
        for card in ("As", "9c"):
            button(page, card).tap()
        assert preview.inner_text().endswith("Low hand: ace-nine")
        button(page, "Best split").tap()
        assert moves(page) == []
        split.tap()
        assert moves(page) == ["split Kd Kc"]

        then(page, paid)
        assert gold.inner_text() == "Bet 25 and 5 on the side"
        type_in(page, fortune, "0")
        tap(page, *centre(gold))
        assert moves(page) == ["bet 25"]


def test_the_last_result_stays_in_sight_during_the_next_hand(card_room, players):
    ann, bob, _ = players
    pictures = as_web_client(ann)
    for client in (ann, bob):
        client.send("fold")
    card_room.deal()
    ann.send("poker picture last")
    with opened(UPRIGHT, touch=True) as page:
        for picture in pictures[:-1]:
            draw(page, picture)
        assert page.locator(".say .earlier").inner_text() == "Last hand: Cyd wins 2."
        button(page, "Last hand").tap()
        assert sent(page) == ["poker picture last"]
        draw(page, pictures[-1])
        told = page.locator(".sheet").inner_text()
        assert told.startswith("Cyd wins 2.\nBob -1, Cyd +1\nHand 1 at oak table")
