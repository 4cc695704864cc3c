"""The web client's table, and players' results."""

WEB_MESSAGES: dict[str, str] = {}
WEB_REFUSALS: dict[str, str] = {}
