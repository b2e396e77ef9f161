"""Building, signing and releasing the executables."""
