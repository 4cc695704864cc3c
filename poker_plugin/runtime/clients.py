"""What kind of client is at the other end of a session.

Evennia 6 also lets MUD clients in by websocket, and tells the Server their format only in the name
that it gives them: "Evennia Webclient (websocket [gmcp.mudstandards.org])". A client's
`Core.Hello`, `option`, and options saved from another client all overwrite that name. So it is
noted at connection, in `server_data`, which the Portal keeps while the Server is away.
"""

from functools import wraps
from typing import Any

from evennia.server.sessionhandler import ServerSessionHandler
from evennia.utils import logger

_FIRST_NAME = "poker_first_client_name"
_EVENNIAS_NAME = "Evennia Webclient"
GMCP_NAME = "poker_table"


class PlainData(dict[str, object]):
    """It holds nothing but what JSON can."""


def is_web_page(session: Any) -> bool:
    if session.protocol_key != "websocket":
        return bool(session.protocol_key == "ajax/comet")
    name = session.server_data.get(_FIRST_NAME) or session.protocol_flags.get("CLIENTNAME")
    if not name or name.startswith(_EVENNIAS_NAME):
        return not name or ".mudstandards.org" not in name
    # It was renamed before the plugin was installed. Evennia's page always names its web session.
    return bool(session.csessid)


def takes_gmcp(session: Any) -> bool:
    """Or MSDP: only the Portal can tell. The stock web page would print either as an error."""
    telnet = session.protocol_key.startswith(("telnet", "ssl"))
    mud_client = telnet or (session.protocol_key == "websocket" and not is_web_page(session))
    return bool(mud_client and session.protocol_flags.get("OOB"))


def _note_first_name(handler: Any, session: dict[str, Any]) -> None:
    if session["protocol_key"] == "websocket":
        name = session["protocol_flags"].get("CLIENTNAME")
        kept = {"server_data": {_FIRST_NAME: name, **session.get("server_data", {})}}
        session.update(kept)
        handler.session_portal_partial_sync({session["sessid"]: kept})


def _hear_of_connections() -> None:
    """Evennia has no signal for one, and a client's first message can come before any hook."""
    original = ServerSessionHandler.portal_connect

    @wraps(original)
    def portal_connect(self: Any, portalsessiondata: dict[str, Any]) -> Any:
        try:
            _note_first_name(self, portalsessiondata)
        except Exception:
            logger.log_trace("Poker could not note a client's name.")
        return original(self, portalsessiondata)

    ServerSessionHandler.portal_connect = portal_connect


def _pass_plain_data() -> None:
    """Evennia searches all that is sent for objects. In a table that takes a third of a `say`."""
    original = ServerSessionHandler.clean_senddata

    @wraps(original)
    def clean_senddata(self: Any, session: Any, kwargs: dict[str, Any]) -> Any:
        if type(table := kwargs.get(GMCP_NAME)) is not PlainData:
            return original(self, session, kwargs)
        cleaned = original(self, session, {**kwargs, GMCP_NAME: {}})
        cleaned[GMCP_NAME][1] = {**table, **cleaned[GMCP_NAME][1]}
        return cleaned

    ServerSessionHandler.clean_senddata = clean_senddata


_hear_of_connections()
_pass_plain_data()
