"""The web client's table, and players' results."""

WEB_MESSAGES: dict[str, str] = {}
WEB_REFUSALS: dict[str, str] = {
    "stale_click": "That click was for an earlier moment, so it did nothing.",
    "click_usage": "Buttons and links send that command. You can type the move by itself.",
}
