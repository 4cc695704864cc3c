import pytest


@pytest.fixture
def players(card_room):
    """A hand at 1/2. Ann has the button and the turn; Bob posts 1 and Cyd 2; 200 chips each."""
    ann, bob, cyd = card_room.seat("Ann", "Bob", "Cyd")
    card_room.stack_deck("Qs Qh", "Js Jh", "Kd Kh", board="As 7d 2c 9h 4s")
    card_room.deal()
    yield ann, bob, cyd
    assert card_room.audit() == []


@pytest.fixture
def builder(card_room):
    return card_room.player("Bea", "Builder")


@pytest.fixture
def admin(card_room):
    return card_room.player("Ada", "Admin")


@pytest.fixture
def gold(card_room, settings):
    """The room's bank, which has not been used yet, sells ten chips for a piece of gold."""
    settings.POKER_CURRENCY = {"attribute": "gold", "rate": 10}
    yield card_room.bank
    assert card_room.audit() == []
