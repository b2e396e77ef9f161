"""How hard each challenge is: bots that know its goal try it at each level."""
