"""Who may not play on a server. Every press asks, so the answer is kept in memory."""

from collections import defaultdict


class Bars:
    def __init__(self) -> None:
        self.reasons: defaultdict[int, dict[int, str]] = defaultdict(dict)  # by server and user

    def why_barred(self, guild: int, user: int) -> str | None:
        """The moderator's reason, which may be empty. None if the person is not barred."""
        return self.reasons.get(guild, {}).get(user)

    def is_barred(self, guild: int, user: int) -> bool:
        return self.why_barred(guild, user) is not None
