"""What the manager reads at each step, and the report."""

import platform
from collections.abc import Sequence
from importlib.metadata import version

from bot.features.checkup.model import CheckStep, Finding, Grade
from bot.kit.screen import Accent, Button, Picture, Screen, Style
from bot.kit.text import clipped, lines
from bot.runtime.language import Text, lazy, tr

STEP_VERB, FORM_VERB = "checkup", "checkup-form"
REPORT_LIMIT = 3000  # characters, which leaves room for the words around it
TITLE = lazy("Check everything")
FINISHING = lazy("I changed the ping. Now I am trying a thread.")
THREAD_POST = lazy("**Check everything** opened this thread. You can delete it.")

# For each step that shows a screen: what it says, and the step that its button takes.
_SCREENS: dict[CheckStep, tuple[Text, CheckStep]] = {
    CheckStep.FIRST: (
        lazy(
            "In about a minute, I will try each way in which I answer. It ends with a public ping."
        ),
        CheckStep.EDIT,
    ),
    CheckStep.EDIT: (lazy("I edited this message in place."), CheckStep.DEFERRAL),
    CheckStep.DEFERRAL: (lazy("I asked Discord for more time, then answered."), CheckStep.PICTURE),
    CheckStep.PICTURE: (
        lazy("This time I tried to send the picture at once."),
        CheckStep.FOLLOW_UP,
    ),
    CheckStep.FOLLOW_UP: (lazy("This is a new message. Next comes a form."), CheckStep.FORM),
    CheckStep.FORM_SENT: (
        lazy("Last, I will ping you in this channel and open a thread. Others can see both."),
        CheckStep.PING,
    ),
    CheckStep.PING: (lazy("This is a test of my pings. Press the button."), CheckStep.PING_EDIT),
}
_VERDICTS = {  # the worst first
    Grade.FAILED: lazy("⚠️ Something did not work. The report shows Discord's answer."),
    Grade.SKIPPED: lazy("⚠️ What I tried works, but some steps cannot be tried here."),
    Grade.WORKED_AROUND: lazy("✅ Discord refused something, but I found another way. Games work."),
    Grade.OK: lazy("✅ Everything works."),
}


def step_screen(
    check: str, step: CheckStep, picture: Picture | None = None, *, failed: bool = False
) -> Screen:
    words, following = _SCREENS[step]
    if failed:
        words = tr("⚠️ That step failed. Carry on, and the report will say why.")
    count = tr("Step {step} of {steps}", step=list(_SCREENS).index(step) + 1, steps=len(_SCREENS))
    verb = FORM_VERB if following is CheckStep.FORM else STEP_VERB
    button = Button(tr("Continue"), verb, f"{check} {following.name}", style=Style.MAIN)
    return Screen([lines(f"### {TITLE}", f"-# {count}", words), picture, [button]])


def expired() -> Screen:
    again = Button(TITLE, STEP_VERB, style=Style.MAIN)
    return Screen([tr("That check is over, or I have restarted since. Start another."), [again]])


def report_screen(findings: Sequence[Finding], obstacle: str | None = None) -> Screen:
    worst = next(grade for grade in _VERDICTS if any(each.grade is grade for each in findings))
    rows = [f"{name} {version(name)}" for name in ("root-rivals", "discord.py")]
    rows.append(f"Python {platform.python_version()} on {platform.system()}")
    for step, grade, details in findings:
        rows += [f"{grade:<4} {step}", *(f"     {clipped(each, 200)}" for each in details)]
    report = clipped(lines(*rows).replace("`", "'"), REPORT_LIMIT)
    advice = tr("You can paste this into a bug report. It holds no secret, and names nobody.")
    return Screen(
        [lines(f"### {TITLE}", _VERDICTS[worst], obstacle), f"```\n{report}\n```", f"-# {advice}"],
        Accent.CLAY if worst is Grade.FAILED else Accent.LEAF,
    )
