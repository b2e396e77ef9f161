"""A reliable, ordered channel for messages that are not part of the match.

Each side has a stream of bytes, in which every message follows two bytes that give its length. A
`Post` carries the oldest bytes that the other side has not acknowledged, and says how many have
arrived from it. One is sent every tick for as long as any are unacknowledged (go-back-N).
"""

from game.net.lockstep.wire import POST_BYTES, Post

_LENGTH_BYTES = 2
_MOST_UNSENT = 16_000
_MOST_UNREAD = 256


class Channel:
    """One end of the channel. It never looks inside a message."""

    def __init__(self) -> None:
        self.inbox: list[bytes] = []
        self._unacknowledged = bytearray()
        self._acknowledged = self._received = 0
        self._partial = bytearray()

    @property
    def bytes_in_flight(self) -> int:
        """How many bytes the other side has yet to acknowledge."""
        return len(self._unacknowledged)

    def send(self, message: bytes) -> None:
        """Queue a message. It is dropped whole if the other side has long stopped reading."""
        if self.bytes_in_flight + len(message) <= _MOST_UNSENT:
            self._unacknowledged += len(message).to_bytes(_LENGTH_BYTES, "little") + message

    def read(self) -> list[bytes]:
        messages, self.inbox = self.inbox, []
        return messages

    def post(self, sender: bytes, clock: int = 0) -> Post:
        data = bytes(self._unacknowledged[:POST_BYTES])
        return Post(sender, self._acknowledged, data, self._received, clock)

    def acknowledgement(self, sender: bytes, clock: int) -> Post:
        """A Post with no data, which is not acknowledged in turn."""
        return Post(sender, self._acknowledged, b"", self._received, clock)

    def hear(self, post: Post) -> None:
        if 0 < (done := post.received - self._acknowledged) <= self.bytes_in_flight:
            del self._unacknowledged[:done]
            self._acknowledged += done
        # While the inbox is full nothing more is acknowledged, so the sender keeps it.
        if post.first <= self._received and len(self.inbox) < _MOST_UNREAD:
            new = post.data[self._received - post.first :]
            self._received += len(new)
            self._partial += new
            self._split_messages()

    def _split_messages(self) -> None:
        stream = self._partial
        while len(stream) >= (
            end := _LENGTH_BYTES + int.from_bytes(stream[:_LENGTH_BYTES], "little")
        ):
            self.inbox.append(bytes(stream[_LENGTH_BYTES:end]))
            del stream[:end]
