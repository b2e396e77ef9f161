"""Rules files: loading, writing and sharing them, and their folders. Start at `loading.py`."""
