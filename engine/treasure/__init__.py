"""Treasure & Traps: a race to collect Treasures, for two to four players."""
