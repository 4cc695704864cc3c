"""The module that the app adds to AT_SERVER_STARTSTOP_MODULE."""

from poker_plugin.runtime import clocks, outbox


def at_server_start() -> None:
    # Later, because sessions are not back yet and an exception here would abort the game's start.
    clocks.source.callLater(0, _resume)


def at_server_stop() -> None:
    outbox.flush()


def _resume() -> None:
    # Evennia imports this module before typeclasses can be.
    from poker_plugin.runtime.restart import resume_all

    resume_all()
