"""One attempt to bring a table's post up to date, by the steps that `plan` decides."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from bot.chat.errors import is_final
from bot.chat.posts import plan
from bot.chat.posts.content import Content, ContentMaker
from bot.chat.posts.plan import PostStep, Situation
from bot.chat.posts.sender import PostSender
from bot.chat.posts.watch import PostWatch
from bot.store.choices import SettingsStore
from bot.store.posts import Post, PostStore
from bot.store.tables import TableStore
from bot.table.model import Table


@dataclass
class PostUpdater:
    """Each step is recorded as soon as it is done, so an attempt can be cut off at any point."""

    store: PostStore
    tables: TableStore
    settings: SettingsStore
    sender: PostSender
    content: ContentMaker
    watch: PostWatch
    remind: Callable[[Table], Awaitable[None]]

    async def update(self, table: Table, *, unsure: bool) -> None:
        """With `unsure`, an earlier attempt was cut off, and may have sent a message."""
        post = await self.store.get(table.id)
        self.watch.follow(table, post)
        if post.revision >= table.revision and not post.retiring:
            return
        situation = Situation(
            unsure=unsure,
            buried=self.watch.is_buried(table),
            archived=await self.sender.check_venue(table.venue),
            repost=(await self.settings.get(table.venue.guild)).repost,
        )
        await self.remind(table)
        post = await self._show(table, post, situation)
        for message in sorted(post.retiring):
            await self._retire(table, message, plan.keepsake_season(table, post, message))
            post = plan.after_retiring(post, message)
            await self.store.save(table.id, post)

    async def _show(self, table: Table, post: Post, situation: Situation) -> Post:
        content: Content | None = None
        nonce_in_doubt = situation.unsure
        while (step := plan.next_step(table, post, situation)) is not PostStep.NOTHING:
            recorded = post
            if step is PostStep.LOOK:
                post = plan.after_look(table, post, await self.sender.find(table, post))
                situation = situation._replace(unsure=False)
            elif step is PostStep.SKIP:
                post = plan.after_skip(table, post)
            else:
                content = content or await self.content.make(table)
                if step is PostStep.SEND:
                    sent = await self.sender.send(table, post, content)
                    post = plan.after_send(table, post, sent, verify=nonce_in_doubt)
                elif post.message and await self.sender.edit(table, post.message, content):
                    post = plan.after_edit(table, post)
                else:
                    situation = situation._replace(missing=True)
            if post.message != recorded.message:  # A new message is in sight, and can be edited.
                situation, nonce_in_doubt = Situation(repost=situation.repost), False
            if post != recorded:
                self.watch.follow(table, post)
                await self.store.save(table.id, post)
        return post

    async def _retire(self, table: Table, message: int, season: int | None) -> None:
        """Delete an old post, or else turn it into the keepsake of this finished Season."""
        finished = await self.tables.season(table.id, season) if season else None
        try:
            if finished:
                content = await self.content.make(finished, keepsake=True)
                await self.sender.edit(finished, message, content)
            else:
                await self.sender.delete(table.venue, message)
        except discord.HTTPException as error:
            if not is_final(error):  # An old post that Discord will not change is left as it is.
                raise
