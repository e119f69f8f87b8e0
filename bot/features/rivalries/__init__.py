"""The record between two people."""
