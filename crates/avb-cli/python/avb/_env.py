"""The Gymnasium environment, and its vector form."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from avb._batch import Batch, Block
from avb._link import LevelName, checked_count, checked_seed, flags
from avb._position import Position

Planes = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

RENDER_MODES = ["ansi", "human"]
# The planes hold counts, and nothing is scaled.
HIGHEST = 2.0**32


class AntsVersusBeesEnv(gymnasium.Env[Planes, SupportsIndex]):
    """Games of one level. A step is one command, and action 0 ends the turn.

    `level` is a level's name or file, and `cards`, `size`, `bees` and `food` change it as the
    program's options do. An episode is truncated after `max_turns` turns.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        level: LevelName | None = None,
        *,
        cards: Sequence[str] | None = None,
        size: int | None = None,
        bees: int | None = None,
        food: int | None = None,
        max_turns: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = _checked(render_mode)
        options = flags(level=level, cards=cards, size=size, bees=bees, food=food)
        self._batch = Batch(1, options + flags(max_turns=max_turns))
        self.observation_space, self.action_space = _spaces(self._batch)
        self.commands = self._batch.commands
        """The typed command that each action stands for, or None for a move off the board."""

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """Begins the game that `--seed` gives, or else the next that follows from the last seed."""
        _check_options(options)
        seed = None if seed is None else checked_seed(seed)
        super().reset(seed=seed)
        return self._show(self._batch.reset({0: seed}))

    def step(self, action: SupportsIndex) -> tuple[Planes, float, bool, bool, Info]:
        """An action that is masked out changes nothing, and sets `info["refused"]`."""
        if self._batch.last.terminated[0] or self._batch.last.truncated[0]:
            raise ResetNeeded("the episode is over: call reset()")
        block = self._batch.step(np.asarray(action).reshape(-1))
        planes, info = self._show(block)
        ended = bool(block.terminated[0]), bool(block.truncated[0])
        return planes, float(block.rewards[0]), *ended, info

    def action_masks(self) -> Flags:
        """For each action, whether it is legal."""
        return np.array(self._batch.last.masks[0])

    def position(self) -> Position:
        """The game as it stands at each question, for the forward model."""
        return self._batch.position(0)

    def render(self) -> Any:
        """The board as text, which "ansi" returns and "human" prints."""
        if self.render_mode == "human":
            print(self._batch.render(0), end="\n\n")
        return self._batch.render(0) if self.render_mode == "ansi" else None

    def close(self) -> None:
        self._batch.close()

    def _show(self, block: Block) -> tuple[Planes, Info]:
        if self.render_mode == "human":
            self.render()
        info = {"seed": block.seeds[0], "refused": bool(block.refused[0])}
        return block.observations[0], {"action_mask": self.action_masks(), **info}


class AntsVersusBeesVectorEnv(VectorEnv[Planes, ArrayLike, NDArray[Any]]):
    """`num_envs` games in one program, all stepped in one exchange.

    It takes the single environment's options, and gives what a `SyncVectorEnv` of those would.
    """

    def __init__(
        self,
        num_envs: int = 1,
        level: LevelName | None = None,
        *,
        cards: Sequence[str] | None = None,
        size: int | None = None,
        bees: int | None = None,
        food: int | None = None,
        max_turns: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        self.num_envs, self.render_mode = checked_count("num_envs", num_envs), _checked(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**AntsVersusBeesEnv.metadata, "autoreset_mode": self.autoreset_mode}
        options = flags(level=level, cards=cards, size=size, bees=bees, food=food)
        self._batch = Batch(num_envs, options + flags(max_turns=max_turns))
        self.single_observation_space, self.single_action_space = _spaces(self._batch)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.commands = self._batch.commands
        """The typed command that each action stands for, or None for a move off the board."""

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Planes, Info]:
        """Game i has the seed `seed` + i. `options["reset_mask"]` resets only some games."""
        _check_options(options, "reset_mask")
        seeds: Sequence[int | None] = [None] * self.num_envs
        if isinstance(seed, (int, np.integer)):
            first = checked_seed(seed)
            super().reset(seed=first)
            seeds = [(first + game) % 2**64 for game in range(self.num_envs)]
        elif seed is not None:
            seeds = seed
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"a list of seeds, or a reset_mask, needs {self.num_envs} entries")
        block = self._batch.reset({game: seeds[game] for game in np.flatnonzero(chosen).tolist()})
        return self._show(block)

    def step(self, actions: ArrayLike) -> tuple[Planes, NDArray[np.float32], Flags, Flags, Info]:
        """By default a game that has ended ignores its next action, and begins again."""
        if self.autoreset_mode == AutoresetMode.DISABLED and _ended(self._batch.last).any():
            raise ResetNeeded("an episode is over: call reset(options={'reset_mask': ended})")
        block = shown = self._batch.step(np.asarray(actions))
        final: Info = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and (ended := _ended(block)).any():
            games = np.flatnonzero(ended).tolist()
            planes = np.full(self.num_envs, None)
            for game in games:
                planes[game] = block.observations[game].copy()
            final = _marked(
                {"final_obs": planes, "final_info": _marked(block.info(), ended)}, ended
            )
            shown = self._batch.reset(dict.fromkeys(games))
        observations, info = self._show(shown)
        ends = block.terminated.copy(), block.truncated.copy()
        return observations, block.rewards.copy(), *ends, info | final

    def action_masks(self) -> Flags:
        """For each game and each action, whether it is legal."""
        return self._batch.last.masks.copy()

    def position(self, game: int) -> Position:
        """One game as it stands at each question, for the forward model."""
        return self._batch.position(game)

    def render(self) -> Any:
        """Each board as text, which "ansi" returns and "human" prints."""
        boards = (self._batch.render(game) for game in range(self.num_envs))
        if self.render_mode == "human":
            print(*boards, sep="\n\n", end="\n\n")
        return tuple(boards) if self.render_mode == "ansi" else None

    def close_extras(self, **_: Any) -> None:
        # Some releases of Gymnasium close even an environment that could not be made.
        if hasattr(self, "_batch"):
            self._batch.close()

    def _show(self, block: Block) -> tuple[Planes, Info]:
        if self.render_mode == "human":
            self.render()
        return block.observations, _marked(block.info(), np.ones(self.num_envs, np.bool_))


def _spaces(batch: Batch) -> tuple[gymnasium.Space[Any], gymnasium.Space[Any]]:
    return Box(0.0, HIGHEST, batch.shape, np.float32), Discrete(len(batch.commands))


def _checked(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode is 'ansi', 'human' or None, and not {render_mode!r}")
    return render_mode


def _check_options(options: Info | None, *known: str) -> None:
    if unknown := [key for key in options or {} if key not in known]:
        advice = "A level and its changes are given to gymnasium.make or make_vec"
        raise ValueError(f"reset() has no option {unknown[0]!r}. {advice}")


def _ended(block: Block) -> Flags:
    return block.terminated | block.truncated


def _marked(info: Info, games: Flags) -> Info:
    """Gymnasium puts beside each key which games it holds for."""
    return info | {f"_{key}": games for key in info}
