"""The replay format, the folder of replays, and the clips made from them."""
