"""Running tournaments on the ordinary table."""
