"""/challenge: one deal, which each person plays once at a private table."""
