"""The steps to a table for gold are followed, in a game that has had a table for free chips."""

from tests.docs.pages import Page

PAGE = Page.read("docs/economy.md")


def test_they_end_in_a_seat_that_gold_has_paid_for(card_room, admin, settings):
    for line in ("sit", "stand"):
        admin.send(line)
    exec(PAGE.block_with("POKER_CURRENCY").code, given := {})
    settings.POKER_CURRENCY = given["POKER_CURRENCY"]
    admin.character.locks.add("control:all();edit:all()")
    *_, seated = map(admin.send, PAGE.block_with("create/drop").code.splitlines())
    assert seated.startswith("You buy 200 chips for 20 gold.\nYou sit down at gold table")
    admin.send("stand")
    assert (admin.character.db.gold, card_room.audit()) == (100, [])
