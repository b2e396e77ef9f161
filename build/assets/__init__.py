"""The sources of the font and the sounds, and the scripts that write rules files and pictures."""
