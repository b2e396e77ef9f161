"""Phones as pads: a small web server, and the messages between it and the page that it serves."""
