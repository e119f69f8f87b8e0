"""Everything beyond the table itself, one package for each feature."""
