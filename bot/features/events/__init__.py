"""A league's next night, under Discord's Events."""
