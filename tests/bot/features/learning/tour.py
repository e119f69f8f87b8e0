"""The pages of /rules: each book's first, and a card's face from each game."""


async def scene(tour):
    page = await tour.ann.slash("rules")
    for book in ("bonsai", "garden-glory", "treasure", "community-garden", "the-table"):
        page = await tour.ann.pick(page, "books", book)
    for card in ("Particularly Auspicious Sunrise", "Okra", "Market Stall", "Mulch", "Steal"):
        assert (await tour.ann.slash("rules", topic=card)).alt_texts
