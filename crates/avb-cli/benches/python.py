"""The package's speed against the same work in Rust, on one core of Linux.

python3 python.py target/release/examples/in_rust

Both sides play the same games, and choosing the actions is timed in neither. They take turns, and
each is charged its processor time with its child's, the program's start included.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import gymnasium
import numpy as np
from numpy.typing import NDArray

import avb

LEVELS = ["standard", "crosswind", "the-old-tree"]
ROUNDS = 7
GAMES, STEPS = 256, 1000
ROLLOUTS, QUESTIONS = 100, 200


def processor_time() -> float:
    usages = map(resource.getrusage, [resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN])
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def race(title: str, count: int, in_python: Callable[[], int], arguments: list[object]) -> None:
    command = [sys.argv[1], *map(str, arguments)]
    rounds = []
    for _ in range(ROUNDS):
        start, ours = processor_time(), in_python()
        middle, theirs = processor_time(), int(subprocess.check_output(command))
        rounds.append((middle - start, processor_time() - middle))
        assert ours == theirs, "the two did not play the same games"
    python, rust = (count / statistics.median(times) for times in zip(*rounds, strict=True))
    ratios = sorted(rust_time / python_time for python_time, rust_time in rounds)
    ratio = f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    print(f"{title}: {python:,.0f} a second, and {rust:,.0f} in Rust: {ratio}", flush=True)


def random_actions(level: str) -> NDArray[np.uint16]:
    envs = gymnasium.make_vec("avb/AntsVersusBees-v0", num_envs=GAMES, level=level)
    dice, actions = np.random.default_rng(0), np.empty((STEPS, GAMES), np.uint16)
    _, info = envs.reset(seed=0)
    for row in actions:
        mask = info["action_mask"]
        row[:] = (mask * (1 + dice.random(mask.shape, np.float32))).argmax(axis=1)
        info = envs.step(row)[-1]
    envs.close()
    return actions


def race_steps(level: str, file: Path) -> None:
    actions = random_actions(level)
    actions.tofile(file)

    def in_python() -> int:
        envs = gymnasium.make_vec("avb/AntsVersusBees-v0", num_envs=GAMES, level=level)
        envs.reset(seed=0)
        episodes = sum(np.count_nonzero(envs.step(row)[2:4]) for row in actions)
        envs.close()
        return int(episodes)

    race(f"steps of {level}", actions.size, in_python, [level, "steps", GAMES, file])


def race_rollouts(level: str) -> None:
    def in_python() -> int:
        with avb.play(level, seed=0) as game:
            return sum(game.rollouts(ROLLOUTS, seed=seed).turns for seed in range(QUESTIONS))

    arguments = [level, "rollouts", ROLLOUTS, QUESTIONS]
    race(f"rollouts of {level}", ROLLOUTS * QUESTIONS, in_python, arguments)


if __name__ == "__main__":
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    with tempfile.TemporaryDirectory() as folder:
        for level in LEVELS:
            race_steps(level, Path(folder, "actions"))
            race_rollouts(level)
