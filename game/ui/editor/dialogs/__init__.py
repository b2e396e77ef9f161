"""The screens that open over the editor, and the one that starts a map."""
