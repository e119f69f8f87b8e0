"""One attempt to bring a table's post up to date, by the steps that `plan` decides."""

from collections.abc import Awaitable, Callable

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


class PostUpdater:
    """Each step is recorded as soon as it is done, so an attempt can be cut off at any point."""

    def __init__(
        self,
        *,
        store: PostStore,
        tables: TableStore,
        settings: SettingsStore,
        sender: PostSender,
        content: ContentMaker,
        watch: PostWatch,
        remind: Callable[[Table], Awaitable[None]],
    ) -> None:
        self._store = store
        self._tables = tables
        self._settings = settings
        self._sender = sender
        self._content = content
        self._watch = watch
        self._remind = remind

    async def update(self, table: Table, *, unsure: bool) -> None:
        """With `unsure`, an earlier attempt was cut off, and may have sent a message."""
        post = await self._store.get(table.id)
        self._watch.follow(table, post)
        if post.revision >= table.revision and not post.retiring:
            return
        situation = Situation(
            unsure=unsure,
            buried=self._watch.is_buried(table),
            archived=await self._sender.check_venue(table.venue),
            repost=(await self._settings.get(table.venue.guild)).repost,
        )
        await self._remind(table)
        post = await self._show(table, post, situation)
        for message in sorted(post.retiring):
            await self._retire(table, message, plan.keepsake_season(table, post, message))
            post = plan.after_retiring(post, message)
            await self._store.save(table.id, post)

    async def _show(self, table: Table, post: Post, situation: Situation) -> Post:
        content: Content | None = None
        nonce_in_doubt = situation.unsure
        while (step := plan.next_step(table, post, situation)) is not PostStep.NOTHING:
            recorded = post
            if step is PostStep.LOOK:
                post = plan.after_look(table, post, await self._sender.find(table, post))
                situation = situation._replace(unsure=False)
            elif step is PostStep.SKIP:
                post = plan.after_skip(table, post)
            else:
                content = content or await self._content.make(table)
                if step is PostStep.SEND:
                    sent = await self._sender.send(table, post, content)
                    post = plan.after_send(table, post, sent, verify=nonce_in_doubt)
                elif post.message and await self._sender.edit(table, post.message, content):
                    post = plan.after_edit(table, post)
                else:
                    situation = situation._replace(missing=True)
            if post.message != recorded.message:  # A new message is in sight, and can be edited.
                situation, nonce_in_doubt = Situation(repost=situation.repost), False
            if post != recorded:
                self._watch.follow(table, post)
                await self._store.save(table.id, post)
        return post

    async def _retire(self, table: Table, message: int, season: int | None) -> None:
        """Delete an old post, or else turn it into the keepsake of this finished Season."""
        finished = await self._tables.season(table.id, season) if season else None
        try:
            if finished:
                content = await self._content.make(finished, keepsake=True)
                await self._sender.edit(finished, message, content)
            else:
                await self._sender.delete(table.venue, message)
        except discord.HTTPException as error:
            if not is_final(error):  # An old post that Discord will not change is left as it is.
                raise
