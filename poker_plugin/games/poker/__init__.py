"""Poker between people: its variants, and the words, picture, hints and export of them all."""
