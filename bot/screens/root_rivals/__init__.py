"""Root Rivals on screen."""
