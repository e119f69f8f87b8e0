"""How often the rivals speak, over simulated Matches of one `normal` player against them."""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from bot.games.catalog import GAMES
from tests.bot.services.offline import offline

MATCHES, SEASONS = 4, 12


async def measure(game):
    said, posts, late = Counter(), 0, []
    with tempfile.TemporaryDirectory() as folder:
        async with offline(Path(folder)) as services:
            for match in range(MATCHES):
                async for table in services.play_match(game, match + 1, SEASONS):
                    posts += 1
                    if table.to_act is None and table.season > SEASONS // 2:
                        late.append(table.chatter.remark is not None)
                    if remark := table.chatter.remark:
                        said[remark.line.occasion.value] += 1
                async with services.tables.change(table.id) as table:
                    table.ended = True
    total = said.total()
    print(f"{game}: {total / MATCHES / SEASONS:.1f} a Season, on {total / posts:.0%} of her posts")
    print(f"  {sum(late)} of the {len(late)} results in the Matches' second halves had one")
    print(f"  {dict(said.most_common())}")


if __name__ == "__main__":
    for key in sys.argv[1:] or GAMES:
        asyncio.run(measure(key))
