"""Garden Glory's AI players. They see only a Position."""
