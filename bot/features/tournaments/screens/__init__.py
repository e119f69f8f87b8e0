"""A tournament's post, its pictures, and its words."""
