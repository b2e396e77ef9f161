"""Rules outside a match: the host's choice of presets, their summary, Share and Keep."""
