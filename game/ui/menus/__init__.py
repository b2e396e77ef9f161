"""The screens outside a match. They serve every game."""
