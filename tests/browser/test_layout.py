"""Full tables of each variant, drawn in Chromium from the pictures of a hand that was played."""

from contextlib import contextmanager
from itertools import combinations

import pytest

from tests.browser import needs
from tests.browser.full_tables import bare_page, draw, pictures_of_a_hand

WIDE, NARROW = (1280, 660), (375, 680)
_EDGES = """all => all.map(thing =>
    (thing.matches(".seat") ? [...thing.querySelectorAll(".card, .plate")] : [thing])
    .map(each => each.getBoundingClientRect().toJSON()))"""
# The cards that have something else on top of their rank, or of the suit below it.
_COVERED = """all => all.filter(card => ["text", "path"].some(tag => {
    const { x, y, width, height } = card.querySelector(tag).getBoundingClientRect();
    return [0.15, 0.5, 0.85].some(across => card !== card.getRootNode()
        .elementFromPoint(x + across * width, y + height / 2).closest(".card"));
})).map(card => card.dataset.card)"""


@contextmanager
def opened(size):
    """Only once the hand has been played, since Django will not work beside Playwright's loop."""
    needs.skip_without_chromium()
    from tests.browser.client import chromium

    with chromium() as browser:
        yield bare_page(browser, size)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 1


def bets_in(picture):
    return sum("bet" in seat for seat in picture["scenes"][0]["seats"])


# With nobody folding, razz runs out of cards and deals a common one.
@pytest.mark.parametrize(
    ("variant", "folds", "cards", "spaces"),
    [("omaha", 0, 4, 5), ("razz", 1, 7, 0), ("razz", 0, 6, 0), ("triple-draw", 0, 5, 0)],
)
def test_at_a_full_table_every_card_can_be_read(card_room, variant, folds, cards, spaces):
    pictures = pictures_of_a_hand(card_room, variant, folds)
    last_round, showdown = max(reversed(pictures), key=bets_in), pictures[-1]
    with opened(WIDE) as page:
        draw(page, pictures[0])
        assert page.locator(".space").count() == spaces
        for width, height in (WIDE, NARROW):
            page.set_viewport_size({"width": width, "height": height})
            for picture in (last_round, showdown):
                draw(page, picture)
                assert page.locator(".card:not(.back)").evaluate_all(_COVERED) == []
                frame = page.locator(".frame").bounding_box()
                groups = page.locator(".seat, .board, .pot, .aside, .bet").evaluate_all(_EDGES)
                for edge in (edge for group in groups for edge in group):
                    assert frame["x"] <= edge["left"] < edge["right"] <= frame["x"] + frame["width"]
                # Hold'em's places, which Omaha shares, let a bet touch its own plate on a phone.
                if spaces:
                    groups = page.locator(".seat, .board, .pot, .aside").evaluate_all(_EDGES)
                for ones, others in combinations(groups, 2):
                    assert not any(overlap(one, other) for one in ones for other in others)
            assert page.locator(".you .card").count() == cards


def test_a_players_down_cards_lie_apart_from_their_up_cards(card_room):
    last = pictures_of_a_hand(card_room, "razz", count=2)[-1]
    dealt = last["scenes"][0]["seats"][0]["hands"][0]["cards"].split()
    with opened(WIDE) as page:
        draw(page, last)
        drawn = page.locator(".you .card").evaluate_all(
            "all => all.map(card => [card.dataset.card, card.matches('.down')])"
        )
    assert drawn == [[dealt[at], at in (0, 1, 6)] for at in (0, 1, 6, 2, 3, 4, 5)]


def test_names_that_begin_alike_are_told_apart_however_short_they_are_cut(card_room):
    last = pictures_of_a_hand(card_room, "holdem", count=6)[-1]
    with opened(NARROW) as page:
        draw(page, last)
        marks = page.locator(".apart")
        assert marks.all_inner_texts() == ["2", "3", "red", "blue"]
        assert marks.evaluate_all("all => all.every(mark => mark.scrollWidth <= mark.clientWidth)")


def test_a_draw_is_picked_by_mouse_or_keyboard_and_standing_pat_is_asked_twice(card_room):
    pictures = pictures_of_a_hand(card_room, "triple-draw", count=2)
    first, second, _ = (each for each in pictures if "draw" in each.get("controls", {}))
    command = first["controls"]["draw"]["command"]
    held = first["scenes"][0]["seats"][0]["hands"][0]["cards"].split()
    with opened(NARROW) as page:
        picks, button = page.locator(".pick"), page.locator(".draw")
        draw(page, first)
        for at in (0, 1, 0):
            picks.nth(at).click()
        picks.nth(3).focus()
        page.keyboard.press("Space")
        draw(page, first | {"scenes": [first["scenes"][0] | {"aside": "Something else moved"}]})
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        assert button.inner_text() == "Draw 3"
        button.click()
        assert page.evaluate("sent.splice(0)") == [f"{command} {held[1]} {held[3]} {held[4]}"]

        draw(page, second)
        assert button.inner_text() == "Stand pat"
        button.dblclick()
        assert button.inner_text() == "Really keep them all?"
        for _ in range(2):  # picking a card withdraws the question
            picks.first.click()
        assert button.inner_text() == "Stand pat"
        button.focus()
        for _ in range(2):  # a key that is held down
            page.keyboard.down("Enter")
            page.wait_for_timeout(400)
        assert page.evaluate("sent") == []
        page.keyboard.up("Enter")
        page.keyboard.press("Enter")
        assert page.evaluate("sent") == [f"{second['controls']['draw']['command']} none"]
