"""Clients with MSDP, and websockets of each format, that watch a table on a real server."""

import json
import socket
import time
from contextlib import ExitStack, contextmanager
from importlib.metadata import version

from tests.server.harness import GMCP, PASSWORD, Player
from tests.server.rig import from_the_manual

MSDP = b"E"
VAR, VAL, TABLE, END_TABLE, ARRAY, END_ARRAY = range(1, 7)
NAMES = ["Gmcp", "Msdp", "Both", "Page", "Mudlet", "Envelope", "Terminal"]
HAS_FORMATS = not version("evennia").startswith("5.")


def parse_msdp(data):
    """Strictly, as the specification has it."""
    left = [*data, END_TABLE][::-1]

    def text():
        found = bytearray()
        while END_ARRAY < left[-1] < 255:
            found.append(left.pop())
        return found.decode()

    def value():
        assert left.pop() == VAL, data
        if left[-1] not in (TABLE, ARRAY):
            return text()
        return table() if left.pop() == TABLE else array()

    def array():
        values = []
        while left[-1] != END_ARRAY:
            values.append(value())
        left.pop()
        return values

    def table():
        variables = {}
        while (mark := left.pop()) != END_TABLE:
            assert mark == VAR, data
            name = text()
            variables[name] = value()
        return variables

    parsed = table()
    assert not left, data
    return parsed


def as_msdp(value):
    """What the manual says becomes of a value of GMCP."""
    if isinstance(value, dict):
        return {key: as_msdp(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(as_msdp, value))
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


class Telnet(Player):
    def __init__(self, port, name, *options):
        self.accepts, self.variables = options, []
        super().__init__(port, name)
        self.negotiationMap[MSDP] = lambda data: self.variables.append(parse_msdp(b"".join(data)))

    def enableRemote(self, option):
        return option in self.accepts


class WebSocket:
    """Just enough of RFC 6455. It keeps each text frame, and all the bytes of every frame."""

    def __init__(self, port, name, wire_format, query=""):
        self.name, self.format, self.frames, self.bytes = name, wire_format.split(".")[0], [], b""
        self._socket = socket.create_connection(("127.0.0.1", port + 2), timeout=60)
        self._file = self._socket.makefile("rb")
        request = [
            f"GET /{query} HTTP/1.1",
            f"Host: 127.0.0.1:{port + 2}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
            "Sec-WebSocket-Version: 13",
            f"Sec-WebSocket-Protocol: {wire_format}",
        ]
        self._socket.sendall("\r\n".join([*request, "", ""]).encode())
        answer = b"".join(iter(self._file.readline, b"\r\n")).decode()
        assert (wire_format in answer) == HAS_FORMATS, answer

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._file.close()
        self._socket.close()

    def send_frame(self, text, binary=False):
        data = text.encode()
        assert len(data) < 126
        self._socket.sendall(bytes([0x82 if binary else 0x81, 0x80 | len(data), 0, 0, 0, 0]) + data)

    def ask(self, line, ending):
        if self.format == "v1":
            self.send_frame(json.dumps(["text", [line], {}]))
        else:
            self.send_frame(line, binary=True)
        self.read_until(ending)

    def read_until(self, ending):
        start, deadline = len(self.bytes), time.monotonic() + 60
        while ending.encode() not in self.bytes[start:]:
            assert time.monotonic() < deadline, self.bytes[-1500:]
            kind, size = self._file.read(2)
            if size > 125:
                size = int.from_bytes(self._file.read(2 if size == 126 else 8))
            self.bytes += (data := self._file.read(size))
            if kind == 0x81:
                self.frames.append(data.decode())

    @property
    def states(self):
        if self.format == "json":
            envelopes = map(json.loads, self.frames)
            return [json.loads(each["data"]) for each in envelopes if each["id"] == "Poker.Table"]
        messages = (frame.partition(" ") for frame in self.frames)
        return [json.loads(body) for name, _, body in messages if name == "Poker.Table"]


def use_the_mixin(game):
    (game.path / "server/conf/telnet.py").write_text(from_the_manual("class GameTelnet"))
    game.add_settings('TELNET_PROTOCOL_CLASS = "server.conf.telnet.GameTelnet"')


@contextmanager
def watching(port, table):
    """One client of each kind that this Evennia serves, by name."""
    with ExitStack() as stack:
        clients = [
            stack.enter_context(Telnet(port, name, *options))
            for name, *options in [("Gmcp", GMCP), ("Msdp", MSDP), ("Both", MSDP, GMCP)]
        ]
        hello = {"client": "Mudlet", "version": "4.19"}
        envelope = {"proto": "gmcp", "id": "Core.Hello", "data": json.dumps(hello)}
        # Each gives itself a new name at once. Two also come as the other kind of client would.
        for name, wire_format, query, first in [
            ("Page", "v1.evennia.com", "", json.dumps(["client_options", [], hello])),
            ("Mudlet", "gmcp.mudstandards.org", "?a&b&c", f"Core.Hello {json.dumps(hello)}"),
            ("Envelope", "json.mudstandards.org", "", json.dumps(envelope)),
            ("Terminal", "terminal.mudstandards.org", "", "look"),
        ][: None if HAS_FORMATS else 1]:
            clients.append(client := stack.enter_context(WebSocket(port, name, wire_format, query)))
            client.send_frame(first)
            client.read_until("username")
        for client in clients:
            client.ask(f"connect {client.name} {PASSWORD}", "You become")
            client.ask(f"poker watch {table}", "You are watching")
            if client.name in ("Page", "Mudlet", "Envelope"):
                client.ask("option", "Mudlet 4.19")
        yield {client.name: client for client in clients}


def check_what_each_is_sent(clients):
    """Of a table at which nothing is happening."""
    for client in clients.values():
        client.ask("think", "Command ")  # whatever was on its way has now come
        for kept in ("frames", "variables", "states"):
            vars(client).get(kept, []).clear()
        client.ask("poker table", "Cyd")
        client.ask("think", "Command ")
    gmcp, msdp, both, page = (clients[name] for name in NAMES[:4])
    table = timeless(gmcp.states)
    assert table["seats"][-1]["cards"] or table["seats"][0]["cards"]
    assert not gmcp.variables

    assert timeless([each["poker_table"] for each in msdp.variables]) == as_msdp(table)
    assert not msdp.states
    assert timeless(both.states) == table
    assert both.variables[0]["poker_table"]["seats"] == str(table["seats"])  # Evennia's own form

    assert any("poker-update" in frame for frame in page.frames)
    assert b'["poker_table"' not in page.bytes
    if HAS_FORMATS:
        mudlet, envelope, terminal = (clients[name] for name in NAMES[4:])
        assert timeless(mudlet.states) == timeless(envelope.states) == table
        assert b"Poker.Table" not in terminal.bytes
        for client in (mudlet, envelope, terminal):
            assert b"Html" not in client.bytes
            assert b"<script" not in client.bytes
            client.ask("poker picture", "There is no picture here")


def timeless(states):
    (state,) = states
    return state | {"seconds": ""}


def check_the_games_own_message(owner, clients):
    owner.ask("py me.search('Msdp').msg(char_vitals={'hp': [9, 10]}); me.msg('s' + 'ent')", "sent")
    clients["Msdp"].ask("think", "Command ")
    assert clients["Msdp"].variables[-1] == {"char_vitals": {"hp": "[9, 10]"}}
