"""How each player is drawn: a colour, a figure and a taunt."""
