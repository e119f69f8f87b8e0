"""The daily deal: one Season a day, the same for everyone, played against par."""
