"""The screens of decks, the builder and the gallery, for tests/tour.py."""

from bot.features.decks.feature import Decks
from data.bonsai.cards import DECKS
from tests.loopback.reading import offers


async def scene(tour):
    async def quick_trial(user, cards):
        return dict.fromkeys(DECKS, 21)

    ann, bo = tour.ann, tour.bo
    tour.club.app.features.get(Decks).trials.run = quick_trial
    async with tour.club.app.store.settings.change(tour.club.guild.id) as settings:
        settings.free_text = False  # or the post would have a name in its owner's language
    cards = await ann.slash("deck cards")
    await ann.pick(cards, "card", cards.selects[0]["options"][0]["value"])
    shown = await ann.slash("deck build")
    await ann.use(shown, shown.selects[0], [shown.selects[0]["options"][0]["value"]])
    await ann.slash("deck list")
    shown = await ann.slash("deck build")
    for verb in ("deck-finish", "deck-test", "deck-show", "deck-keep", "deck-share"):
        shown = await tour.press(ann, shown, verb)
    shown = await tour.press(bo, tour.club.post, "deck-copy")
    await bo.use(shown, offers(shown, "deck-ask")[0])
    await bo.slash("deck build", name="Monsoon")
    await tour.explore(bo, "deck list")
