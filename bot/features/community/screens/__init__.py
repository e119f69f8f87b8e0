"""What the Community Garden says and shows."""
