"""A real game, in the arena or on its own."""

import contextlib
import json
import os
import sys
from collections.abc import Iterator, Sequence
from typing import cast

from avb._link import AvbError, Child, Json, LevelName, Link, RefusedError, accepted, flags
from avb._position import Numbers, Position


class Game(Position):
    """A game or an expedition. `arena` and `play` make them."""

    def __init__(self, link: Link, opening: Json) -> None:
        super().__init__(link.ask, Numbers())
        self._link = link
        self.level: Json = {}
        """The keys of the level's file. In an expedition, those of the latest battle."""
        self.species: list[Json] = []
        """The numbers of its ants and bees."""
        self._hear(opening)

    @property
    def state(self) -> Json:
        """All that a player sees. It is empty before the first battle of an expedition."""
        return self.reply["state"] or {}

    @property
    def expedition(self) -> Json | None:
        """How the run stands, if this is one."""
        return self.reply.get("expedition")

    @property
    def choices(self) -> list[Json]:
        """Between the battles of an expedition, what "pick 1", "pick 2" and so on would take."""
        return self.expedition["choices"] if self.expedition else []

    @property
    def is_over(self) -> bool:
        if self.expedition:
            return self.expedition["phase"] in ("won", "lost", "abandoned")
        return super().is_over

    def legal(self) -> list[str]:
        if self.choices or self.is_over:
            return [f"pick {index + 1}" for index in range(len(self.choices))]
        return super().legal()

    def play(self, command: str) -> list[Json]:
        """Carries out a typed command and gives its events, or raises `RefusedError`."""
        line = command.strip()
        # These would get no reply, or several.
        if not line or line.startswith(("#", "{")) or not line.isprintable():
            raise RefusedError(f"{command!r} is not one command")
        if self.is_over or not self._numbers.is_current:
            raise RefusedError("the game is over")
        self._hear(accepted(self._link.exchange(line)))
        return cast(list[Json], self.reply["events"])

    def close(self) -> None:
        """Ends the program that `play` started. In the arena there is none."""
        if isinstance(self._link, Child):
            self._link.close()

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _hear(self, reply: Json) -> None:
        self.reply = reply
        """The protocol's object for the last command."""
        self.level = reply.get("level", self.level)
        self.species = reply.get("species", self.species)


def play(
    level: LevelName | None = None,
    *,
    seed: int | None = None,
    cards: Sequence[str] | None = None,
    size: int | None = None,
    bees: int | None = None,
    food: int | None = None,
    expedition: bool = False,
    colony: str | None = None,
    rank: int | None = None,
) -> Game:
    """Begins the game that `avb play` would with these options, or an expedition."""
    options = flags(level=level, seed=seed, cards=cards, size=size, bees=bees, food=food)
    options += flags(colony=colony, rank=rank)
    child = Child(["expedition" if expedition else "play", "--json", *options])
    return Game(child, child.opening)


def arena() -> Iterator[Game]:
    """The games that `avb arena` deals to this program. Play each to its end.

    From this call on, whatever is printed goes to standard error, and so cannot forfeit a game.
    """
    if sys.stdin.isatty():
        raise AvbError(f'a bot is run by the arena: avb arena "python3 {sys.argv[0]}"')
    # Before the flush, so that what is still in Python's buffer is diverted too.
    answers = os.dup(1)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return _games(answers)


def _games(answers: int) -> Iterator[Game]:
    with contextlib.suppress(BrokenPipeError), open(answers, "wb") as sink:
        link = Link(sys.stdin.buffer, sink)
        while opening := sys.stdin.buffer.readline():
            game = Game(link, json.loads(opening))
            yield game
            if not game.is_over:
                raise AvbError("the next game was asked for before this one was over")
            game._numbers.is_current = False
            # The object that ends a game needs an answer too.
            sink.write(b"end\n")
            sink.flush()
