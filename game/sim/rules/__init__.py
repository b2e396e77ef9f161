"""The parts that every game's rules are built from, and the checks that they share."""
