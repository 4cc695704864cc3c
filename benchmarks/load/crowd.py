"""Many telnet clients in one thread, which read no more than they must."""

import re
import selectors
import socket
import time
from collections.abc import Callable, Sequence

from tests.server.harness import PASSWORD

_WILL, _WONT, _DO, _DONT, _GMCP = 251, 252, 253, 254, 201
_OFFER = re.compile(rb"(?s)\xff([\xfb\xfd])(.)")


class Client:
    def __init__(self, port: int, name: str, gmcp: bool) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.name, self.gmcp = name, gmcp
        self.heard = b""  # lately, and since it last sent anything
        self.waits: list[float] = []  # from each command to the next thing that it heard
        self._sent: float | None = None

    def send(self, line: str) -> None:
        self.heard, self._sent = b"", time.monotonic()
        self.socket.sendall(f"{line}\r\n".encode())

    def receive(self) -> None:
        if not (data := self.socket.recv(65536)):
            raise EOFError(f"the server hung up on {self.name}")
        if self._sent:
            self.waits.append(time.monotonic() - self._sent)
            self._sent = None
        for (verb,), (option,) in _OFFER.findall(data):
            answer = _WONT if verb != _WILL else _DO if self.gmcp and option == _GMCP else _DONT
            self.socket.sendall(bytes([255, answer, option]))
        self.heard = (self.heard + data)[-20_000:]

    @property
    def offer(self) -> bytes:
        """The choices in its prompt, if it is its turn."""
        _, prompt, rest = self.heard.rpartition(b"Your turn")
        return rest.split(b"\n")[1] if prompt and rest.count(b"\n") > 1 else b""


class Crowd:
    def __init__(self, port: int) -> None:
        self.port = port
        self._selector = selectors.DefaultSelector()

    def log_in(self, names: Sequence[str], gmcp: bool) -> list[Client]:
        clients = [Client(self.port, name, gmcp) for name in names]
        for client in clients:
            self._selector.register(client.socket, selectors.EVENT_READ, client)
        self.until(lambda: all(b"create <username>" in each.heard for each in clients))
        self.wait(0.2)  # for the end of the negotiation
        self.ask(clients, lambda each: f"connect {each.name} {PASSWORD}", b"You become")
        return clients

    def ask(self, clients: Sequence[Client], line: Callable[[Client], str], answer: bytes) -> None:
        for client in clients:
            client.send(line(client))
        self.until(lambda: all(answer in each.heard for each in clients))

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + 120
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError("the server did not answer")
            self._listen(0.05)

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self._listen(left)

    def close(self) -> None:
        for key in list(self._selector.get_map().values()):
            key.data.socket.close()
        self._selector.close()

    def _listen(self, seconds: float) -> None:
        for key, _events in self._selector.select(seconds):
            key.data.receive()
