"""Full tables of each variant, drawn in Chromium from the pictures of a hand that was played."""

from itertools import combinations

import pytest

from tests.browser.full_tables import bets_in, pictures_of_a_hand
from tests.browser.offline import DESKTOP, UPRIGHT, draw, opened, overlap, resize, sent

_THINGS = ".seat, .board, .pot, .aside, .ring > .bet"
_EDGES = """all => all.map(thing =>
    (thing.matches(".seat")
        ? [...thing.querySelectorAll(".card, .plate, .line:not(:empty)")] : [thing])
    .map(each => each.getBoundingClientRect().toJSON()))"""
# The cards that have something else on top of their rank, or of the suit below it.
_COVERED = """all => all.filter(card => ["text", "path"].some(tag => {
    const { x, y, width, height } = card.querySelector(tag).getBoundingClientRect();
    return [0.15, 0.5, 0.85].some(across => card !== card.getRootNode()
        .elementFromPoint(x + across * width, y + height / 2).closest(".card"));
})).map(card => card.dataset.card)"""


# With nobody folding, razz runs out of cards and deals a common one.
@pytest.mark.parametrize(
    ("variant", "folds", "cards", "spaces"),
    [("omaha", 0, 4, 5), ("razz", 1, 7, 0), ("razz", 0, 6, 0), ("triple-draw", 0, 5, 0)],
)
def test_at_a_full_table_every_card_can_be_read(card_room, variant, folds, cards, spaces):
    pictures = pictures_of_a_hand(card_room, variant, folds)
    last_round, showdown = max(reversed(pictures), key=bets_in), pictures[-1]
    with opened(DESKTOP) as page:
        draw(page, pictures[0])
        assert page.locator(".space").count() == spaces
        for size in (DESKTOP, UPRIGHT):
            resize(page, size)
            for picture in (last_round, showdown):
                draw(page, picture)
                assert page.locator(".card:not(.back)").evaluate_all(_COVERED) == []
                frame = page.locator(".frame").bounding_box()
                groups = page.locator(_THINGS).evaluate_all(_EDGES)
                for edge in (edge for group in groups for edge in group):
                    assert frame["x"] <= edge["left"] < edge["right"] <= frame["x"] + frame["width"]
                for ones, others in combinations(groups, 2):
                    assert not any(overlap(one, other) for one in ones for other in others)
            assert page.locator(".you .card").count() == cards


def test_a_players_down_cards_lie_apart_from_their_up_cards(card_room):
    last = pictures_of_a_hand(card_room, "razz", count=2)[-1]
    dealt = last["scenes"][0]["seats"][0]["hands"][0]["cards"].split()
    with opened(DESKTOP) as page:
        draw(page, last)
        drawn = page.locator(".you .card").evaluate_all(
            "all => all.map(card => [card.dataset.card, card.matches('.down')])"
        )
    assert drawn == [[dealt[at], at in (0, 1, 6)] for at in (0, 1, 6, 2, 3, 4, 5)]


def test_names_that_begin_alike_are_told_apart_however_short_they_are_cut(card_room):
    last = pictures_of_a_hand(card_room, "holdem", count=7)[-1]
    with opened(UPRIGHT) as page:
        draw(page, last)
        marks = page.locator(".apart")
        assert marks.all_inner_texts() == ["2", "3", "red", "blue", "…son", "…sen"]
        assert marks.evaluate_all("all => all.every(mark => mark.scrollWidth <= mark.clientWidth)")


def test_a_draw_is_picked_by_mouse_or_keyboard_and_standing_pat_is_asked_twice(card_room):
    pictures = pictures_of_a_hand(card_room, "triple-draw", count=2)
    first, second, _ = (each for each in pictures if "draw" in each.get("controls", {}))
    command = first["controls"]["draw"]["command"]
    held = first["scenes"][0]["seats"][0]["hands"][0]["cards"].split()
    with opened(UPRIGHT) as page:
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
        assert sent(page) == [f"{command} {held[1]} {held[3]} {held[4]}"]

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
        assert sent(page) == []
        page.keyboard.up("Enter")
        page.keyboard.press("Enter")
        assert sent(page) == [f"{second['controls']['draw']['command']} none"]
