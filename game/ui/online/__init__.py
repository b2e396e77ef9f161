"""The screens of a match on the network: waiting, invites, the players, and disconnection."""
