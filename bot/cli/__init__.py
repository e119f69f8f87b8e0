"""The `root-rivals` command."""
