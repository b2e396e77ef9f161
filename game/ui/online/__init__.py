"""The screens for hosting, finding and joining a server."""
