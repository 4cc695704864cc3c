"""A player's end of a session in a test."""

from typing import Any

from evennia.utils.ansi import strip_ansi


class Client:
    """One logged-in player: `character`, `account`, `session`, and what their client received."""

    def __init__(self, account: Any, character: Any) -> None:
        self.account = account
        self.character = character
        self.session: Any = None
        self.markup: list[str] = []  # every text so far, with Evennia's markup
        self.gmcp: list[dict[str, Any]] = []  # every Poker.Table so far
        self._errors: list[BaseException] = []  # that Evennia's command handler has caught
        self._read = 0

    def send(self, line: str) -> str:
        """Type a line, and return what came back. An error in the command is raised here."""
        self.read()
        self._errors.clear()
        self.character.execute_cmd(line, session=self.session)
        if self._errors:
            raise self._errors[0]
        return self.read()

    def read(self) -> str:
        """The plain text that has arrived since the last `read` or `send`."""
        new, self._read = self.markup[self._read :], len(self.markup)
        return "\n".join(strip_ansi(text) for text in new)
