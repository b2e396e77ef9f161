"""Where a command's output goes: the terminal, a console of its own, or a message box."""
