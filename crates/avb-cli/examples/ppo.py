#!/usr/bin/env python3
"""Masked PPO on `classic`. It needs `pip install sb3-contrib`.

python3 ppo.py train agent.zip 90       trains for that many seconds of one core
avb arena --level classic --move-time 60 "python3 ppo.py play agent.zip" random
"""

import sys
import time

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import avb


def squash(planes: np.ndarray) -> np.ndarray:
    """The planes hold raw counts, and a network learns better from small numbers."""
    return np.log1p(planes)


def make() -> gymnasium.Env:
    env = gymnasium.make("avb/AntsVersusBees-v0", level="classic", max_turns=100)
    return gymnasium.wrappers.TransformObservation(env, squash, env.observation_space)


def train(file: str, seconds: str = "90") -> None:
    envs = make_vec_env(make, n_envs=8, seed=0)
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=256, batch_size=256, n_epochs=4, learning_rate=1e-3, seed=0
    )
    # The games run in other processes, and add a little to this time.
    model.learn(10**9, callback=lambda *_: time.process_time() < float(seconds))
    model.save(file)
    envs.close()
    print(f"{model.num_timesteps} steps")


def choose(model: MaskablePPO, game: avb.Game) -> str:
    """A network fits only the shapes that it was trained on. On any other board, it just waits."""
    planes, mask, commands = game.observe()
    if (planes.shape, len(mask)) != (model.observation_space.shape, model.action_space.n):
        return "end"
    action, _ = model.predict(squash(planes), action_masks=mask, deterministic=True)
    return commands[int(action)]


def play(file: str) -> None:
    games, model = avb.arena(), MaskablePPO.load(file)
    for game in games:
        while not game.is_over:
            # Between the battles of an expedition, it takes the first choice.
            game.play("pick 1" if game.choices else choose(model, game))


if __name__ == "__main__":
    torch.set_num_threads(1)
    match sys.argv[1:]:
        case ["train", *arguments] if 1 <= len(arguments) <= 2:
            train(*arguments)
        case ["play", file]:
            play(file)
        case _:
            sys.exit(__doc__)
