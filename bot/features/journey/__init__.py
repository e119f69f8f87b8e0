"""Eephil's Sixteen: set Seasons for one player, on a map of four paths."""
