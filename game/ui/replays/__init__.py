"""The list of replays, the viewer, and saving a clip."""
