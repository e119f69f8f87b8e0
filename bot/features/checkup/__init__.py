"""Check everything: a manager tries each way in which the bot answers, on the real Discord."""
