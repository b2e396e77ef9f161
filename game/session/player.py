"""One of this machine's people in an online session."""

import socket
from hashlib import blake2b

from game.files.places import home
from game.net.client import Client, Ending, JoinRequest
from game.party.view import PartyView
from game.session.prediction import Predictor


class Player:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.view = PartyView(client)
        self.predictor = Predictor()
        self.seat: int | None = None
        """In the series that the window has."""

    @property
    def number(self) -> int | None:
        """Its number in the party, once it is admitted."""
        return self.view.state.you or None

    @property
    def ending(self) -> Ending | None:
        return self.client.ending


def from_this_device(request: JoinRequest) -> JoinRequest:
    """The request, with a hash that stands for this installation."""
    facts = ascii((socket.gethostname(), str(home()))).encode()
    return request._replace(device=request.device or blake2b(facts, digest_size=8).digest())
