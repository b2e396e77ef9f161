"""The languages: their codes, those that the system prefers, and their catalogues."""
