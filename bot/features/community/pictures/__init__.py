"""Pictures of the Community Garden's plant: a still portrait and a time-lapse."""
