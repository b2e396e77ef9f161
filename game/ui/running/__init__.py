"""Advances a session for the window, with the stage and the screen that its state calls for."""
