"""The one-command game: a stock Evennia game with a card room in it. Private."""


class DemoError(Exception):
    """The demo cannot go on, for a reason that its user can act on."""
