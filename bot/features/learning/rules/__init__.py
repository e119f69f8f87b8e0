"""The pages of /rules, and searching them."""
