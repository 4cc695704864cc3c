"""What kind of client is at the other end of a session."""

from typing import Any


def is_web_page(session: Any) -> bool:
    """Evennia 6 also lets terminal clients in by websocket, and names their format."""
    if session.protocol_key not in ("websocket", "ajax/comet"):
        return False
    return ".mudstandards.org" not in session.protocol_flags.get("CLIENTNAME", "")


def takes_gmcp(session: Any) -> bool:
    """Telnet alone: the stock web client would print it as an error."""
    telnet = session.protocol_key.startswith(("telnet", "ssl"))
    return bool(telnet and session.protocol_flags.get("OOB"))
