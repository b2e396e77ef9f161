"""One TCP connection, with no I/O: a single HTTP request, which may open a WebSocket."""

from collections.abc import Iterator
from http import HTTPStatus

import h11
import msgspec
from wsproto import ConnectionType, WSConnection, events
from wsproto.frame_protocol import CloseReason
from wsproto.utilities import RemoteProtocolError

from game.ui.controls.phones import limits
from game.ui.controls.phones.messages import Alive, FromPhone, Keys, ToPhone
from game.ui.controls.phones.site import Answer, Site, refusal

TAKEN_OVER = 4000
"""The close code for a page whose key another has used. It must not reconnect by itself."""

_DECODER: msgspec.json.Decoder[FromPhone] = msgspec.json.Decoder(FromPhone)
# Texts are often a subclass of str, which msgspec leaves to this hook.
_ENCODER = msgspec.json.Encoder(enc_hook=str.__str__)


class Connection:
    def __init__(self, site: Site, address: str, now: float) -> None:
        self.address = address
        self.heard_at = now
        """When it was opened, or last gave a whole message."""
        self.unsent = bytearray()
        self.is_ending = False
        """Once set, input is ignored and nothing is added to `unsent`."""
        self._site = site
        self._sent_at = now
        self._http = h11.Connection(h11.SERVER, limits.LONGEST_REQUEST)
        self._websocket: WSConnection | None = None
        self._text = ""
        self._frames, self._bytes = limits.frame_rate(), limits.byte_rate()

    def may_receive(self, size: int, now: float) -> bool:
        """False if it must be dropped. This also bounds what is sent after the end."""
        return self._bytes.allows(now, size)

    def receive(self, data: bytes, now: float) -> Iterator[FromPhone]:
        if self.is_ending:
            return
        if self._websocket is None:
            self._read_request(data)
            return
        self._websocket.receive_data(data)
        for event in self._websocket.events():
            if message := self._read_event(event, now):
                self.heard_at = now
                yield message
                if now - self._sent_at >= limits.ALIVE_SECONDS:
                    self.send(Alive())
            if self.is_ending:
                return

    def send(self, message: ToPhone) -> None:
        self._sent_at = self.heard_at
        self._write(events.TextMessage(_ENCODER.encode(message).decode()))

    def end(self, code: int) -> None:
        self._write(events.CloseConnection(code))
        self.is_ending = True

    def _write(self, event: events.Event) -> None:
        if self._websocket and not self.is_ending:
            self.unsent += self._websocket.send(event)

    def _read_request(self, data: bytes) -> None:
        self._http.receive_data(data)
        try:
            request = self._http.next_event()
        except h11.RemoteProtocolError as error:
            self._respond(refusal(HTTPStatus(error.error_status_hint)))
            return
        if not isinstance(request, h11.Request):
            return
        answer = self._site.answer(request)
        if answer.status == HTTPStatus.SWITCHING_PROTOCOLS:
            if self._upgrade(request):
                return
            answer = refusal(HTTPStatus.BAD_REQUEST)
        self._respond(answer, with_body=request.method != b"HEAD")

    def _upgrade(self, request: h11.Request) -> bool:
        websocket = WSConnection(ConnectionType.SERVER)
        try:
            websocket.handshake.initiate_upgrade_connection(list(request.headers), request.target)
        except (RemoteProtocolError, h11.ProtocolError, UnicodeError):
            return False
        self._websocket = websocket
        self._write(events.AcceptConnection())
        return True

    def _respond(self, answer: Answer, *, with_body: bool = True) -> None:
        headers = [
            *answer.headers,
            ("Content-Length", str(len(answer.body))),
            ("Cache-Control", "no-store"),
            ("Connection", "close"),
        ]
        status = answer.status
        head = h11.Response(status_code=status, reason=status.phrase, headers=headers)
        self.unsent += self._http.send(head)
        if with_body:
            self.unsent += self._http.send(h11.Data(answer.body))
        self.is_ending = True

    def _read_event(self, event: events.Event, now: float) -> FromPhone | None:
        if not self._frames.allows(now):
            self.end(CloseReason.POLICY_VIOLATION)
            return None
        match event:
            case events.TextMessage():
                self._text += event.data
                if len(self._text) > limits.LONGEST_MESSAGE:
                    self.end(CloseReason.MESSAGE_TOO_BIG)
                elif event.message_finished:
                    return self._read_message(now)
            case events.Ping():
                self._write(event.response())
            case events.CloseConnection():
                self.end(event.code)
            case events.BytesMessage():
                self.end(CloseReason.UNSUPPORTED_DATA)
        return None

    def _read_message(self, now: float) -> FromPhone | None:
        text, self._text = self._text, ""
        try:
            message = _DECODER.decode(text)
        except (msgspec.DecodeError, RecursionError):
            self.end(CloseReason.INVALID_FRAME_PAYLOAD_DATA)
            return None
        if isinstance(message, Keys) or self._frames.allows(now, limits.REQUEST_COST - 1):
            return message
        self.end(CloseReason.POLICY_VIOLATION)
        return None
