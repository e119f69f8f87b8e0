"""Bonsai!, the race to grow the biggest smallest tree."""
