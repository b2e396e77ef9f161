"""What tests and benchmarks drive the game with: bad networks, test bots and random input."""
