"""Where a match's frames come from: this machine, the network or a replay."""
