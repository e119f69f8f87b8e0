"""A rush that does not let up: with each commit, one more Season's outcome arrives."""

import itertools

from bot.store.outcomes import Consumers, published

LONGEST = 50  # outcomes; then it does let up, so that a test fails and does not hang


async def endless_outcomes(app, consumer):
    """Other people repeat the outcome that is waiting. Returns the growing list of theirs."""
    [(_, first)] = await app.store.outcomes.waiting(consumer, anywhere=True)
    commit, users, arrived = app.database._transact, itertools.count(10**6), []

    async def commit_with_one_more(statements, *, probe):
        if len(arrived) < LONGEST:
            entries = {c: entry._replace(user=next(users)) for c, entry in first.entries.items()}
            arrived.append(outcome := first.model_copy(update={"entries": entries}))
            statements = [*statements, *published(outcome, Consumers([consumer], []))]
        refusal = await commit(statements, probe=probe)
        app.outcomes.deliver_soon()
        return refusal

    app.database._transact = commit_with_one_more
    return arrived
