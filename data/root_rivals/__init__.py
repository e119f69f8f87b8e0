"""Shipped content for Root Rivals."""
