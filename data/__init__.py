"""Shipped content and its validation."""
