"""Rivalries, as the core sees them: a line in a lobby, in a result and in /stats."""

from collections.abc import Sequence

from bot.core import Core
from bot.features.rivalries.store import Rivalry, RivalryStore, counting
from bot.kit.profile import Profile
from bot.kit.text import Name, dotted, lines
from bot.runtime.language import tr, tr_n
from bot.screens.extras import Extra
from bot.services.features import Feature, Reader
from bot.store.writing import Write
from bot.table.model import Table
from bot.table.outcome import Outcome

MOST_SHOWN = 3  # pairs, of the six that a table of four has


class Rivalries(Feature):
    name = "rivalries"
    cogs = ()
    takes_finished_seasons = True

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = RivalryStore(core.database)

    async def take_season(self, outcome: Outcome, played: Table) -> Write:
        return list(counting(outcome)) if outcome.rated else ()

    async def extras(self, table: Table, reader: Reader | None) -> Sequence[Extra]:
        names = {s.user: Name(Name(s.name).short) for s in table.seats if s.user and not s.guest}
        found = await self.store.among(table.venue.guild, names) if len(names) > 1 else []
        told = [
            _with_ties(
                each,
                # Translators: How often each finished ahead of the other, as in "Ann 3–1 Bo".
                tr(
                    "🤝 Head to head: {name} **{score}** {other}",
                    name=names[each.user],
                    score=_score(each),
                    other=names[each.other],
                ),
            )
            for each in found
            if (each.ahead, each.other) > (each.behind, each.user)  # from the leader's side
        ]
        return [Extra(lines(*told[:MOST_SHOWN]))] if told else []

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        if viewer is None or viewer == user or await self.core.members.is_gone(guild, user):
            return Profile()
        await self.core.outcomes.deliver(self.name)
        found = (r for r in await self.store.among(guild, [viewer, user]) if r.user == viewer)
        return Profile(
            lines=[
                # Translators: The score is the reader's wins and then theirs, as in "3–1".
                _with_ties(r, tr("🤝 Your record against them: **{score}**", score=_score(r)))
                for r in found
            ]
        )


def _score(rivalry: Rivalry) -> str:
    return f"{rivalry.ahead}–{rivalry.behind}"


def _with_ties(rivalry: Rivalry, told: str) -> str:
    return dotted(told, tr_n("{count} tie", "{count} ties", rivalry.level) if rivalry.level else "")
