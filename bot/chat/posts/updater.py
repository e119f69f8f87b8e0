"""One attempt to bring a post up to date, by the steps that `plan` decides."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from bot.chat.delivery import Content, Delivery
from bot.chat.errors import is_final
from bot.chat.posts import plan
from bot.chat.posts.plan import PostState, PostStep, Situation
from bot.store.posts import Post
from bot.table.model import Venue


@dataclass
class PostUpdate:
    """Each step is recorded as soon as it is done, so an attempt can be cut off at any point."""

    delivery: Delivery
    venue: Venue
    subject: str  # the id of the table, or of whatever else the post shows
    state: PostState
    content: Callable[[], Awaitable[Content]]
    record: Callable[[Post], Awaitable[None]]
    # Given a Season that is over, what its last post should go on showing.
    keepsake: Callable[[int], Awaitable[Content | None]] | None = None
    # Called when the post turns out to be deleted, before its replacement is made.
    on_deleted: Callable[[], Awaitable[None]] | None = None

    async def catch_up(self, post: Post) -> None:
        """For a feature's post. It needs no memory of earlier attempts, so call it at any time."""
        if post.is_behind(self.state.revision):
            archived = await self.delivery.check_venue(self.venue)
            await self.run(post, Situation(wary=True, archived=archived))

    async def run(self, post: Post, situation: Situation) -> None:
        post = await self._show(post, situation)
        for message in sorted(post.retiring):
            await self._retire(message, plan.keepsake_season(self.state, post, message))
            post = plan.after_retiring(post, message)
            await self.record(post)

    async def _show(self, post: Post, situation: Situation) -> Post:
        state, content = self.state, None
        while (step := plan.next_step(state, post, situation)) is not PostStep.NOTHING:
            recorded = post
            if step is PostStep.LOOK:
                found = await self.delivery.find(self.venue, self.subject)
                newer = [sent for sent in found if sent.message > (post.message or 0)]
                post = plan.after_look(state, post, newer)
                situation = situation._replace(unsure=False, wary=False)
            elif step is PostStep.SKIP:
                post = plan.after_skip(state, post)
            else:
                content = content or await self.content()
                if step is PostStep.SEND:
                    post = await self._send(post, content)
                elif post.message and await self.delivery.edit(self.venue, post.message, content):
                    post = plan.after_edit(state, post)
                else:
                    situation = situation._replace(missing=True)
                    if self.on_deleted:
                        await self.on_deleted()
                        content = None
            if post.message != recorded.message:  # A new message is in sight, and can be edited.
                situation = Situation(repost=situation.repost)
            if post != recorded:
                await self.record(post)
        return post

    async def _send(self, post: Post, content: Content) -> Post:
        if post.call == self.state.call:  # An earlier message has pinged them already.
            content = content._replace(pings=())
        sent = await self.delivery.send(self.venue, content, f"{self.subject}-{post.serial}")
        return plan.after_send(self.state, post, sent) if sent else plan.after_deleted(post)

    async def _retire(self, message: int, season: int | None) -> None:
        """Delete an old post, or else turn it into the keepsake of this finished Season."""
        content = await self.keepsake(season) if season and self.keepsake else None
        try:
            if content:
                await self.delivery.edit(self.venue, message, content)
            else:
                await self.delivery.delete(self.venue, message)
        except discord.HTTPException as error:
            if not is_final(error):  # An old post that Discord will not change is left as it is.
                raise
