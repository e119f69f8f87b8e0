"""Check everything, against a loopback Discord that answers in each of its ways."""

import pytest

from tests.loopback import Fault
from tests.loopback.interactions import Response
from tests.loopback.refusals import Error
from tests.process.test_inside import outlive_tokens, scene  # noqa: F401 (a fixture)


class Manager:
    def __init__(self, scene):  # noqa: F811
        self.scene, self.channel = scene, scene.channel
        self.person = scene.discord.add_person("Mo", manage_guild=True)
        self.responses = []

    async def _done(self, interaction):
        """The newest message that they then see."""
        self.responses.append(await interaction.acknowledgement())
        await self.scene.app.tasks.idle()
        self.last = interaction
        return self.channel.latest(self.person)

    async def press(self, message, label="Continue"):
        return await self._done(self.person.press(message, label))

    async def begin(self):
        status = await self._done(self.person.slash(self.channel, "status"))
        self.responses.clear()
        return await self.press(status, "Check everything")

    async def carry_on(self, shown, until="```"):
        for _ in range(12):
            if until in shown.text:
                return shown
            shown = await self.press(shown)
            if self.last.modal:
                shown = await self._done(self.person.submit(self.last, {}))
        raise AssertionError(shown.text)


@pytest.fixture
def mo(scene, monkeypatch):  # noqa: F811
    async def draw(picture, user=None):
        return b"\xff\xd8\xff\xd9"

    monkeypatch.setattr(scene.app.workers, "draw", draw)
    # On a busy machine, these would turn a first response into a deferral.
    monkeypatch.setattr("bot.chat.router.DEFER_SECONDS", 2.5)
    monkeypatch.setattr("bot.chat.responder.UPLOAD_SECONDS", 2.5)
    return Manager(scene)


@pytest.mark.parametrize("refused", ["none", "files"])
async def test_each_way_to_answer_is_tried_and_reported_without_secrets(mo, refused):
    discord, public = mo.scene.discord, []
    discord.token_upgrades_refused = refused
    discord.on_public = lambda message, _: public.append(message)
    report = (await mo.carry_on(await mo.begin())).text

    new, in_place, later = Response.MESSAGE, Response.UPDATE, Response.DEFERRED_UPDATE
    form = [Response.MODAL, in_place]
    assert mo.responses == [new, in_place, later, in_place, later, *form, later, later]
    assert "a picture\n     POST first response: 200 OK\nok   Follow-up" in report
    ping, edited, _ = public
    assert (bool(ping.notification), edited.id, edited.data["content"]) == (True, ping.id, "")
    assert len(ping.files) == len(edited.files) == 1
    if refused == "none":
        assert "Everything works" in report
        assert "ok   Edit of the ping\n     PATCH by token: 200 OK\nok   Thread" in report
    else:
        assert "found another way" in report
        assert "PATCH by token: 400 Bad Request (error code: 50035)" in report
        assert "PATCH by channel: 200 OK\nok   Thread" in report
    ids = map(str, (mo.person.id, mo.channel.id, mo.channel.guild.id))
    assert not [each for each in (discord.token, *discord.interactions, *ids) if each in report]
    [thread] = mo.channel.threads
    assert (mo.channel.messages(), thread.archived) == ([], True)
    assert mo.channel.pings == {mo.person.id: 1}


async def test_what_the_bot_may_not_do_here_is_named_and_not_tried(mo):
    mo.channel.permit(send_messages=False, attach_files=False)
    report = (await mo.carry_on(await mo.begin())).text
    for words in (
        "Send Messages",
        "skip With a picture",
        "skip Ping",
        "skip Thread",
    ):
        assert words in report
    assert not mo.scene.calls()


async def test_steps_that_fail_lead_on_to_the_report(mo):
    discord, shown = mo.scene.discord, await mo.begin()
    discord.inject(Fault("callback", error=Error.INVALID_BODY))
    shown = await mo.carry_on(await mo.press(shown), until="Next comes a form")
    discord.inject(Fault("callback", error=Error.INVALID_BODY))
    discord.inject(Fault("/messages", error=Error.MISSING_ACCESS))
    discord.inject(Fault("/threads", hang_up=True))
    report = (await mo.carry_on(shown)).text
    assert "Something did not work" in report
    for words in (
        "Edit in place",
        "Form",
        "Ping",
        "Thread\n     no answer (ServerDisconnectedError)",
    ):
        assert f"FAIL {words}" in report


async def test_only_a_manager_goes_on_and_an_old_ping_is_cleared_away(mo, monkeypatch):
    ping = await mo.carry_on(await mo.begin(), until="test of my pings")
    await mo.scene.told(mo.scene.ann.press(ping, "Continue"), "Manage Server")
    outlive_tokens(mo.scene, monkeypatch)
    over = await mo.press(ping)
    assert (mo.channel.messages(), mo.channel.threads) == ([], [])
    assert "Step 1 of" in (await mo.press(over, "Check everything")).text
