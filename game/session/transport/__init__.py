"""Joins hosts and clients, which do no I/O, to their sockets, threads and clock."""
