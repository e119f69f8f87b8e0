"""The Community Garden's service: one action at a time, stored first and announced after."""
