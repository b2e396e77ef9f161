"""Pictures of a map outside a match, for the editor and for previews."""
