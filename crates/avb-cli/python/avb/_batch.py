"""Games side by side in one `avb env`, as arrays."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from numpy.typing import NDArray

from avb._link import Child, Json, checked_seed
from avb._position import Numbers, Position


class Block(NamedTuple):
    """The arrays of one reply, in the protocol's order. Each has a row for each game."""

    seeds: NDArray[np.uint64]
    rewards: NDArray[np.float32]
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    refused: NDArray[np.bool_]

    def info(self) -> dict[str, NDArray[Any]]:
        """Copies, so that keeping one does not keep the observations."""
        info = {"action_mask": self.masks, "seed": self.seeds, "refused": self.refused}
        return {key: np.array(array) for key, array in info.items()}


class Batch:
    def __init__(self, games: int, options: Sequence[str]) -> None:
        self.games, self._arguments = games, ["env", f"--games={games}", *options]
        self._is_closed = False
        self._start()
        self.shape: tuple[int, ...] = tuple(self.child.opening["shape"])
        self.commands: list[str | None] = self.child.opening["commands"]
        planes = [(np.float32, self.shape), (np.bool_, (len(self.commands),))]
        rows: list[Any] = [(np.uint64, ()), (np.float32, ()), *planes, *[(np.bool_, ())] * 3]
        self._layout, self._bytes = [], 0
        for dtype, shape in rows:
            self._layout.append(((games, *shape), dtype, self._bytes))
            self._bytes += games * math.prod(shape) * np.dtype(dtype).itemsize

    @property
    def last(self) -> Block:
        self._check_open()
        if self._last is None:
            raise ResetNeeded("call reset() first")
        return self._last

    def reset(self, seeds: dict[int, int | None]) -> Block:
        """Begins an episode in each of these games: that of its seed, or else its next one."""
        self._check_open()
        given = {game: checked_seed(seed) for game, seed in seeds.items() if seed is not None}
        if not self.child.is_open:
            self._start()
        if given:
            self._exchange({"reset": [given.get(game) for game in range(self.games)]})
        if len(given) < len(seeds):
            self._exchange({"restart": [game for game in seeds if game not in given]})
        return self.last

    def step(self, actions: NDArray[Any]) -> Block:
        _ = self.last
        if actions.shape != (self.games,):
            given = f"{len(actions)}" if actions.ndim == 1 else f"the shape {actions.shape}"
            raise ValueError(f"give one whole number for each game: {self.games}, and not {given}")
        if actions.dtype.kind not in "iu":
            advice = "That of a typed command is env.unwrapped.commands.index(command)"
            wrong = actions.tolist()[0] if self.games == 1 else actions.tolist()
            raise ValueError(f"an action is a whole number, and not {wrong!r}. {advice}")
        if (lowest := actions.min()) < 0:
            raise ValueError(f"there is no action {lowest}: the first is 0")
        return self._exchange({"step": actions.tolist()})

    def render(self, game: int) -> str:
        _ = self.last
        return str(self.child.ask({"render": game})["text"])

    def position(self, game: int) -> Position:
        _ = self.last
        child = self.child
        return Position(lambda question: child.ask({"about": [game, question]}), self._numbers)

    def close(self) -> None:
        self._is_closed = True
        self.child.close()

    def _start(self) -> None:
        self.child, self._numbers = Child(self._arguments), Numbers()
        self._last: Block | None = None

    def _check_open(self) -> None:
        if self._is_closed:
            raise ClosedEnvironmentError("the environment has been closed")

    def _exchange(self, request: Json) -> Block:
        # A new buffer each time, since the caller may keep the arrays.
        buffer = np.empty(self._bytes, np.uint8)
        self.child.ask_for_bytes(request, buffer.data)
        arrays: list[Any] = [
            np.ndarray(shape, kind, buffer, at) for shape, kind, at in self._layout
        ]
        self._last = Block(*arrays)
        return self._last
