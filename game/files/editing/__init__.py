"""Changing a file that a person wrote, so that its comments and layout stay."""
