"""Ratings, stats and leaderboards."""
