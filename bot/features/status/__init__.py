"""/status: who plays, what is wrong, and telling the bot's owner when the database fails."""
