"""From a menu or the command line to a running match: local, hosted or joined."""
