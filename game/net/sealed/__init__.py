"""Encryption under the lockstep: one connection for each client's socket.

A client knocks, and the host answers with a cookie and stores nothing. With that cookie the client
starts a Noise NNpsk0 handshake. Its pre-shared key is an invite's secret, a stretched password or,
for a game that is open to all, a constant. Each later datagram is a lockstep datagram, encrypted
and authenticated under a counter. A connection is known by its identifier and not by its address,
so a client can move.

The first handshake message carries the client's Hello, so encryption adds no round trip. Noise
protects that message by the pre-shared key alone, so the Hello is also encrypted to a key that the
host made for this run. Like the lockstep, this package does no I/O.
"""
