"""The network classes of 0.1.0, on top of today's lockstep."""
