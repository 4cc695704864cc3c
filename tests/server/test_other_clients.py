"""What a real server cannot easily be made to send. `test_house_games` has the real clients."""

from types import SimpleNamespace

import pytest

from tests.server.other_clients import parse_msdp

WEB = "Evennia Webclient (websocket:firefox [v1.evennia.com])"
MUD = "Evennia Webclient (websocket [gmcp.mudstandards.org])"


def sent_by_msdp(**table):
    from poker_plugin.portal import PokerTelnetProtocol

    protocol, written = PokerTelnetProtocol(), []
    protocol.oob = SimpleNamespace(MSDP=True, GMCP=False)
    protocol.transport = SimpleNamespace(write=written.append)
    protocol.send_poker_table(**table, options={"raw": True})
    (message,) = written
    assert (message[:3], message[-2:]) == (b"\xff\xfaE", b"\xff\xf0")
    return message[3:-2]


def test_msdp_has_a_form_for_each_kind_of_value(evennia_ready):
    sent = sent_by_msdp(a=None, b=[True, False, 0, 1.25], c=[], d=[{"e": ["As"]}])
    marks = bytes.maketrans(b"$={}[]", bytes(range(1, 7)))
    assert sent == b"$poker_table={$a=$b=[=1=0=0=1.25]$c=[]$d=[={$e=[=As]}]}".translate(marks)


def test_no_name_can_break_the_framing_of_msdp(evennia_ready):
    name = "A\0\1\2\3\4\5\6\r\n\x1b\xff\xf0\ud800♠"
    parsed = parse_msdp(sent_by_msdp(seats=[{"name": name}], pot=3))
    assert parsed == {"poker_table": {"seats": [{"name": "A\xff\xf0?♠"}], "pot": "3"}}


@pytest.fixture
def connect(card_room, monkeypatch):
    """A websocket comes to the Server. It gives the session, and what the Portal is to keep."""
    import evennia
    from evennia.server import sessionhandler

    handler, kept = evennia.SESSION_HANDLER, {}
    monkeypatch.setattr(handler, "session_portal_partial_sync", kept.update)
    monkeypatch.setattr(sessionhandler, "delay", lambda *_: None)

    def connect(name, csessid=None):
        flags = {"CLIENTNAME": name, "OOB": True}
        about = {"protocol_key": "websocket", "address": "", "logged_in": False, "puid": None}
        handler.portal_connect(about | {"sessid": 99, "csessid": csessid, "protocol_flags": flags})
        return handler.pop(99), kept.get(99)

    return connect


def kind(session):
    from poker_plugin.runtime import clients

    return clients.is_web_page(session), clients.takes_gmcp(session)


@pytest.mark.parametrize(("first", "saved"), [(WEB, MUD), (MUD, WEB)])
def test_options_saved_from_another_client_do_not_change_what_one_is_sent(connect, first, saved):
    session, for_the_portal = connect(first)
    session.protocol_flags["CLIENTNAME"] = saved
    assert kind(session) == (first == WEB, first == MUD)
    assert for_the_portal == {"server_data": session.server_data}  # in case the Server is killed


@pytest.mark.parametrize(("csessid", "expected"), [("a1b2", (True, False)), (None, (False, True))])
def test_a_client_renamed_before_the_plugin_came_is_known_by_its_address(
    connect, csessid, expected
):
    session, _ = connect("Mudlet", csessid)
    session.server_data.clear()
    assert kind(session) == expected


def test_a_fault_in_noting_a_name_does_not_keep_anyone_out(connect, monkeypatch):
    import evennia

    monkeypatch.setattr(evennia.SESSION_HANDLER, "session_portal_partial_sync", None)
    session, for_the_portal = connect(MUD)
    assert (kind(session), for_the_portal) == ((False, True), None)
