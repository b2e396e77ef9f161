"""A party: who is there, who sits where, which phase it is, the cup and the chat. It does no I/O.

`party.Party` is the whole of it, and needs no network. `host` puts one behind a lockstep host, and
`guest` is the other end.
"""
