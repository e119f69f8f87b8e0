"""The Bonsai! AI players."""
