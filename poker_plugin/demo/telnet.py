"""Just enough of a telnet client, on Twisted's parser and a plain socket."""

import codecs
import socket
import time
from types import SimpleNamespace
from typing import Self

from twisted.conch.telnet import Telnet

HOST = "127.0.0.1"
_TERMINAL_TYPE = b"\x18"
_IS = b"\0"
_ANSI, _UTF8 = 1, 4  # bits of the Mud Terminal Type Standard


class Connection(Telnet):
    def __init__(self, port: int, colour: bool = False, utf8: bool = False) -> None:
        super().__init__()
        self._socket = socket.create_connection((HOST, port), timeout=10)
        self.transport = SimpleNamespace(write=self._socket.sendall)  # type: ignore[assignment]
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._text = ""
        # Evennia asks several times: for a name, a terminal, and what the terminal can do.
        abilities = b"MTTS %d" % (_ANSI * colour + _UTF8 * utf8)
        self._answers = [b"POKER-PLUGIN", b"ANSI" if colour else b"DUMB", abilities]
        self.negotiationMap[_TERMINAL_TYPE] = self._tell_terminal_type

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._socket.close()

    def send(self, line: str) -> None:
        self._socket.sendall(line.encode(errors="replace") + b"\r\n")

    def read(self, timeout: float) -> str:
        """The next text, or none if the time runs out. EOFError if the server hangs up."""
        if not self._text:
            self._receive(timeout)
        text, self._text = self._text, ""
        return text

    def read_until(self, *endings: str, timeout: float) -> str:
        """The text up to and including the first of these."""
        deadline = time.monotonic() + timeout
        while not (found := [self._text.index(e) + len(e) for e in endings if e in self._text]):
            if time.monotonic() >= deadline:
                raise TimeoutError(f"waited for {endings[0]!r}, and got {self._text[-500:]!r}")
            self._receive(deadline - time.monotonic())
        text, self._text = self._text[: min(found)], self._text[min(found) :]
        return text

    def enableRemote(self, option: bytes) -> bool:
        return False

    def enableLocal(self, option: bytes) -> bool:
        return option == _TERMINAL_TYPE

    def applicationDataReceived(self, data: bytes) -> None:
        self._text += self._decoder.decode(data).replace("\r", "")

    def _tell_terminal_type(self, _request: list[bytes]) -> None:
        answer = self._answers.pop(0) if self._answers[1:] else self._answers[0]
        self.requestNegotiation(_TERMINAL_TYPE, _IS + answer)

    def _receive(self, timeout: float) -> None:
        self._socket.settimeout(max(timeout, 0.001))
        try:
            data = self._socket.recv(65536)
        except TimeoutError:
            return
        if not data:
            raise EOFError
        self.dataReceived(data)
