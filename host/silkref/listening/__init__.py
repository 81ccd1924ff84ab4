"""Turns what a microphone hears into transcripts. It knows no game, and `core/understanding.py` finds their meaning."""
