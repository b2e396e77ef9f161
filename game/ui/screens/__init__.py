"""The stack of screens, the base of every screen, and the plain dialogs."""
