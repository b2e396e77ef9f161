"""Paint in the window: its stage, screens, dials, help and sounds."""
