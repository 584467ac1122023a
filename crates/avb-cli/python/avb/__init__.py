"""Ants versus Bees for bots and agents. The `avb` program holds the rules, and this talks to it.

`arena` and `play` give games with a forward model. Importing the package also registers the
Gymnasium environment `avb/AntsVersusBees-v0`, and in the arena it sends prints to standard error.
"""

import gymnasium

from avb._env import AntsVersusBeesEnv, AntsVersusBeesVectorEnv
from avb._game import Game, arena, play
from avb._link import AvbError, RefusedError
from avb._position import Copy, Observation, Position, Rollouts
from avb._prints import divert_if_in_the_arena

__all__ = [
    "AntsVersusBeesEnv",
    "AntsVersusBeesVectorEnv",
    "AvbError",
    "Copy",
    "Game",
    "Observation",
    "Position",
    "RefusedError",
    "Rollouts",
    "arena",
    "play",
]

divert_if_in_the_arena()
gymnasium.register(
    "avb/AntsVersusBees-v0",
    entry_point="avb:AntsVersusBeesEnv",
    vector_entry_point="avb:AntsVersusBeesVectorEnv",
)
