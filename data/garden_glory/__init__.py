"""Garden Glory's cards."""
