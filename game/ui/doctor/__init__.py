"""What `gridbrawl doctor` finds out about the screen, the sound and the pads."""
