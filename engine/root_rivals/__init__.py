"""Root Rivals, the four-seat garden card game."""
