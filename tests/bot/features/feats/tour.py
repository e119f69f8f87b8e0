"""The screens of feats, of the card and of choosing a rival, for tests/tour.py."""

from tests.bot.features.feats.test_commands import BAMBOOS, MIXED, TWO_OAKS, finish
from tests.loopback.reading import offers


async def scene(tour):
    club, ann = tour.club, tour.ann
    for grown, hinted in ((BAMBOOS, True), (TWO_OAKS, False), (MIXED, False)):
        await ann.slash("sow", level="easy")
        await finish(club, ann, grown, hinted=hinted)
    listed = await tour.press(ann, await ann.slash("stats"), "feats")
    for option in listed.selects[0]["options"]:
        listed = await ann.use(listed, offers(listed, "feats")[0], [option["value"]])
    await tour.press(
        ann, await tour.press(ann, await ann.slash("stats"), "records"), "rival-records"
    )
    await tour.press(ann, await ann.slash("stats"), "share-stats")
