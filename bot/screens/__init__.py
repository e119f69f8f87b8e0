"""Everything that people read: views in, words and buttons out."""
