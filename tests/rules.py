"""The pages of /rules that the whole bot has, without starting one."""

from functools import partial

from bot.app import FEATURES
from bot.features.learning.rules import library as books

library = partial(books.library, FEATURES)
