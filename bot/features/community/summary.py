"""How a server's plant stands, in one line for another feature's post."""

from contextlib import suppress

from bot.features.community.screens import words
from bot.features.community.store import CommunityStore
from bot.kit.refusal import RefusalError
from bot.runtime.language import tr


async def summary(store: CommunityStore, guild: int) -> str | None:
    with suppress(RefusalError):  # The plant cannot be read.
        if stored := await store.get(guild):
            garden = stored.garden
            # Translators: As in "with 12 features and 40 Growth Points".
            return tr(
                "🌳 The Community Garden is in Era {era}, with {features} and {points}.",
                era=garden.era,
                features=words.features(len(garden.plant)),
                points=words.points(garden.points),
            )
    return None
