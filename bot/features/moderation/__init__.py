"""Removing and barring members, and the log of what moderators have done."""
