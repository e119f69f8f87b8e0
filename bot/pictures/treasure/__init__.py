"""Treasure & Traps in pictures."""
