"""Root Rivals positions, arranged in a running club."""

from dataclasses import replace

from engine.root_rivals.garden import Garden, Plot


def garden(*plots, fenced=False):
    return Garden((*plots, *[Plot()] * (3 - len(plots))), fenced)


async def deal(club, hand, own=None, others=None):
    """Give the gardener to act this hand and garden, and each of the others that garden."""
    async with club.rigging() as table:
        season = table.match.season
        season.hands[season.to_act] = hand.split()
        season.gardens = tuple(
            (own if index == season.to_act else others) or garden() for index in range(4)
        )


async def harvest_without(club, *broke, last_turn=None):
    """Reach a Harvest Day that puts these people out; None stands for one rival.

    The player `last_turn` really plays the rest of the Season, and otherwise it is skipped.
    """
    async with club.rigging() as table:
        match, users = table.match, [seat.user for seat in table.seats]
        chairs = [users.index(player and player.id) for player in broke]
        for chair in chairs:
            match.taken_away += match.gardeners[chair].purse
            match.gardeners[chair] = replace(match.gardeners[chair], purse=0)
        match.season.gardens = tuple(
            garden() if chair in chairs else garden(Plot("oak", 20 + chair))
            for chair in match.order
        )
        if last_turn:
            while match.season.week < 8 or table.user_to_act != last_turn.id:
                match.play(match.to_act, "tend")
    await (last_turn.slash("tend") if last_turn else club.skip_to_harvest())


def gold_adds_up(match):
    purses = sum(gardener.purse for gardener in match.gardeners)
    return purses + match.pot + match.house + match.taken_away == match.brought_in
