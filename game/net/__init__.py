"""Lockstep over UDP: only inputs cross the network, and every machine runs the same series.

The host sets the tick rate and never waits for input. `host` and `client` take datagrams and the
time and return datagrams, so an hour of bad network is tested in seconds. Only `udp`, `addresses`
and `search` touch a socket.
"""
