"""The forward model: what can be asked of a game or of a copy of it."""

import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from typing import NamedTuple, NoReturn, cast

import numpy as np
from numpy.typing import NDArray

from avb._link import AvbError, Json, checked_count, checked_seed

Plan = str | Iterable[str]
"""A typed command, or a list of them."""


def commands_of(*plans: Plan) -> list[str]:
    commands: list[str] = []
    for plan in plans:
        commands += plan if isinstance(plan, Iterable) and not isinstance(plan, str) else [plan]
    for command in commands:
        if not isinstance(command, str):
            advice = "For an action's number, use observe().commands[action]"
            raise TypeError(f"a command is text such as 'end', and not {command!r}. {advice}")
    return commands


class Observation(NamedTuple):
    """A position as the Gymnasium environment shows it."""

    planes: NDArray[np.float32]
    mask: NDArray[np.bool_]
    commands: dict[int, str]
    """The command that each legal action stands for."""


@dataclass(frozen=True)
class Rollouts:
    """Sums over the rollouts of one plan."""

    games: int
    won: int
    unfinished: int
    """Those that ran out of turns."""
    queens_saved: int
    """The living queens of the games that were won."""
    queens_alive: int
    """The living queens of the games that were not lost."""
    turns: int


class Numbers:
    """Numbers for the copies that one program holds. That of a collected copy is used again."""

    def __init__(self) -> None:
        self.free: list[int] = []
        self.used = 0
        self.is_current = True

    def take(self) -> int:
        if self.free:
            return self.free.pop()
        self.used += 1
        return self.used - 1


class Position:
    """A game or a copy, to ask questions of. No question changes it."""

    def __init__(self, send: Callable[[Json], Json], numbers: Numbers) -> None:
        self._send, self._numbers = send, numbers
        self._copy: int | None = None

    @property
    def state(self) -> Json:
        """All that a player sees, as the protocol's `state`."""
        return cast(Json, self._ask("legal")["state"])

    @property
    def is_over(self) -> bool:
        return self.state["outcome"] is not None

    def legal(self) -> list[str]:
        """Every legal command, such as "thrower b3" and "end". A game that is over has none."""
        return cast(list[str], self._ask("legal")["legal"])

    def threat(self) -> Json:
        """The chances that a bee strikes next turn, in `places[row][col]` and `queens[row]`."""
        return cast(Json, self._ask("threat")["threat"])

    def observe(self) -> Observation:
        """The numbers that a trained agent needs to play here."""
        reply = self._ask("observe")
        planes = np.array(reply["observation"], np.float32).reshape(reply["shape"])
        mask = np.zeros(reply["action_count"], np.bool_)
        mask[reply["actions"]] = True
        return Observation(planes, mask, dict(zip(reply["actions"], reply["legal"], strict=True)))

    def fork(self, seed: int | None = None) -> "Copy":
        """A copy to play on, with dice of its own. Copies with one `seed` roll alike."""
        seed = None if seed is None else checked_seed(seed)
        number = self._numbers.take()
        try:
            state = self._ask("fork", into=number, seed=seed)["state"]
        except AvbError:
            self._numbers.free.append(number)
            raise
        return Copy(self._send, self._numbers, number, state)

    def rollouts(
        self, count: int, *, bot: str = "random", turns: int | None = None, seed: int | None = None
    ) -> Rollouts:
        """Lets a built-in `bot` play `count` copies to their ends, or for at most `turns`."""
        return self.compare([[]], count, bot=bot, turns=turns, seed=seed)[0]

    def compare(
        self,
        plans: Iterable[Plan],
        count: int,
        *,
        bot: str = "random",
        turns: int | None = None,
        seed: int | None = None,
    ) -> list[Rollouts]:
        """The rollouts after each plan, all with the same dice.

        A plan is a command or a list of them. Unless it ends the turn, `bot` goes on with it.
        """
        if isinstance(plans, str) or not isinstance(plans, Iterable):
            raise TypeError(f"plans is a list, such as ['end', 'thrower b3'], and not {plans!r}")
        if not isinstance(bot, str):
            advice = "To play on with code of your own, use fork()"
            raise TypeError(f"bot names a built-in one, such as 'greedy', not {bot!r}. {advice}")
        lists, count = [commands_of(plan) for plan in plans], checked_count("count", count)
        turns = None if turns is None else checked_count("turns", turns, least=0)
        seed = None if seed is None else checked_seed(seed)
        reply = self._ask("rollouts", plans=lists, count=count, bot=bot, turns=turns, seed=seed)
        names = [field.name for field in fields(Rollouts)]
        return [Rollouts(*(sums[name] for name in names)) for sums in reply["rollouts"]]

    def _ask(self, question: str, **details: object) -> Json:
        if not self._numbers.is_current:
            raise AvbError("this position is from an earlier game")
        return self._send({"ask": question, "copy": self._copy, **details})

    def __reduce__(self) -> NoReturn:
        raise TypeError("a game lives in the avb program: copy it with fork(), not copy or pickle")


class Copy(Position):
    """A position with dice of its own, which tell nothing of the real ones."""

    def __init__(
        self, send: Callable[[Json], Json], numbers: Numbers, number: int, state: Json
    ) -> None:
        super().__init__(send, numbers)
        self._copy, self._state = number, state
        weakref.finalize(self, numbers.free.append, number)

    @property
    def state(self) -> Json:
        return self._state

    def play(self, *commands: Plan) -> list[Json]:
        """Carries out all of the commands and gives their events, or raises `RefusedError`."""
        reply = self._ask("play", commands=commands_of(*commands))
        self._state = reply["state"]
        return cast(list[Json], reply["events"])
