"""A simulated Discord whose clock never follows the real one.

simcord uses one limit for two things: it fails an action that takes longer in real time, and it
waits in real time for every timer that is due within the limit. Timers also fire on the real clock.
So on a busy machine a test could fail, or find the bot's clock further on than it expects. simcord
has no option for this, so two of its private methods are overridden, and its version is pinned.
"""

from unittest import mock

import simcord
from simcord._settlement import _next_virtual_timer

from bot.cli.simulator import SETTLE_SECONDS

HUNG_SECONDS = 180  # Only a failure waits this long.


class VirtualTimeEnv(simcord.Env):
    def __init__(self, bot, **options):
        super().__init__(bot, **options | {"settle_timeout": HUNG_SECONDS})

    def _schedule_timer(self, *timer):
        """Set no real timer: the bot's timers fire only when the simulated clock reaches them."""

    async def _settle_internal(self, *, timeout=None, **options):  # noqa: ASYNC109
        """Wait for the bot's work, then skip ahead through the timers that the demo waits for."""
        await super()._settle_internal(**options)
        if self._advancing:
            return
        horizon = self._virtual_time + SETTLE_SECONDS
        while (due := _next_virtual_timer(self._settlement_state())) is not None and due <= horizon:
            await self._advance_to(due, self._loop.time() + HUNG_SECONDS)


def virtual_time():
    """A simulation that starts in this context runs on VirtualTimeEnv."""
    return mock.patch("simcord.env.Env", VirtualTimeEnv)
