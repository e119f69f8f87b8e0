"""Discord roles that follow a server's titles from one holder to the next."""
