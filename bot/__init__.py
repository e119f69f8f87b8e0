"""The process: command line, settings, client, store, tables, screens and pictures."""
