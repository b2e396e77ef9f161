"""A phone without a browser: it fetches the page and speaks on its WebSocket."""

import json
import secrets
import socket
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from typing import Any, Self
from urllib.parse import urlsplit

from wsproto import ConnectionType, WSConnection, events

PATIENCE_SECONDS = 30


class RefusedError(Exception):
    """Its argument is the HTTP status, or the WebSocket's close code."""


def fetch(url: str, method: str = "GET", **headers: str) -> tuple[int, dict[str, str], bytes]:
    """The status, the headers and the body. Unlike urllib, it never asks a proxy."""
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=PATIENCE_SECONDS)) as connection:
        connection.request(method, url.partition(parts.netloc)[2], headers=headers)
        response = connection.getresponse()
        return response.status, dict(response.headers), response.read()


def dial(url: str, source: str = "") -> socket.socket:
    parts = urlsplit(url)
    opened = socket.create_connection((parts.hostname, parts.port), PATIENCE_SECONDS, (source, 0))
    opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return opened


class PhoneClient:
    def __init__(self, url: str, *, origin: str | None = None, source: str = "") -> None:
        """Opens the WebSocket, or raises RefusedError. An empty `origin` is left out."""
        parts = urlsplit(url)
        origin = f"http://{parts.netloc}" if origin is None else origin
        self.socket = dial(url, source)
        self.websocket = WSConnection(ConnectionType.CLIENT)
        self._events = self._read()
        headers = [(b"Origin", origin.encode())] if origin else []
        self.write(events.Request(parts.netloc, f"{parts.path}/ws", extra_headers=headers))
        if not isinstance(answer := self.next_event(), events.AcceptConnection):
            self.close()
            raise RefusedError(getattr(answer, "status_code", 1006))

    def hello(self, key: str = "") -> Self:
        self.say("hello", key=key or secrets.token_hex(16))
        return self

    def say(self, kind: str, **fields: object) -> None:
        self.write(events.TextMessage(json.dumps({"type": kind, **fields})))

    def hold(self, *commands: str) -> None:
        self.say("keys", held=commands)

    def write(self, event: events.Event) -> None:
        self.socket.sendall(self.websocket.send(event))

    def next_event(self) -> events.Event:
        return next(self._events)

    def receive(self) -> dict[str, Any]:
        """The next message. Raises RefusedError if the connection ends first."""
        text = ""
        while True:
            match self.next_event():
                case events.CloseConnection(code=code):
                    raise RefusedError(code)
                case events.TextMessage(data=data, message_finished=is_whole):
                    text += data
                    if is_whole:
                        return dict(json.loads(text))

    def wait_for(self, **fields: object) -> dict[str, Any]:
        """The next message that has these values."""
        while not fields.items() <= (message := self.receive()).items():
            pass
        return message

    def close(self) -> None:
        self.socket.close()

    def _read(self) -> Iterator[events.Event]:
        while data := self.socket.recv(65536):
            self.websocket.receive_data(data)
            yield from self.websocket.events()
        yield events.CloseConnection(1006)
