"""Lockstep over UDP: only inputs cross the network, and every machine runs the same series.

One machine is the host. Twenty times a second it makes a *frame*, which is one input for each seat
and any orders. Every machine plays the same frames on the same state, and so stays in step. The
host never waits: a late input is MISSING from its frame, so a bad link delays only its owner.

A client first says Hello, echoes a cookie that proves its address, and is sent a snapshot of the
series in chunks. From then on, in every tick:

1. `Client.update` samples the keys at the time that `TimeSync` gives, stamps them with the tick
   that they are meant for, and sends all that its `Outbox` holds unacknowledged.
2. `Host.receive` puts them in that `Connection`'s `InputQueue`. From how evenly they arrive, its
   `Margin` works out how early the client should send.
3. When `Host.start_tick` says that a tick is due, the caller takes an input from each connection,
   makes the frame and plays it.
4. `Host.finish_tick` sends each client the frames that it has not acknowledged, and a checksum.
5. `Client.receive` plays them. If its checksum differs, it asks for a new snapshot.

So the host's caller runs this loop, as `game.party.host` does:

    if host.start_tick(now):
        inputs = {one: one.take_input(series.tick) for one in host.connections.values()}
        frame = make_frame(inputs)
        series.step(frame)
        send(host.finish_tick(frame, seats, now))

A machine is one client however many people play at it, and their inputs travel `packed` together.
The caller decides who is let in and who sits where. For its own messages, each connection has a
reliable `Channel`.

Nothing here touches a socket or a clock, so an hour of bad network is tested in seconds.
"""

from game.net.lockstep.channel import Channel
from game.net.lockstep.client import Client, ClientState, Ending
from game.net.lockstep.connection import Connection
from game.net.lockstep.cookies import Address, Cookies
from game.net.lockstep.host import Datagram, Host
from game.net.lockstep.input_queue import InputQueue, input_of, packed
from game.net.lockstep.outbox import Sample
from game.net.lockstep.wire import TIMEOUT, Reason, Seats, fits, is_plain

__all__ = [
    "TIMEOUT",
    "Address",
    "Channel",
    "Client",
    "ClientState",
    "Connection",
    "Cookies",
    "Datagram",
    "Ending",
    "Host",
    "InputQueue",
    "Reason",
    "Sample",
    "Seats",
    "fits",
    "input_of",
    "is_plain",
    "packed",
]
