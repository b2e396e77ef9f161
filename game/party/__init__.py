"""A party: who is there, who plays which round, the cup and the chat. It does no I/O."""
