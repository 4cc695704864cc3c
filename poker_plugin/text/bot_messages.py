"""Computer players, and their advice."""

BOT_MESSAGES: dict[str, str] = {}
BOT_REFUSALS = {
    "bad_roster": "A roster is a list such as ['shark', 'novice Old Tom'], not {typed}.",
}
