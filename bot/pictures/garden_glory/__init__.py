"""Garden Glory in pictures."""
