"""The window, and what only it uses: the navigation table, the mixer and the frame rate."""
