"""A reason is a string, so no type checker sees whether it has words."""

import ast
import pkgutil
from pathlib import Path

import bot
from bot.app import FEATURES
from bot.table.refusal import ReasonError

ROOT = Path(bot.__file__).parents[1]


def test_each_reason_that_is_raised_has_words_and_fills_their_blanks():
    cogs = [pkgutil.resolve_name(name) for feature in FEATURES for name in feature.cogs]
    wordings = {
        error.__name__: word
        for cog in cogs
        for error, word in cog.refusals.items()
        if issubclass(error, ReasonError)
    }
    texts = map(Path.read_text, [*ROOT.glob("bot/features/**/*.py"), *ROOT.glob("cogs/*.py")])
    trees = [ast.parse(text) for text in texts if any(name in text for name in wordings)]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    raised = [call for call in calls if getattr(call.func, "id", "") in wordings]
    assert raised
    for call in raised:
        blanks = {keyword.arg: f"<{keyword.arg}>" for keyword in call.keywords}
        told = str(wordings[call.func.id](ReasonError(call.args[0].value, **blanks)))
        assert all(blank in told for blank in blanks.values()), told
