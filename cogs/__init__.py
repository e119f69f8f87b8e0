"""Slash commands. Each parses its options, calls a table and answers."""
