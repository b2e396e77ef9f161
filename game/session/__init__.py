"""Sources of frames. Each role has a type of its own, and the window sees only `Session`.

`LocalSession` and `Playback` have no party. `HostSession` owns one, and has a `Hosting` while that
is open to the network. `GuestSession` follows another machine's.
"""
