"""What a party plays: the host's choice of presets and dials, and how the lobby shows it."""
