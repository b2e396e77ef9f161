"""The screens and the drawing that every game's match shares."""
