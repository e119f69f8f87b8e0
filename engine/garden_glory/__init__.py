"""Garden Glory: four seasons of planting and selling."""
