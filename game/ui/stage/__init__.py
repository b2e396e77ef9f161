"""The drawing that every game's round shares: the stage, figures, effects and the kill feed."""
