"""The card room for unittest, and so for `evennia test`."""

from django.test import TestCase

from poker_plugin.testing.card_room import CardRoom


class PokerTestCase(TestCase):
    """Each test gets its own `self.card_room`."""

    def setUp(self) -> None:
        super().setUp()
        self.card_room = self.enterContext(CardRoom())
