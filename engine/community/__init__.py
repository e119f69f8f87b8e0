"""The Community Garden: one plant that a whole server grows. It has no seats and no turns."""
