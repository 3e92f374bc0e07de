"""A second model of the named-role rules, written from the rules alone to be compared with the engine.

It must import nothing from the engine or the bot: a shared mistake would pass the comparison.
"""

from tests.support.normal_model.playing import answer
from tests.support.normal_model.random_positions import random_position

__all__ = ["answer", "random_position"]
