"""Phones in a party: their seats, what each shows, and the screen with the address."""
