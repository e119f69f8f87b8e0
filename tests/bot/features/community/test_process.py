"""The Community Garden in the real process: racing presses, a kill, and Discord's refusals."""

import asyncio
import json
import sqlite3
from contextlib import closing

from tests.loopback import BotProcess, Discord, Fault


async def test_the_plant_outlasts_races_a_kill_lost_permissions_and_a_lost_home(tmp_path):
    async with Discord() as discord:
        guild = discord.add_guild()
        home, shed = guild.add_channel(), guild.add_channel("shed")
        ann, bo, cy, di, *crowd = (discord.add_person(f"P{number}") for number in range(34))

        def points():
            [path] = tmp_path.glob("*.db")
            with closing(sqlite3.connect(path)) as db:
                [(snapshot,)] = db.execute("SELECT snapshot FROM community_plants")
            return json.loads(snapshot)["points"]

        def said(words):
            return [message for message in home.messages() if words in message.text]

        async def told(interaction, words):
            def replies():
                return [reply for reply in interaction.private_replies if words in reply.text]

            return (await interaction.channel.until(replies))[0]

        home.permit(attach_files=False)
        async with BotProcess(discord, tmp_path) as bot:
            for person in crowd:
                person.slash(home, "community care")
            await home.until(lambda: said("**30 people** have cared"), 30)
            assert (len(said("sowed")), len(said("have cared"))) == (1, 1)
            shown = await told(ann.slash(home, "community show"), "```")
            assert not shown.files
            assert "Attach Files" in shown.text

            before, post = points(), said("have cared")[-1]
            presses = [person.press(post, "Grow · 10") for person in crowd]
            await home.until(lambda: sum(bool(p.private_replies) for p in presses) == 30, 30)
            await home.until(lambda: said("grew the plant"))
            assert points() == before - 10

            await bot.kill()
            await bot.start()
            question = await told(ann.press(post, "Grow · 10"), "already grown")
            twice = [ann.press(question, "Spend anyway") for _ in range(2)]
            await asyncio.gather(*(press.acknowledgement() for press in twice))
            await home.until(lambda: said("**P0** grew"))
            await told(ann.press(post, "Grow · 10"), "out of date")
            assert points() == before - 20

            discord.inject(Fault("PATCH /channels", status=503, after=True))
            await told(di.slash(home, "community care"), "Discord did not take")
            assert points() > before - 20
            eve = discord.add_person("Eve")
            eve.slash(home, "community care")
            await home.until(lambda: said("Eve +"))
            assert len(said(f"{di.name} +")) == 1
            before = points()

            home.permit(send_messages=False)
            await told(ann.slash(shed, "community care"), "announce it until I may view")
            assert points() > before

            await bot.terminate()
            home.delete()
            await bot.start()
            for person in (bo, cy):
                person.slash(shed, "community care")
                await shed.until(lambda name=person.name: shed.latest(text=f"{name} +"))
            assert [m.text for m in shed.messages() if "have cared" in m.text and "P0 +" in m.text]
        assert not discord.violations
